#pragma once

#include "voice_slot.hpp"

#include <loam/media/sound.hpp>

namespace loam::detail {

/// Decodes music into a ring, ahead of the voice that plays it. Vorbis allocates as it decodes, so
/// this is no work for the device's thread. A loop's start is written right after its end.
class MusicFeed {
public:
    MusicFeed(MusicStream stream, bool loops);

    [[nodiscard]] SampleBuffer buffer() const;
    void refill(VoiceSlot& voice);

private:
    /// Fewer frames than fit mean that there will be no more.
    [[nodiscard]] std::int64_t decode(std::span<float> samples);

    MusicStream stream_;
    bool loops_;
    std::vector<float> ring_;
    std::int64_t written_ = 0;
    bool ended_ = false;
};

}  // namespace loam::detail
