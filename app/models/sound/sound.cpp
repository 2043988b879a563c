#include "sound/sound.h"

namespace hanoi {
namespace {

// In milliseconds.
constexpr int restBetweenPlayedMoves = 330;
constexpr int shortDrop = 130;

} // namespace

Sound::Sound(Stage& stage, Playback& playback, Preferences& preferences)
    : m_stage(stage), m_playback(playback), m_preferences(preferences) {
    m_flight.setSingleShot(true);
    m_flight.setTimerType(Qt::PreciseTimer);
    connect(&m_flight, &QTimer::timeout, this, &Sound::land);
    connect(&stage, &Stage::happened, this, &Sound::hear);
    connect(&preferences, &Preferences::mutedChanged, this, [this] {
        m_atLanding.clear();
        m_speaker.hush();
    });
}

void Sound::hear(const Event& event) {
    if (m_preferences.muted)
        return;
    const int disks = m_stage.current()->disks();
    switch (event.kind) {
    case Event::Kind::Lifted:
        land();
        m_speaker.play({Tone::Kind::Lift, event.disk, disks});
        break;
    case Event::Kind::Refused: m_speaker.play({Tone::Kind::Refuse}); break;
    case Event::Kind::Hinted: m_speaker.play({Tone::Kind::Hint}); break;
    case Event::Kind::PutBack:
    case Event::Kind::Moved:
    case Event::Kind::Won: awaitLanding(event); break;
    case Event::Kind::Jumped: land(); break;
    case Event::Kind::Replaced: m_atLanding.clear(); break;
    }
}

void Sound::awaitLanding(const Event& event) {
    // One disk flies at a time, so the one before has come down.
    land();
    const bool won = event.kind == Event::Kind::Won;
    if (event.by != Mover::Player && !won) {
        if (!m_rest.hasExpired())
            return;
        m_rest.setRemainingTime(restBetweenPlayedMoves, Qt::PreciseTimer);
    }
    const bool soft = event.kind == Event::Kind::PutBack || m_playback.running();
    m_atLanding = {{Tone::Kind::Land, event.disk, m_stage.current()->disks(), soft ? 0.6 : 1}};
    if (won && event.by == Mover::Player)
        m_atLanding.push_back({Tone::Kind::Win});
    m_flight.start(flightTimeOf(event.disk));
}

int Sound::flightTimeOf(int disk) const {
    const BoardModel& board = *m_stage.current()->board();
    if (m_preferences.reducedMotion)
        return 0;
    const bool overItsRod = !m_playback.running() && board.chosenRod() == board.position().rodOf(disk);
    return overItsRod ? shortDrop : m_playback.flightTime();
}

void Sound::land() {
    for (const Tone& tone : std::exchange(m_atLanding, {}))
        m_speaker.play(tone);
}

} // namespace hanoi
