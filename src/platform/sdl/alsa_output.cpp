#include "alsa_output.hpp"

#include <loam/core/log.hpp>
#include <loam/platform/system.hpp>

#include <SDL3/SDL_loadso.h>

#include <array>
#include <span>
#include <stop_token>
#include <type_traits>
#include <utility>

namespace loam::sdl {
namespace {

constexpr unsigned alsa_channels = 2;

/// The part of libasound that is used, under its own names without "snd_".
struct Alsa {
    using ErrorHandler = void(const char*, int, const char*, int, const char*, ...);

    SDL_SharedObject* library = SDL_LoadObject("libasound.so.2");

    template <class Function>
    Function* find(const char* name) const {
        return reinterpret_cast<Function*>(SDL_LoadFunction(library, name));
    }

    // clang-format off
#define LOAM_ALSA_FUNCTION(name, ...) std::add_pointer_t<__VA_ARGS__> name = find<__VA_ARGS__>("snd_" #name);
    LOAM_ALSA_FUNCTION(lib_error_set_handler, int(ErrorHandler*))
    LOAM_ALSA_FUNCTION(strerror, const char*(int error))
    LOAM_ALSA_FUNCTION(pcm_open, int(void** device, const char* name, int stream, int mode))
    LOAM_ALSA_FUNCTION(pcm_set_params, int(void* device, int format, int access, unsigned channels,
                                           unsigned rate, int may_resample, unsigned latency))
    LOAM_ALSA_FUNCTION(pcm_writei, long(void* device, const void* samples, unsigned long frames))
    LOAM_ALSA_FUNCTION(pcm_recover, int(void* device, int error, int silent))
    LOAM_ALSA_FUNCTION(pcm_close, int(void* device))
#undef LOAM_ALSA_FUNCTION
    // clang-format on
};

const Alsa& alsa() {
    static const Alsa loaded;
    return loaded;
}

void ignore_alsa_error(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                       const char* /*format*/, ...) {}

/// Waits until the device has taken them all. It starts again after an underrun or a suspend.
Result<> write_to_alsa(void* device, std::span<const float> samples) {
    while (!samples.empty()) {
        const long frames = alsa().pcm_writei(
            device, samples.data(), static_cast<unsigned long>(samples.size() / alsa_channels));
        if (frames >= 0)
            samples = samples.subspan(static_cast<std::size_t>(frames) * alsa_channels);
        else if (const int error = alsa().pcm_recover(device, static_cast<int>(frames), 1))
            return fail("{}", alsa().strerror(error));
    }
    return {};
}

}  // namespace

Result<AlsaOutput> AlsaOutput::open() {
    constexpr int playback = 0;
    constexpr int little_endian_floats = 14;
    constexpr int interleaved_writes = 3;
    constexpr unsigned latency_microseconds = 40'000;

    if (alsa().library == nullptr) return fail("libasound.so.2 is not installed");
    // Without a sound card it would print eight lines about its configuration.
    alsa().lib_error_set_handler(ignore_alsa_error);
    void* device = nullptr;
    if (const int error = alsa().pcm_open(&device, "default", playback, 0); error < 0)
        return fail("cannot open the default device: {}", alsa().strerror(error));
    AlsaOutput output({device, alsa().pcm_close});
    if (const int error = alsa().pcm_set_params(device, little_endian_floats, interleaved_writes,
                                                alsa_channels, rate, 1, latency_microseconds);
        error < 0)
        return fail("{}", alsa().strerror(error));
    return output;
}

void AlsaOutput::start(AudioDevice::Source source) {
    thread_ = std::jthread([device = device_, source = std::move(source)](std::stop_token stop) {
        std::array<float, 1024> samples{};
        for (bool playing = true; !stop.stop_requested();) {
            source(samples);
            if (!playing) {
                // The mixer must go on, or its sounds would never end.
                sleep_seconds(static_cast<double>(samples.size()) / (alsa_channels * rate));
            } else if (const Result<> written = write_to_alsa(device.get(), samples); !written) {
                log_warning("the sound has stopped: ALSA says: {}", written.error().message);
                playing = false;
            }
        }
    });
}

}  // namespace loam::sdl
