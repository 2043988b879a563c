#pragma once

#include "core/movelist/casting.h"

namespace hanoi::movelist {

/// What a record is to the list that it stands in.
struct Entry {
    enum class Type : std::uint8_t {
        Text,
        Remark,   ///< It names two rods but can't be a move: a call, a comment, a word on the whole tower.
        Stray,    ///< It may be a move, but can't be read as one.
        Doubtful, ///< It has another shape and reads as a move, but may be a heading.
        Reworded, ///< It has another shape and is surely a move, unless it is a trace.
        Move,
    };

    Type type = Type::Text;
    Claim claim{};
    bool labelled = false; ///< Words and a colon stand before it: a prompt on the first line, but not on the last.
};

/// How one list is written.
struct Format {
    Casting casting;
    std::uint64_t shape = 0; ///< That of most of its moves.
    std::uint64_t kinds = 0;
    std::vector<Token> example{}; ///< One of them, up to its last value. The tokens have no text.

    bool varied = false;                  ///< Its moves share only the kinds of their values.
    std::vector<const Record*> records{}; ///< Those that it was learnt from, which don't last.

    /// The format of the first list among some records. One that would be judged in place of another must be surer.
    static std::optional<Format> of(Records records, const Options& options, bool later);

    [[nodiscard]] Entry entryOf(const Record& record) const;
};

/// Roles are decided on this many moves.
inline constexpr std::size_t sampleSize = 256;

} // namespace hanoi::movelist
