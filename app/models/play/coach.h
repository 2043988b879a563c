#pragma once

#include "common/message_line.h"
#include "files/record_book.h"
#include "play/auto_solver.h"

namespace hanoi {

/// Gives hints, and decides what the message line says as a game goes on.
class Coach : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of App")
    Q_PROPERTY(hanoi::MessageLine* line READ line CONSTANT)

public:
    Coach(GameModel& game, AutoSolver& solver, Playback& playback, RecordBook& records);

    MessageLine* line() { return &m_line; }

    /// Shows the best move or, if it is showing, plays it.
    Q_INVOKABLE void hint();

    /// For the position before the first mistake.
    void inviteRetry();

    /// Keeps a message up while the history is looked through, until the game takes a new course.
    /// At the history's end, `blocker` is ringed.
    void pin(Message message, int blocker);

signals:
    void won();

private:
    void follow(GameModel::Change change);
    void describe();
    [[nodiscard]] Message win();
    [[nodiscard]] Message solverAtWork();

    GameModel& m_game;
    AutoSolver& m_solver;
    Playback& m_playback;
    RecordBook& m_records;
    MessageLine m_line;
    std::optional<Message> m_pinned;
    int m_pinnedBlocker = 0;
    GameModel::Change m_lastChange = GameModel::Change::OtherGame;
    QString m_recordNews;
};

} // namespace hanoi
