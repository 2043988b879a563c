#pragma once

#include "core/position.h"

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

    /// From the largest misplaced disk down. Each move needs all smaller disks on its spare rod, and the next move
    /// is that of the largest one not yet there. The last can be made now.
    std::vector<Move> chain;
    std::optional<Detour> detour;

    [[nodiscard]] const Move& move() const { return chain.back(); }
};

/// Nothing if the position is the goal.
std::optional<Hint> hintFor(const Position& position, const Position& goal);

} // namespace hanoi
