#pragma once

#include <loam/core/result.hpp>
#include <loam/platform/audio_device.hpp>

#include <memory>
#include <thread>
#include <utility>

namespace loam::sdl {

/// ALSA's default device, for a Linux desktop without a PulseAudio server, which is all that
/// conda-forge's SDL can play through. The library is the system's own, loaded on first use.
class AlsaOutput {
public:
    static constexpr int rate = 48'000;

    [[nodiscard]] static Result<AlsaOutput> open();
    /// Plays the source from a thread of its own, until this is destroyed.
    void start(AudioDevice::Source source);

private:
    explicit AlsaOutput(std::shared_ptr<void> device) : device_(std::move(device)) {}

    std::shared_ptr<void> device_;
    std::jthread thread_;
};

}  // namespace loam::sdl
