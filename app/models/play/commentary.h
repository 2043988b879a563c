#pragma once

#include "play/auto_solver.h"
#include "play/outcome.h"

#include <QCoreApplication>

namespace hanoi {

/// What the message line says of a game while the player has asked for no help.
class Commentary {
    Q_DECLARE_TR_FUNCTIONS(Commentary)

public:
    Commentary(GameModel& game, AutoSolver& solver, Playback& playback, Outcome& outcome)
        : m_game(game), m_solver(solver), m_playback(playback), m_outcome(outcome) {}

    /// `lastChange` is the event that brought the game to its position.
    [[nodiscard]] Message message(const Event& lastChange) const;
    [[nodiscard]] Message holding(int disk) const;

    /// The goal as a ghost tower, at the start and all through a newcomer's game.
    [[nodiscard]] Marks marks() const;

    /// Whether the last moves keep coming back to the same positions. It gives away nothing about the best move.
    [[nodiscard]] bool goingInCircles() const;

private:
    [[nodiscard]] const Game& game() const { return m_game.game(); }
    [[nodiscard]] bool teaching() const;
    [[nodiscard]] Message opening() const;
    [[nodiscard]] Message afterMove() const;
    [[nodiscard]] Message solverAtWork() const;
    [[nodiscard]] std::optional<Message> towerOnWrongRod() const;

    GameModel& m_game;
    AutoSolver& m_solver;
    Playback& m_playback;
    Outcome& m_outcome;
};

} // namespace hanoi
