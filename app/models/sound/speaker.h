#pragma once

#include "sound/tones.h"

#include <memory>

namespace hanoi {

/// Plays tones, over one another if need be, and never makes its caller wait. Its thread and its stream exist only
/// while there is something to play. A tone that can't be played on time is dropped.
class Speaker {
public:
    Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker() { hush(); }

    void play(const Tone& tone);

    /// Cuts off whatever is sounding.
    void hush();

private:
    class Mixer;

    std::shared_ptr<Mixer> m_mixer;
};

} // namespace hanoi
