#include "sound/audio_stream.h"

#include <memory>

#ifdef __linux__
#include <dlfcn.h>
#include <pulse/simple.h>
#endif

namespace hanoi {

AudioStream openAudioStream() {
#ifdef __linux__
    // Linking the library would load it and its codecs at every start, and make it a must where there is no sound.
    static void* const library = dlopen("libpulse-simple.so.0", RTLD_NOW);
    if (library == nullptr)
        return {};
    const auto open = reinterpret_cast<decltype(&pa_simple_new)>(dlsym(library, "pa_simple_new"));
    const auto write = reinterpret_cast<decltype(&pa_simple_write)>(dlsym(library, "pa_simple_write"));
    const auto close = reinterpret_cast<decltype(&pa_simple_free)>(dlsym(library, "pa_simple_free"));

    // The server would otherwise keep two seconds in hand, and every sound would be that late.
    constexpr std::uint32_t bytesInHand = sizeof(float) * sampleRate * 40 / 1000;
    constexpr std::uint32_t usual = ~0U;
    const pa_buffer_attr buffer{usual, bytesInHand, usual, usual, usual};
    const pa_sample_spec format{PA_SAMPLE_FLOAT32NE, sampleRate, 1};
    if (pa_simple* opened =
            open(nullptr, "Hanoi", PA_STREAM_PLAYBACK, nullptr, "Hanoi", &format, nullptr, &buffer, nullptr)) {
        return [write, stream = std::shared_ptr<pa_simple>(opened, close)](const Samples& samples) {
            return write(stream.get(), samples.data(), samples.size() * sizeof(float), nullptr) == 0;
        };
    }
#endif
    return {};
}

} // namespace hanoi
