#pragma once

#include "core/game.h"
#include "core/solvers/solvers.h"

#include <QQmlEngine>
#include <QTimer>

#include <thread>

namespace hanoi {

/// Lets a game's solver search on a thread, for puzzles that no formula solves. The solver files each answer under
/// its position, so a late one is never taken for that of a newer position.
class RouteSearch : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(bool slow MEMBER m_slow NOTIFY changed)
    Q_PROPERTY(qreal progress MEMBER m_progress NOTIFY changed)

public:
    RouteSearch();

    [[nodiscard]] const Solver& solver() const { return *m_solver; }

    /// Searches from the game's position and its start, where that helps. It drops an action that was waiting.
    void lookAt(const Game& game);

    /// Runs an action as soon as the position needs no more searching. Returns whether it has to wait.
    bool whenReady(std::function<void()> action);

    /// Drops the action that is waiting. Returns false if there was none.
    bool stopWaiting() { return std::exchange(m_waiting, nullptr) != nullptr; }

    /// Makes do with unproved routes, until the puzzle changes.
    Q_INVOKABLE void cancel();

signals:
    void changed();

    /// The solver knows more than it did.
    void found();

private:
    [[nodiscard]] bool needs(const Position& position) const;
    void searchNext();
    void finish();

    Puzzle m_puzzle = Puzzle::classic(3);
    Position m_position = m_puzzle.start;
    std::shared_ptr<const Solver> m_solver = solverFor(m_puzzle);
    std::function<void()> m_waiting;
    bool m_cancelled = false;
    bool m_slow = false; ///< It has taken long enough to show its progress.
    qreal m_progress = 0;
    QTimer m_patience;
    std::jthread m_worker;
};

} // namespace hanoi
