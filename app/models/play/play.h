#pragma once

#include "common/singleton.h"
#include "play/coach.h"
#include "play/review_model.h"

namespace hanoi {

/// Makes the game's listeners and helpers, and hands them to QML with the game.
class Play : public QObject, public Singleton<Play> {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(hanoi::PlaySettings* settings READ settings CONSTANT)
    Q_PROPERTY(hanoi::GameModel* game READ game CONSTANT)
    Q_PROPERTY(hanoi::ReviewModel* review READ review CONSTANT)
    Q_PROPERTY(hanoi::AutoSolver* solver READ solver CONSTANT)
    Q_PROPERTY(hanoi::Coach* coach READ coach CONSTANT)

public:
    Play(GameModel& game, Playback& playback, Outcome& outcome)
        : m_game(game), m_solver(game, playback), m_coach(game, m_solver, playback, outcome) {}

    PlaySettings* settings() { return &m_game.settings(); }
    GameModel* game() { return &m_game; }
    ReviewModel* review() { return &m_review; }
    AutoSolver* solver() { return &m_solver; }
    Coach* coach() { return &m_coach; }

private:
    GameModel& m_game;
    ReviewModel m_review{m_game};
    AutoSolver m_solver;
    Coach m_coach;
};

} // namespace hanoi
