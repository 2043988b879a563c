#pragma once

#include "app/storage/list_loading.h"
#include "play/auto_solver.h"

#include <QFutureWatcher>
#include <QThreadPool>

namespace hanoi {

/// Reads a move list on a thread, then plays it on the board with its verdict.
class ListChecker : public QObject {
    Q_OBJECT

public:
    ListChecker(GameModel& game, AutoSolver& solver, MessageLine& notice);
    ~ListChecker() override;

    /// `name` is the file's, or empty for pasted text.
    void check(const QByteArray& bytes, const QString& name, const storage::ListRequest& request = {});

private:
    /// Inferring the puzzle would hide a list that stops early, or that builds its tower on the wrong rod.
    static QString doubtAbout(const Puzzle& inferred, const Puzzle& onBoard);

    void finish();
    void play(storage::LoadedList list, const QByteArray& bytes);

    GameModel& m_game;
    AutoSolver& m_solver;
    MessageLine& m_notice;
    QByteArray m_bytes;
    QString m_name;
    bool m_puzzleGiven = false;
    QFutureWatcher<storage::LoadedList> m_watcher;
    QThreadPool m_reader;
};

} // namespace hanoi
