#pragma once

#include "sound/tones.h"

#include <functional>

namespace hanoi {

/// Hands samples to the sound server, and waits until it wants more. It gives false if the server has gone.
using AudioStream = std::function<bool(const Samples&)>;

/// A stream to PulseAudio or PipeWire, or an empty function if there is neither. It may take long.
AudioStream openAudioStream();

} // namespace hanoi
