#pragma once

#include <cstdint>
#include <vector>

namespace hanoi {

/// Mono audio, from -1 to 1.
using Samples = std::vector<float>;
inline constexpr int sampleRate = 48'000;

/// One of the game's sounds.
struct Tone {
    enum class Kind : std::uint8_t { Lift, Land, Refuse, Hint, Win };

    Kind kind = Kind::Land;
    int disk = 1; ///< A larger one sounds lower.
    int disks = 1;
    double loudness = 1;
};

Samples synthesize(const Tone& tone);

} // namespace hanoi
