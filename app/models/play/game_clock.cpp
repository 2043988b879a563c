#include "play/game_clock.h"

#include "common/words.h"

#include <QGuiApplication>
#include <QWindow>

namespace hanoi {

using namespace std::chrono_literals;

GameClock::GameClock(GameModel& game) : m_game(game) {
    m_nextSecond.setSingleShot(true);
    m_nextSecond.setTimerType(Qt::PreciseTimer);
    connect(&game, &GameModel::aboutToChange, this, &GameClock::bank);
    connect(&game, &GameModel::changed, this, &GameClock::carryOn);
    connect(qGuiApp, &QGuiApplication::focusWindowChanged, this, &GameClock::catchUp);
    connect(&m_nextSecond, &QTimer::timeout, this, [this] {
        catchUp();
        emit ticked();
    });
}

QString GameClock::time() const {
    return Words::clock(m_game.game().elapsed());
}

void GameClock::setInSight(bool inSight) {
    m_inSight = inSight;
    catchUp();
}

void GameClock::catchUp() {
    bank();
    carryOn();
}

void GameClock::bank() {
    // Ticks come every second, so a longer gap means that the computer slept.
    if (m_watch.isValid())
        m_game.addTime(std::min<Milliseconds>(Milliseconds(m_watch.restart()), 5s));
}

void GameClock::carryOn() {
    const Game& game = m_game.game();
    const bool behindDialog = QGuiApplication::modalWindow() != nullptr;
    if (m_inSight && !behindDialog && m_game.begun() && !game.finished() && !game.solved() && !game.help().moveList) {
        if (!m_watch.isValid())
            m_watch.start();
        m_nextSecond.start(1s - (game.elapsed() % 1s));
    } else {
        m_watch.invalidate();
        m_nextSecond.stop();
    }
    emit changed();
}

} // namespace hanoi
