#pragma once

#include "core/game.h"

namespace hanoi {

inline constexpr int mostStars = 3;

/// Whether the cursor is at the goal, after a move of the player's own.
inline bool wonByPlayer(const Game& game) {
    return game.solved() && game.cursor() > 0 && !game.help().moveList &&
           game.turns()[game.turnAfter(game.cursor() - 1)].by == Mover::Player;
}

/// One star for finishing, two for finishing with no help, three for the `fewest` moves with no undo as well.
inline int starsFor(const Game& game, const Distance& fewest) {
    if (!wonByPlayer(game))
        return 0;
    if (game.help().any())
        return 1;
    return fewest.proved && game.cursor() == fewest.moves && !game.tookBack() ? mostStars : 2;
}

} // namespace hanoi
