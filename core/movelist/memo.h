#pragma once

#include "core/movelist/scene.h"

#include <deque>

namespace hanoi::movelist {

/// A long list prints the same few records again and again. This knows them by their bytes, without the tokenizer.
class Memo {
public:
    /// Keeps a move or a usual line of the passage, with the space before it. The passage's text begins at `start`.
    void remember(const Scene& scene, std::size_t at, const char* start);

    /// Takes the records that it knows from the front of a stretch, and enters them in the ledger.
    void skim(Stretch& stretch, Scene& scene) const;

private:
    struct Known {
        Entry entry;
        bool reworded = false;
        bool blank = false;
        bool endsLine = false;
        std::size_t lines = 0; ///< The line ends in it.
        std::size_t tail = 0;  ///< The bytes after its last value.
    };

    struct Node {
        std::array<std::uint16_t, 256> next{};
        std::optional<Known> known;
    };

    /// The byte after `bytes` must be there too.
    void add(std::string_view bytes, Known known);
    const Known* take(std::string_view& text) const;

    std::vector<Node> m_nodes{1};
    std::deque<Token> m_values; ///< What the claims point to. Their text does not last.
};

} // namespace hanoi::movelist
