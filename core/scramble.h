#pragma once

#include "core/position.h"

#include <random>

namespace hanoi {

enum class GoalKind : std::uint8_t { Tower, AnyPosition };

/// How far the goal is. Of the 2^n - 1 moves that any puzzle needs at most, Far is the top third and Medium the
/// middle one. Near is within the lowest third and at most 15 moves, so that it is short at any size.
enum class Reach : std::uint8_t { Near, Medium, Far };

/// A random unsolved puzzle. A tower as the goal stands on C.
Puzzle scramble(int disks, GoalKind goal, Reach reach, std::mt19937_64& random);

/// The same under any rules, with the tower on the last rod. Reach then goes by routes that need no search.
Puzzle scramble(int disks, GoalKind goal, Reach reach, std::mt19937_64& random, const Rules& rules);

} // namespace hanoi
