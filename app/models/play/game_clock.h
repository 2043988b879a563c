#pragma once

#include "core/game.h"

#include <QElapsedTimer>
#include <QQmlEngine>
#include <QTimer>

namespace hanoi {

/// The stopwatch of a game. It runs only while the game is under way and in sight.
class GameClock : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(bool inSight MEMBER m_inSight NOTIFY inSightChanged)

public:
    GameClock();

    /// The time that has run since the last lap.
    Milliseconds lap();

    /// Starts or stops, to suit the game as it now is.
    void runFor(const Game& game);

signals:
    void inSightChanged();

    /// Time to take a lap: a second has passed, or the game went out of sight or came back.
    void due();

private:
    QElapsedTimer m_watch;
    QTimer m_nextSecond;
    bool m_inSight = false;
};

} // namespace hanoi
