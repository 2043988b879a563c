#pragma once

#include "play/game_model.h"

#include <QElapsedTimer>
#include <QTimer>

namespace hanoi {

/// Counts the time played: from the first move to the win, and only while the game is in sight.
class GameClock : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of App")
    Q_PROPERTY(QString time READ time NOTIFY changed)
    Q_PROPERTY(bool inSight MEMBER m_inSight WRITE setInSight NOTIFY changed)

public:
    explicit GameClock(GameModel& game);

    [[nodiscard]] QString time() const;
    void setInSight(bool inSight);

    /// Adds the time since the last call to the game.
    void bank();

signals:
    void changed();
    void ticked();

private:
    void catchUp();
    void carryOn();

    GameModel& m_game;
    QElapsedTimer m_watch;
    QTimer m_nextSecond;
    bool m_inSight = false;
};

} // namespace hanoi
