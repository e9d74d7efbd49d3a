#pragma once

#include <loam/app/settings.hpp>
#include <loam/audio/audio.hpp>
#include <loam/gfx/camera.hpp>
#include <loam/platform/audio_device.hpp>

namespace loam::detail {

/// The audio device, and the sound of a simulation from it.
class Speakers {
public:
    Speakers(AudioDevice device, const Assets& assets);

    [[nodiscard]] Mixer& mixer() { return mixer_; }
    void set_volumes(const Settings& settings);
    /// After the start and each tick. It listens from the middle of the main camera's view.
    void hear(const Simulation& simulation, Surface window);

private:
    Mixer mixer_;
    Audio audio_;
    AudioDevice device_;  // Last, so that its thread stops before the mixer goes.
};

}  // namespace loam::detail
