#pragma once

#include <loam/core/result.hpp>

#include <functional>
#include <memory>
#include <span>

namespace loam {

/// The system's default output, in stereo. It follows the user from speakers to headphones.
class AudioDevice {
public:
    /// Fills a buffer of any length with frames of a left and a right sample. It runs on the
    /// device's own thread, if the platform has threads, and must not wait for anything.
    using Source = std::function<void(std::span<float> samples)>;

    /// Silent until `start`. Many machines have no device, so a game should go on without one.
    [[nodiscard]] static Result<AudioDevice> open();
    AudioDevice(AudioDevice&&) noexcept;
    AudioDevice& operator=(AudioDevice&&) noexcept;
    /// Once it returns, the source is not called again.
    ~AudioDevice();

    /// Frames a second. It stays the same for as long as the device is open.
    [[nodiscard]] int rate() const;
    /// Once only.
    void start(Source source);

private:
    struct Backend;
    explicit AudioDevice(std::unique_ptr<Backend> backend);

    std::unique_ptr<Backend> backend_;
};

}  // namespace loam
