// Ogg Vorbis through the decoder in vorbis/.

#include "../sound_formats.hpp"
#include "ogg_packets.hpp"
#include "vorbis/decoder.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace loam {
namespace {

constexpr std::size_t first_sound_packet = 3;

/// One of a file's streams, and which of the frames that its packets give belong to the sound.
struct ChainLink {
    detail::OggStream stream;
    std::size_t first_frame = 0;
    std::size_t end_frame = 0;

    [[nodiscard]] Result<vorbis::Decoder> open() const {
        return vorbis::Decoder::open(stream.packet(0), stream.packet(2));
    }

    /// The first page's position may cut frames off the start, or say that the stream is the later
    /// part of another. The last page's may cut them off the end.
    void measure(const vorbis::Decoder& decoder) {
        std::int64_t frames = 0;
        std::int64_t last_position = 0;
        std::optional<std::int64_t> origin;
        std::size_t previous = 0;
        for (std::size_t index = first_sound_packet; index < stream.packets.size(); ++index) {
            if (const std::size_t size = decoder.block_size(stream.packet(index)); size > 0) {
                if (previous > 0) frames += static_cast<std::int64_t>(previous + size) / 4;
                previous = size;
            }
            if (stream.packets[index].position < 0) continue;
            last_position = std::min(stream.packets[index].position, std::int64_t{1} << 62);
            const bool is_last = index + 1 == stream.packets.size();
            if (!origin) origin = is_last && last_position < frames ? 0 : last_position - frames;
        }
        const std::int64_t start = origin.value_or(0);
        const std::int64_t end = std::clamp<std::int64_t>(last_position - start, 0, frames);
        first_frame = static_cast<std::size_t>(std::clamp<std::int64_t>(-start, 0, end));
        end_frame = static_cast<std::size_t>(end);
    }
};

}  // namespace

struct MusicStream::Decoder {
    Music music;
    std::vector<ChainLink> links{};
    std::optional<vorbis::Decoder> codec{};

    // The place that has been reached.
    std::size_t link = 0;
    std::size_t packet = first_sound_packet;
    std::size_t frame = 0;
    std::span<const float> waiting{};

    Result<> read_headers() {
        auto streams =
            detail::read_ogg_streams(music.file ? *music.file : std::span<const std::byte>());
        if (!streams) return fail(streams.error());
        music.frames = 0;
        for (detail::OggStream& stream : *streams) {
            ChainLink& added = links.emplace_back(ChainLink{std::move(stream)});
            Result<vorbis::Decoder> opened = added.open();
            if (!opened) return fail(opened.error());
            added.measure(*opened);
            music.frames += added.end_frame - added.first_frame;
            if (!codec)
                codec = std::move(*opened);
            else if (opened->rate() != codec->rate() || opened->channels() != codec->channels())
                return fail("stream {} has another rate or other channels than the first",
                            links.size());
        }
        music.rate = static_cast<int>(codec->rate());
        music.channels = codec->channels();
        return {};
    }

    void start_link(std::size_t index) {
        // Its headers have been read once already, so they cannot fail.
        if (std::exchange(link, index) != index) codec = links[link].open().value();
        codec->restart();
        packet = first_sound_packet;
        frame = 0;
        waiting = {};
    }

    /// False at the end of the file.
    bool decode_packet() {
        while (frame >= links[link].end_frame) {
            if (link + 1 == links.size()) return false;
            start_link(link + 1);
        }
        const auto& [stream, first_frame, end_frame] = links[link];
        const std::span<const float> samples = codec->decode(stream.packet(packet++));
        const std::size_t start = std::exchange(frame, frame + samples.size() / music.channels);
        const auto place = [&](std::size_t wanted) {
            return (std::clamp(wanted, start, frame) - start) * music.channels;
        };
        waiting = samples.first(place(end_frame)).subspan(place(first_frame));
        return true;
    }
};

Result<MusicStream> MusicStream::open(Music music) {
    auto decoder = std::make_unique<Decoder>(std::move(music));
    const std::string& source = decoder->music.source;
    if (const Result<> read = decoder->read_headers(); !read)
        return fail("{}: {}", source, read.error().message);
    return detail::check_sound_size(source, decoder->codec->rate(), decoder->music.channels, 0)
        .map([&] { return MusicStream(std::move(decoder)); });
}

MusicStream::MusicStream(std::unique_ptr<Decoder> decoder) : decoder_(std::move(decoder)) {}
MusicStream::MusicStream(MusicStream&&) noexcept = default;
MusicStream& MusicStream::operator=(MusicStream&&) noexcept = default;
MusicStream::~MusicStream() = default;

const Music& MusicStream::music() const {
    return decoder_->music;
}

Result<std::size_t> MusicStream::read(std::span<float> samples) {
    const std::size_t wanted = samples.size() / music().channels * music().channels;
    std::span<const float>& waiting = decoder_->waiting;
    std::size_t done = 0;
    while (done < wanted && (!waiting.empty() || decoder_->decode_packet())) {
        const std::size_t count = std::min(wanted - done, waiting.size());
        for (const float sample : waiting.first(count))
            samples[done++] = detail::sanitize_sample(sample);
        waiting = waiting.subspan(count);
    }
    return done / music().channels;
}

Result<> MusicStream::rewind() {
    decoder_->start_link(0);
    return {};
}

Result<Music> decode_music(std::span<const std::byte> bytes, std::string_view source) {
    return check_memory(source, 2 * bytes.size())
        .and_then([&] {
            return MusicStream::open(
                {.source = std::string(source),
                 .file = std::make_shared<const Bytes>(bytes.begin(), bytes.end())});
        })
        .map([](const MusicStream& stream) { return stream.music(); });
}

}  // namespace loam
