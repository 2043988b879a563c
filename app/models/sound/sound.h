#pragma once

#include "common/stage.h"
#include "sound/speaker.h"

#include <QDeadlineTimer>

namespace hanoi {

/// Gives the board's events their sounds.
class Sound : public QObject {
    Q_OBJECT

public:
    Sound(Stage& stage, Playback& playback, Preferences& preferences);

private:
    void hear(const Event& event);
    void awaitLanding(const Event& event);
    [[nodiscard]] int flightTimeOf(int disk) const;
    void land();

    Stage& m_stage;
    Playback& m_playback;
    Preferences& m_preferences;
    Speaker m_speaker;
    std::vector<Tone> m_atLanding; ///< What sounds when the disk that is in the air comes down.
    QTimer m_flight;
    QDeadlineTimer m_rest; ///< Playback is silent until this has passed.
};

} // namespace hanoi
