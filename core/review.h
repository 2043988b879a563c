#pragma once

#include "core/game.h"

namespace hanoi {

/// The moves that a step between neighbouring positions of the classic puzzle wastes: 0, 1 or 2. It goes by the
/// distance left, so where two routes tie both are best.
int wasteOf(const Position& before, const Position& after, const Position& goal);

// The rest serve all rules, and never search. They count a move as a mistake only where that is proved.

/// What the move after `moves` moves wasted, if the distances before and after it are proved.
std::optional<Count> wasteOfMove(const Game& game, const Count& moves);

/// Whether the distances at the start and after `moves` moves are proved, so that wasteAfter() is known.
bool wasteIsKnown(const Game& game, const Count& moves);

/// The waste of a game's first `moves` moves: moves + to go - best possible. It never falls, so mistakes
/// are found by bisection and no review is stored. It is 0 where it is not known.
Count wasteAfter(const Game& game, const Count& moves);

// Where not every distance is proved, these two try the player's moves in turn, and only a few thousand of them.

/// How many moves come before the first mistake, if there is one.
std::optional<Count> firstMistake(const Game& game);

/// The numbers of the moves that were mistakes, but only the first in each of `parts` equal parts of the game.
std::vector<Count> mistakes(const Game& game, unsigned parts);

/// Looks at many places in one game. It keeps the route of the solver's run that it last looked into, since with more
/// rods that is slow to work out again. The game must not change meanwhile.
class Replay {
public:
    struct Place {
        Position position;
        Distance toGo;
    };

    explicit Replay(const Game& game) : m_game(game) {}

    Place after(const Count& moves);

private:
    const Game& m_game;
    std::optional<Route> m_run;
    std::size_t m_turn = 0; ///< The one that m_run belongs to.
};

} // namespace hanoi
