#pragma once

#include "core/game.h"

namespace hanoi {

/// The moves that a step between neighbouring positions wastes: 0, 1 or 2. It goes by the distance left,
/// so where two routes tie both are best.
int wasteOf(const Position& before, const Position& after, const Position& goal);

/// The waste of a game's first `moves` moves: moves + to go - best possible. It never falls, so mistakes
/// are found by bisection and no review is stored.
Count wasteAfter(const Game& game, const Count& moves);

/// How many moves come before the first mistake, if there is one.
std::optional<Count> firstMistake(const Game& game);

/// The numbers of the moves that were mistakes, but only the first in each of `parts` equal parts of the game.
std::vector<Count> mistakes(const Game& game, unsigned parts);

} // namespace hanoi
