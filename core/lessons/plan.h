#pragma once

#include "core/lessons/method.h"

namespace hanoi {

/// The built-in lesson for a puzzle, and the puzzle that this lesson really solves.
struct Plan {
    /// What had to be changed, since no method solves the puzzle as it was.
    enum class Change : std::uint8_t {
        None,
        Goal,   ///< To a tower.
        Towers, ///< The start and the goal, to the towers on the first and last rods.
        Rules,  ///< To the classic ones.
    };

    Method method = Method::Recursive;
    Puzzle puzzle;
    Change change = Change::None;
};

/// Takes `wanted` if that can solve the puzzle.
Plan planFor(const Puzzle& puzzle, Method wanted);

Rules rulesOf(Method method);

} // namespace hanoi
