#pragma once

#include "common/playback.h"
#include "play/game_model.h"

namespace hanoi {

/// Plays the game by itself: the solver's moves from the current position, or the game's own again.
class AutoSolver : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")

public:
    AutoSolver(GameModel& game, Playback& playback) : m_game(game), m_playback(playback) {}

    Q_INVOKABLE void toggle();
    Q_INVOKABLE void step();
    Q_INVOKABLE void skipToEnd();

    /// Plays the history from after `moves` moves, at no less than the speed `slowest`.
    void replay(const Count& moves, int slowest = 0);

private:
    [[nodiscard]] Route route() const;

    GameModel& m_game;
    Playback& m_playback;
};

} // namespace hanoi
