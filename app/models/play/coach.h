#pragma once

#include "play/commentary.h"
#include "play/explanation.h"
#include "play/nudges.h"

namespace hanoi {

/// Gives the help that the player asks for, and keeps the message line and the board's marks up with the game.
class Coach : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(bool nudgedOut READ nudgedOut NOTIFY changed)

public:
    Coach(GameModel& game, AutoSolver& solver, Playback& playback, Outcome& outcome);

    /// Shows the best move or, if its arrow is showing, plays it.
    Q_INVOKABLE void hint();

    /// Draws the next sub-goal. Each further nudge goes one level down, and the last shows the move.
    Q_INVOKABLE void nudge();

    /// Whether the move itself is showing, and a nudge has nothing to add.
    [[nodiscard]] bool nudgedOut() const;

    /// Draws the reasons for the best move, one link for each call.
    Q_INVOKABLE void why();

    /// Closes a nudge, a hint or Why?, or gives up waiting for one. Returns false if there was none.
    Q_INVOKABLE bool dismiss();

    /// Goes to before one of the review's rows, and shows the best move there.
    Q_INVOKABLE void showBetter(int row);
    Q_INVOKABLE void backToFirstMistake();

signals:
    void changed();

    /// The player, and not the solver, made the winning move.
    void playerWon();

private:
    void advise(const std::function<void(const Hint&)>& give);
    void showMove(const Hint& best);
    [[nodiscard]] std::optional<Move> shownMove() const;
    [[nodiscard]] MessageLine::Offer playIt();
    void follow(const Event& event);
    void describe();

    GameModel& m_game;
    Outcome& m_outcome;
    Commentary m_commentary;
    Explanation m_explanation{m_game};
    Nudges m_nudges;
    std::optional<Nudges::SubGoal> m_reached; ///< By the last move.
    std::optional<Move> m_hinted;             ///< The move that a hint shows, or that Why? leads to.
    Event m_lastChange;
};

} // namespace hanoi
