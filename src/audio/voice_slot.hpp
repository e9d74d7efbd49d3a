#pragma once

// Where the two threads meet. A slot is a mailbox of atomics, so there is no queue to overflow, and
// its phase says who may touch the rest:
//
//     idle --start--> waiting --first block--> sounding --last block--> idle
//                        `--cancel--> idle

#include "signal.hpp"

#include <loam/sim/sounds.hpp>

#include <limits>
#include <span>

namespace loam::detail {

inline constexpr std::int64_t endless = std::numeric_limits<std::int64_t>::max();

/// Samples that are read round and round: a whole sound, or the ring that music is decoded into.
struct SampleBuffer {
    std::span<const float> samples;
    int channels = 1;
    int rate = 1;
};

/// What all voices share while a block is mixed.
struct MixContext {
    /// The most frames of a source that go into one of the output.
    static constexpr int max_step = 32;

    int rate = 1;
    std::array<float, 3> bus_gains{};
    /// The stretch of a source that one block is resampled from.
    std::array<StereoFrame, block_frames * max_step + 4> window{};

    [[nodiscard]] float block_seconds() const { return block_frames / static_cast<float>(rate); }
};

class VoiceSlot {
public:
    Fader volume;
    Fader presence;  ///< From 0 to 1. The voice ends when this has been sent to 0 and got there.
    std::atomic<float> pitch = 1;
    std::atomic<float> pan = 0;
    std::atomic<float> nearness = 1;  ///< The volume that its distance leaves.

    // These count frames of the source from its start, and go on counting round the buffer.
    std::atomic<std::int64_t> end = 0;
    std::atomic<std::int64_t> available = endless;  ///< The voice waits rather than read past it.
    std::atomic<std::int64_t> finished_with = 0;    ///< Frames before it may be overwritten.

    [[nodiscard]] bool idle() const { return phase_ == Phase::idle; }
    /// Hands an idle slot over. The buffer must stay where it is until the slot is idle again.
    void start(SampleBuffer buffer, Bus bus);
    /// Takes the slot back if nothing of it has been heard yet.
    void cancel();

    /// For the device's thread: adds the voice's next block, if it has one.
    void mix_into(MixBlock& block, MixContext& context);

private:
    enum class Phase : std::uint8_t { idle, waiting, sounding };

    [[nodiscard]] StereoFrame gains(const MixContext& context) const;
    void resample_into(MixBlock& block, MixContext& context, StereoFrame from, StereoFrame to);
    void fill(std::span<StereoFrame> window, std::int64_t first) const;

    std::atomic<Phase> phase_ = Phase::idle;
    SampleBuffer buffer_;
    Bus bus_{};
    std::int64_t frame_ = 0;
    std::uint32_t fraction_ = 0;  // Of a frame, in 2^32 parts: whole numbers never drift.
    StereoFrame gains_{};

    static_assert(std::atomic<std::int64_t>::is_always_lock_free);
};

}  // namespace loam::detail
