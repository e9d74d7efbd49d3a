#include "browser.hpp"

#include <loam/core/assert.hpp>
#include <loam/platform/audio_device.hpp>

#include <vector>

namespace loam {

struct AudioDevice::Backend {
    Backend() = default;
    Backend(const Backend&) = delete;
    Backend& operator=(const Backend&) = delete;
    ~Backend() { loam_play_audio(nullptr, nullptr); }

    static float* render(void* self, int frames) {
        Backend& backend = *static_cast<Backend*>(self);
        backend.buffer.resize(2 * static_cast<std::size_t>(frames));
        backend.source(backend.buffer);
        return backend.buffer.data();
    }

    int rate = loam_open_audio();
    Source source;
    std::vector<float> buffer;
};

Result<AudioDevice> AudioDevice::open() {
    auto backend = std::make_unique<Backend>();
    if (backend->rate == 0) return fail("this browser has no WebAudio");
    return AudioDevice(std::move(backend));
}

AudioDevice::AudioDevice(std::unique_ptr<Backend> backend) : backend_(std::move(backend)) {}
AudioDevice::AudioDevice(AudioDevice&&) noexcept = default;
AudioDevice& AudioDevice::operator=(AudioDevice&&) noexcept = default;
AudioDevice::~AudioDevice() = default;

int AudioDevice::rate() const {
    return backend_->rate;
}

void AudioDevice::start(Source source) {
    require(source && !backend_->source, "start an audio device once, with a source");
    backend_->source = std::move(source);
    loam_play_audio(Backend::render, backend_.get());
}

}  // namespace loam
