#pragma once

#include "app/storage/autosave.h"
#include "play/game_model.h"

#include <QThreadPool>

namespace hanoi {

/// Resumes the last games, and saves them soon after each change. It writes on a thread, so that no frame waits.
class GameKeeper : public QObject {
    Q_OBJECT

public:
    GameKeeper(const QString& folder, GameModel& game);
    ~GameKeeper() override;

    void resume();

    /// Saves and releases the games in play, then resumes another folder's, or starts a first game there.
    /// Before resume(), it only chooses the folder.
    void changeFolder(const QString& folder);

signals:
    void failed(const QString& problem);

private:
    void saveSoon();
    void save();
    void finishSaving();
    bool restoreGames();

    GameModel& m_game;
    std::unique_ptr<storage::Autosave> m_autosave;
    QTimer m_timer;
    bool m_resumed = false;
    bool m_unsaved = false;
    QString m_lastProblem; ///< Only the writer's thread uses it.
    QThreadPool m_writer;
};

} // namespace hanoi
