#include "common/playback.h"

#include <QScopedValueRollback>

#include <array>

namespace hanoi {
namespace {

struct Pace {
    const char* name;
    int interval; ///< Milliseconds.
    int bundle;   ///< A step then averages 2^(bundle - 1) moves.
};

constexpr std::array paces{
    Pace{"¼×", 2000, 1},  Pace{"½×", 1000, 1},    Pace{"1×", 500, 1},
    Pace{"2×", 250, 1},   Pace{"4×", 125, 1},     Pace{"16×", 250, 4},
    Pace{"128×", 250, 7}, Pace{"1024×", 250, 10}, Pace{QT_TRANSLATE_NOOP("hanoi::Playback", "Max"), 250, 10}};

/// The top speed bundles all but this many disks, which makes any puzzle about 128 steps long.
constexpr int unbundledAtTopSpeed = 6;
constexpr int playersFlight = 280;
constexpr int longestFlight = 900;

constexpr int topSpeed = static_cast<int>(paces.size()) - 1;
constexpr int usualSpeed = 2;

} // namespace

Playback::Playback(Preferences& preferences)
    : m_preferences(preferences),
      // Max is for one long puzzle. It would make the next start's solver too quick to follow.
      m_speed(preferences.speed >= 0 && preferences.speed < topSpeed ? preferences.speed : usualSpeed) {
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Playback::tick);
}

void Playback::start(int disks, Step step, int slowest) {
    m_disks = disks;
    m_step = std::move(step);
    m_slowest = slowest;
    m_timer.start(paces[pace()].interval);
    emit changed();
    tick();
}

void Playback::pause() {
    if (running()) {
        m_timer.stop();
        emit changed();
    }
}

void Playback::interrupt() {
    if (!m_stepping)
        pause();
}

void Playback::tick() {
    const QScopedValueRollback stepping(m_stepping, true);
    const int bundle = paces[pace()].bundle;
    if (!m_step(pace() + 1 == paces.size() ? std::max(bundle, m_disks - unbundledAtTopSpeed) : bundle))
        pause();
}

bool Playback::skipping() const {
    return running() && paces[pace()].bundle > 1;
}

void Playback::setSpeed(int speed) {
    m_speed = std::clamp(speed, 0, topSpeed);
    m_preferences.set(&Preferences::speed, m_speed);
    m_timer.setInterval(paces[pace()].interval);
    emit changed();
}

QStringList Playback::speedNames() {
    QStringList names;
    for (const Pace& pace : paces)
        names << tr(pace.name);
    return names;
}

int Playback::flightTime() const {
    return running() ? std::min(paces[pace()].interval, longestFlight) : playersFlight;
}

} // namespace hanoi
