#pragma once

#include "core/route.h"

#include <vector>

namespace hanoi {

/// The best next move and the reasons for it, for the window and the command line to put into words.
struct Hint {
    /// Why the largest misplaced disk should move twice.
    struct Detour {
        Rod destination;     ///< Where its second move takes it.
        std::uint64_t once;  ///< The length of the best route on which it moves once.
        std::uint64_t twice; ///< The length of this route.
    };

    /// What one move of the chain needs, and what it is for.
    struct Stage {
        Position position; ///< The position in which the move is made. It shows where the smaller disks have to wait.
        Rod destination;   ///< The rod that the disk has to reach, which may take it more than this one move.
    };

    /// From the largest misplaced disk down. Each move needs the smaller disks out of its way, and the next move
    /// is that of the largest one not yet where it has to wait. The last can be made now.
    std::vector<Move> chain;
    std::optional<Detour> detour; ///< Only in the classic puzzle.
    std::vector<Stage> stages{};  ///< One for each move of the chain.
    bool proved = true;           ///< Otherwise the move leads to the goal, but may not be the best.

    [[nodiscard]] const Move& move() const { return chain.back(); }
};

/// For the classic puzzle; Solver::hint() serves any. Nothing if the position is the goal.
std::optional<Hint> hintFor(const Position& position, const Position& goal);

/// Explains a route's first move. Nothing if it has none.
std::optional<Hint> hintFor(const Route& route);

} // namespace hanoi
