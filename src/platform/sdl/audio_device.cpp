#include "alsa_output.hpp"
#include "subsystems.hpp"

#include <loam/core/assert.hpp>
#include <loam/platform/audio_device.hpp>

#include <SDL3/SDL_audio.h>
#include <SDL3/SDL_hints.h>

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace loam {

struct AudioDevice::Backend {
    static constexpr int channels = 2;

    sdl::Subsystems subsystems;
    SDL_AudioSpec spec{};
    Source source;
    std::array<float, 2048> buffer{};
    // Last, so that the thread of the one in use stops before the rest goes.
    std::optional<sdl::AlsaOutput> alsa;
    std::unique_ptr<SDL_AudioStream, decltype(&SDL_DestroyAudioStream)> stream{
        nullptr, SDL_DestroyAudioStream};

    bool open() {
        if (!subsystems.start(SDL_INIT_AUDIO) ||
            !SDL_GetAudioDeviceFormat(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, &spec, nullptr))
            return false;
        // Keeping the device's own rate spares a second resampling.
        spec.format = SDL_AUDIO_F32;
        spec.channels = channels;
        stream.reset(
            SDL_OpenAudioDeviceStream(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, &spec, supply, this));
        return stream != nullptr;
    }

    static void supply(void* self, SDL_AudioStream* to, int bytes_needed, int /*total*/) {
        Backend& backend = *static_cast<Backend*>(self);
        constexpr std::size_t frame_size = channels * sizeof(float);
        std::size_t missing = (bytes_needed + frame_size - 1) / frame_size * channels;
        while (missing > 0) {
            const std::span piece(backend.buffer.data(), std::min(missing, backend.buffer.size()));
            backend.source(piece);
            SDL_PutAudioStreamData(to, piece.data(), static_cast<int>(piece.size_bytes()));
            missing -= piece.size();
        }
    }
};

Result<AudioDevice> AudioDevice::open() {
    auto backend = std::make_unique<Backend>();
    if (backend->open()) return AudioDevice(std::move(backend));
    const std::string reason = SDL_GetError();
#ifdef SDL_PLATFORM_LINUX
    // A player who names another driver wants that one or none.
    const char* const driver = SDL_GetHint(SDL_HINT_AUDIO_DRIVER);
    if (driver == nullptr || *driver == '\0' || std::string_view(driver) == "alsa") {
        Result<sdl::AlsaOutput> alsa = sdl::AlsaOutput::open();
        if (!alsa)
            return fail("found no output through PulseAudio or PipeWire ({}), or through ALSA ({})",
                        reason, alsa.error().message);
        backend->alsa = std::move(*alsa);
        return AudioDevice(std::move(backend));
    }
#endif
    return fail("cannot open an audio device: {}", reason);
}

AudioDevice::AudioDevice(std::unique_ptr<Backend> backend) : backend_(std::move(backend)) {}
AudioDevice::AudioDevice(AudioDevice&&) noexcept = default;
AudioDevice& AudioDevice::operator=(AudioDevice&&) noexcept = default;
AudioDevice::~AudioDevice() = default;

int AudioDevice::rate() const {
    return backend_->alsa ? sdl::AlsaOutput::rate : backend_->spec.freq;
}

void AudioDevice::start(Source source) {
    require(source && !backend_->source, "start an audio device once, with a source");
    backend_->source = std::move(source);
    if (backend_->alsa)
        backend_->alsa->start(backend_->source);
    else
        SDL_ResumeAudioStreamDevice(backend_->stream.get());
}

}  // namespace loam
