#pragma once

#include "core/position.h"

#include <deque>
#include <unordered_map>
#include <vector>

namespace hanoi {

struct PositionHash {
    std::size_t operator()(const Position& position) const noexcept;
};

/// The rods of `count` disks from disk `first` up, as a number in base `rodCount`. The smallest is the lowest digit.
std::size_t numberOf(const Position& position, int first, int count, int rodCount);

/// Breadth-first search that takes up to 64 positions at a time.
///
/// Positions that differ only in the smallest two or three disks are the bits of one *word*, and words that differ only
/// in the next two or three disks make one *page*. Moves within a word or a page are the same everywhere, so they are
/// listed once. Only a move of a still larger disk leads to another page, and pages are made as they are reached.
class Flood {
public:
    /// A flood can spread from two positions at once: along the moves from one, and against them from the other.
    enum Side : std::uint8_t { Forward, Backward }; // NOLINT(cppcoreguidelines-use-enum-class): it is an index.

    /// Only disks 1 to `disks` move.
    Flood(const Rules& rules, int disks);

    /// Forgets all that was reached.
    void clear();

    void begin(Side side, const Position& position);

    /// Reaches the positions that are one move further out. They are then the side's front.
    void spread(Side side);

    [[nodiscard]] std::size_t frontSize(Side side) const { return m_fronts[side].size(); }

    /// A position of this side's front that the other side has reached too.
    [[nodiscard]] std::optional<Position> meeting(Side side) const;

    /// Writes `value` at the numberOf() each position of the front. Returns how many there are.
    std::size_t mark(Side side, std::span<std::uint16_t> table, std::uint16_t value) const;

    /// About how much memory is in use.
    [[nodiscard]] std::size_t bytes() const;

private:
    using Word = std::uint64_t;
    static constexpr std::size_t wordBits = 64;

    struct Page {
        Position position; ///< Holds only the disks that are too large to vary within a page.
        std::size_t number = 0;
        std::vector<Page*> neighbours{}; ///< By the two rods of a move; null until it is first tried.
        Word queued = 0;                 ///< The words that are already in the next front.
        std::array<std::array<Word, wordBits>, 2> reached{};
    };

    /// Some positions of one word.
    struct Group {
        Page* page;
        Word bits;
        std::size_t word;
    };

    /// A move of a disk that is too large to vary within a word.
    struct Link {
        Word clear;     ///< The positions in which no smaller disk of the word is in its way.
        std::size_t to; ///< The word that it leads to, or for a move off the page, the index of the neighbour.
    };

    struct Moves {
        std::array<std::array<Word, 256>, sizeof(Word)> inWord{}; ///< Where the positions of each byte lead.
        std::array<std::vector<Link>, wordBits> inPage;           ///< By word.
        std::array<std::vector<Link>, wordBits> offPage;
    };

    [[nodiscard]] Moves movesUnder(const Rules& rules) const;
    [[nodiscard]] Position placed(Position position, int first, int count, std::size_t number) const;
    Page& pageOf(const Position& position);
    Page& neighbourOf(Page& page, std::size_t index);

    int m_rodCount;
    int m_disks;
    int m_wordDisks;
    int m_pageDisks; ///< Not counting those of a word.
    std::size_t m_wordSize;
    std::size_t m_pageSize;
    std::array<Moves, 2> m_moves;
    std::deque<Page> m_pages;
    std::unordered_map<Position, Page*, PositionHash> m_pageByPosition;
    std::array<std::vector<Group>, 2> m_fronts;
    std::vector<Group> m_next;
};

} // namespace hanoi
