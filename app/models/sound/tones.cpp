#include "sound/tones.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <numbers>

namespace hanoi {
namespace {

/// One blow on a wooden bar. Times are in seconds.
struct Strike {
    double pitch; ///< In hertz.
    double level;
    double decay; ///< The time in which it fades to about a third.
    double start = 0;
};

/// The note that is so many semitones above middle C.
double note(double semitones) {
    return 261.63 * std::exp2(semitones / 12);
}

/// Disks go down a pentatonic scale, on which any run of moves makes a tune. Its two octaves are as much as small
/// speakers can play, so a taller tower shares them out evenly.
double pitchOf(int disk, int disks) {
    constexpr std::array scale{19, 16, 14, 12, 9, 7, 4, 2, 0, -3, -5};
    if (disks > std::ssize(scale))
        return note(std::lerp(scale.front(), scale.back(), (disk - 1.0) / (disks - 1)));
    return note(scale[static_cast<std::size_t>(std::clamp(disk, 1, disks) - 1)]);
}

std::vector<Strike> strikesOf(const Tone& tone) {
    const double pitch = pitchOf(tone.disk, tone.disks);
    switch (tone.kind) {
    case Tone::Kind::Lift: return {{1.5 * pitch, 0.07, 0.012}};
    case Tone::Kind::Land: return {{pitch, 0.2, 0.04}};
    case Tone::Kind::Refuse: return {{note(-4), 0.18, 0.022}, {note(-7), 0.16, 0.03, 0.1}};
    case Tone::Kind::Hint: return {{note(19), 0.07, 0.08}, {note(24), 0.07, 0.13, 0.09}};
    case Tone::Kind::Win: break;
    }
    // It waits for the last disk's knock to die away.
    return {{note(12), 0.12, 0.13, 0.16},
            {note(16), 0.12, 0.13, 0.27},
            {note(19), 0.12, 0.13, 0.38},
            {note(24), 0.11, 0.25, 0.52},
            {note(12), 0.07, 0.25, 0.52}};
}

void add(Samples& samples, const Strike& strike, double loudness) {
    // A bar's overtones are out of tune with its pitch and die quickly, which the ear takes for wood.
    struct Overtone {
        double ratio;
        double level;
    };
    constexpr std::array overtones{Overtone{1, 1}, Overtone{2.76, 0.4}, Overtone{5.4, 0.16}};
    constexpr double attack = sampleRate / 1000.0; // In samples. A sudden start would click.
    constexpr double decaysHeard = 7;

    const auto first = static_cast<std::size_t>(strike.start * sampleRate);
    for (const auto& [ratio, level] : overtones) {
        const auto length = static_cast<std::size_t>(decaysHeard * strike.decay / ratio * sampleRate);
        samples.resize(std::max(samples.size(), first + length));
        // A fading sine is a point that spirals inwards. One product a sample is quick enough not to delay the sound.
        const std::complex<double> rate(-1 / strike.decay, 2 * std::numbers::pi * strike.pitch);
        const std::complex<double> turn = std::exp(rate * (ratio / sampleRate));
        std::complex<double> point = level * strike.level * loudness;
        for (std::size_t index = 0; index < length; ++index, point *= turn)
            samples[first + index] +=
                static_cast<float>(point.imag() * std::min(static_cast<double>(index) / attack, 1.0));
    }
}

} // namespace

Samples synthesize(const Tone& tone) {
    Samples samples;
    for (const Strike& strike : strikesOf(tone))
        add(samples, strike, tone.loudness);
    return samples;
}

} // namespace hanoi
