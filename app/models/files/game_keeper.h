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

signals:
    void failed(const QString& problem);

private:
    void saveSoon();
    void save();

    GameModel& m_game;
    storage::Autosave m_autosave;
    QTimer m_timer;
    bool m_unsaved = false;
    QString m_lastProblem; ///< Only the writer's thread uses it.
    QThreadPool m_writer;
};

} // namespace hanoi
