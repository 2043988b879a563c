#include "sound/speaker.h"

#include "sound/audio_stream.h"

#include <algorithm>
#include <chrono>
#include <mutex>
#include <thread>
#include <utility>

namespace hanoi {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t blockSize = sampleRate / 100;

/// The stream stays open for three seconds of silence, so that a run of moves does not open it for each.
constexpr int silentBlocksKept = 300;
constexpr std::chrono::milliseconds tooLate(300);

} // namespace

/// What the speaker shares with its thread, which may outlive it.
class Speaker::Mixer {
public:
    /// Says whether a thread has to be started on run().
    bool add(const Tone& tone) {
        const std::scoped_lock lock(m_mutex);
        dropLateTones();
        m_waiting.emplace_back(tone, Clock::now());
        return !std::exchange(m_running, true);
    }

    void hush() {
        const std::scoped_lock lock(m_mutex);
        m_waiting.clear();
        m_hushed = true;
    }

    void run() {
        const AudioStream stream = openAudioStream();
        Samples ahead;
        for (int silentBlocks = 0; stream;) {
            mixInto(ahead);
            silentBlocks = ahead.empty() ? silentBlocks + 1 : 0;
            if (silentBlocks > silentBlocksKept)
                break;
            ahead.resize(std::max(ahead.size(), blockSize));
            const auto blockEnd = ahead.begin() + blockSize;
            if (!stream({ahead.begin(), blockEnd}))
                break;
            ahead.erase(ahead.begin(), blockEnd);
        }
        const std::scoped_lock lock(m_mutex);
        m_running = false;
    }

private:
    void dropLateTones() {
        std::erase_if(m_waiting, [](const auto& waiting) { return Clock::now() - waiting.second > tooLate; });
    }

    void mixInto(Samples& ahead) {
        std::unique_lock lock(m_mutex);
        dropLateTones();
        const auto tones = std::exchange(m_waiting, {});
        if (std::exchange(m_hushed, false))
            ahead.clear();
        lock.unlock();

        for (const auto& [tone, asked] : tones) {
            const Samples samples = synthesize(tone);
            ahead.resize(std::max(ahead.size(), samples.size()));
            std::ranges::transform(samples, ahead, ahead.begin(), std::plus());
        }
    }

    std::mutex m_mutex;
    std::vector<std::pair<Tone, Clock::time_point>> m_waiting;
    bool m_hushed = false;
    bool m_running = false;
};

Speaker::Speaker() : m_mixer(std::make_shared<Mixer>()) {}

void Speaker::play(const Tone& tone) {
    // The thread is never joined, so that a sound server that hangs can't keep the program from quitting.
    if (m_mixer->add(tone))
        std::thread(&Mixer::run, m_mixer).detach();
}

void Speaker::hush() {
    m_mixer->hush();
}

} // namespace hanoi
