#pragma once

#include "app/storage/list_loading.h"
#include "play/auto_solver.h"

#include <QThreadPool>

namespace hanoi {

/// Reads one move list on a thread, then plays it on the board with its verdict.
class ListChecker : public QObject {
    Q_OBJECT

public:
    struct Request {
        storage::ListSource source;
        movelist::Options options{};
        QString row{}; ///< Its name in the table, if it comes from there. Its verdict then offers the way back.

        [[nodiscard]] bool fromTable() const { return !row.isEmpty(); }
    };

    ListChecker(GameModel& game, AutoSolver& solver, MessageLine& notice)
        : m_game(game), m_solver(solver), m_notice(notice) {}
    ~ListChecker() override { m_stop.request_stop(); }

    void check(const Request& request);

signals:
    /// A list is on the board.
    void shown();

    /// The user asks for the table of verdicts and its settings, with this list unless it came from there.
    void tableWanted(const hanoi::ListChecker::Request& request);

private:
    /// Inferring the puzzle would hide a list that stops early, or that builds its tower on the wrong rod.
    static QString doubtAbout(const Puzzle& inferred, const Puzzle& onBoard);

    void showProgress(int percent, const QString& name);
    void finish(storage::LoadedList list, const Request& request);

    GameModel& m_game;
    AutoSolver& m_solver;
    MessageLine& m_notice;
    std::stop_source m_stop;
    QThreadPool m_reader;
};

} // namespace hanoi
