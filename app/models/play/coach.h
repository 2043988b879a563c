#pragma once

#include "play/auto_solver.h"
#include "play/outcome.h"

namespace hanoi {

/// Gives hints, and decides what the message line says as a game goes on.
class Coach : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")

public:
    Coach(GameModel& game, AutoSolver& solver, Playback& playback, Outcome& outcome);

    /// Shows the best move or, if it is showing, plays it.
    Q_INVOKABLE void hint();

    /// Goes to before one of the review's rows, and shows the best move there.
    Q_INVOKABLE void showBetter(int row);
    Q_INVOKABLE void backToFirstMistake();

signals:
    void won();

private:
    void follow(const Event& event);
    void describe();
    [[nodiscard]] Message solverAtWork();

    GameModel& m_game;
    AutoSolver& m_solver;
    Playback& m_playback;
    Outcome& m_outcome;
    MessageLine& m_line;
    Event m_lastChange;
};

} // namespace hanoi
