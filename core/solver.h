#pragma once

#include "core/position.h"

#include <vector>

namespace hanoi {

/// The fewest moves that gather disks 1 to `disks` on `rod`.
std::uint64_t gatherMoves(const Position& position, int disks, Rod rod);

/// A shortest solution, as a function of the move's number. Nothing is listed, and a query takes O(disks).
/// Of two routes that tie it takes the one that moves the largest disk once, so that the solution from any of its
/// own positions is the rest of it.
class Solution {
public:
    Solution(const Position& start, const Position& goal);
    explicit Solution(const Puzzle& puzzle) : Solution(puzzle.start, puzzle.goal) {}

    [[nodiscard]] std::uint64_t length() const { return m_length; }

    /// The position after `moves` moves, up to length().
    [[nodiscard]] Position positionAfter(std::uint64_t moves) const;

    /// The move that follows `moves` moves, below length().
    [[nodiscard]] Move moveAfter(std::uint64_t moves) const;

    /// Whether the largest disk that is out of place goes by way of the third rod, because that is shorter.
    [[nodiscard]] bool movesLargestTwice() const { return m_length < m_directLength; }

    /// The length of the best route on which that disk moves once.
    [[nodiscard]] std::uint64_t directLength() const { return m_directLength; }

    /// Where the next step after `moves` ends when disks 1 to `bundle` count as one. It takes O(disks^2).
    [[nodiscard]] std::uint64_t leapAfter(std::uint64_t moves, int bundle) const;

    /// O(disks) move counts, in order, between which the solution makes one move or carries one tower.
    [[nodiscard]] std::vector<std::uint64_t> milestones() const;

private:
    [[nodiscard]] Rod firstGathering() const { return movesLargestTwice() ? m_largest.to : m_largest.spare(); }
    [[nodiscard]] Rod lastGathering() const { return movesLargestTwice() ? m_largest.from : m_largest.spare(); }

    Position m_start;
    Position m_goal;
    Move m_largest{0};
    std::uint64_t m_directLength = 0;
    std::uint64_t m_length = 0;
    std::uint64_t m_opening = 0; ///< Moves before the largest disk first moves.
    std::uint64_t m_closing = 0; ///< Moves after it last moves.
};

inline std::uint64_t distance(const Position& start, const Position& goal) {
    return Solution(start, goal).length();
}

} // namespace hanoi
