#include "play/game_clock.h"

#include <QGuiApplication>
#include <QWindow>

namespace hanoi {

using namespace std::chrono_literals;

GameClock::GameClock() {
    m_nextSecond.setSingleShot(true);
    m_nextSecond.setTimerType(Qt::PreciseTimer);
    connect(&m_nextSecond, &QTimer::timeout, this, &GameClock::due);
    connect(this, &GameClock::inSightChanged, this, &GameClock::due);
    connect(qGuiApp, &QGuiApplication::focusWindowChanged, this, &GameClock::due);
}

Milliseconds GameClock::lap() {
    // Laps come every second, so a longer one means that the computer slept.
    return m_watch.isValid() ? std::min<Milliseconds>(Milliseconds(m_watch.restart()), 5s) : 0ms;
}

void GameClock::runFor(const Game& game) {
    const bool underWay = !game.turns().empty() && !game.finished() && !game.solved() && !game.help().moveList;
    if (underWay && m_inSight && QGuiApplication::modalWindow() == nullptr) {
        if (!m_watch.isValid())
            m_watch.start();
        m_nextSecond.start(1s - (game.elapsed() % 1s));
    } else {
        m_watch.invalidate();
        m_nextSecond.stop();
    }
}

} // namespace hanoi
