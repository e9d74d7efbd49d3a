#include "music_feed.hpp"

#include <loam/core/log.hpp>

namespace loam::detail {
namespace {

/// 2.7 s at 48 kHz: how long a frame may take before the music pauses.
constexpr std::int64_t ring_frames = 1 << 17;
/// The ring fills over several frames, so that none of them is held up.
constexpr std::int64_t most_at_once = ring_frames / 8;

}  // namespace

MusicFeed::MusicFeed(MusicStream stream, bool loops)
    : stream_(std::move(stream)), loops_(loops),
      ring_(static_cast<std::size_t>(ring_frames * stream_.music().channels)) {}

SampleBuffer MusicFeed::buffer() const {
    return {ring_, stream_.music().channels, stream_.music().rate};
}

void MusicFeed::refill(VoiceSlot& voice) {
    const int channels = stream_.music().channels;
    const std::int64_t goal = std::min(voice.finished_with + ring_frames, written_ + most_at_once);
    while (!ended_ && written_ < goal) {
        const std::int64_t start = written_ % ring_frames;
        const std::int64_t wanted = std::min(goal - written_, ring_frames - start);
        const std::int64_t decoded =
            decode({ring_.data() + start * channels, static_cast<std::size_t>(wanted * channels)});
        written_ += decoded;
        ended_ = decoded < wanted;
    }
    // In this order, so that the voice never takes what lies past the end for music.
    if (ended_) voice.end = written_;
    voice.available = ended_ ? endless : written_;
}

std::int64_t MusicFeed::decode(std::span<float> samples) {
    std::int64_t total = 0;
    for (bool rewound = false;; rewound = true) {
        const Result<std::size_t> frames =
            rewound ? stream_.rewind().and_then([&] { return stream_.read(samples); })
                    : stream_.read(samples);
        if (!frames) {
            log_error("{}", frames.error().message);
            return total;
        }
        total += static_cast<std::int64_t>(*frames);
        samples = samples.subspan(*frames * stream_.music().channels);
        if (samples.empty() || !loops_ || (rewound && *frames == 0)) return total;
    }
}

}  // namespace loam::detail
