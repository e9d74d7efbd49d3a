#include "sound_formats.hpp"

#include <loam/core/detail/endian.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <optional>

namespace loam {
namespace {

using ByteView = std::span<const std::byte>;

constexpr int pcm_encoding = 1;
constexpr int float_encoding = 3;
constexpr int extensible_encoding = 0xfffe;
constexpr std::size_t riff_header_size = 12;
constexpr std::size_t chunk_header_size = 8;

struct WavChunks {
    std::optional<ByteView> format;
    std::optional<ByteView> data;
};

Result<WavChunks> find_chunks(ByteView bytes, std::string_view source) {
    WavChunks chunks;
    for (std::size_t at = riff_header_size; !chunks.format || !chunks.data;) {
        if (at + chunk_header_size > bytes.size())
            return fail("{}: the WAV file has no \"{}\" chunk", source,
                        chunks.format ? "data" : "fmt ");
        const ByteView rest = bytes.subspan(at + chunk_header_size);
        const bool is_data = detail::has_tag(bytes, at, "data");
        std::size_t size = detail::load_little<4>(bytes, at + 4);
        // A program that writes to a pipe cannot go back, and leaves a huge size there, or the
        // sizes of a file without samples.
        const bool left_empty = size == 0 && detail::load_little<4>(bytes, 4) <= at;
        if (is_data && (size >= 0x7fff'0000 || left_empty)) size = rest.size();
        if (size > rest.size())
            return fail("{}: cut short; the chunk at byte {} has {} of its {} bytes", source, at,
                        rest.size(), size);
        if (is_data) chunks.data = rest.first(size);
        if (detail::has_tag(bytes, at, "fmt ")) chunks.format = rest.first(size);
        at += chunk_header_size + size + size % 2;
    }
    return chunks;
}

struct Format {
    bool is_float = false;
    int channels = 0;
    std::int64_t rate = 0;
    std::size_t sample_size = 0;
};

Result<Format> read_format(ByteView chunk, std::string_view source) {
    if (chunk.size() < 16)
        return fail("{}: the \"fmt \" chunk has {} bytes; expected 16 or more", source,
                    chunk.size());
    const auto word = [&](std::size_t at) {
        return static_cast<int>(detail::load_little<2>(chunk, at));
    };
    const int encoding = word(0) == extensible_encoding && chunk.size() >= 26 ? word(24) : word(0);
    const int bits = word(14);
    const bool known = encoding == pcm_encoding
                           ? bits >= 8 && bits <= 32
                           : encoding == float_encoding && (bits == 32 || bits == 64);
    if (!known)
        return fail("{}: WAV encoding {} with {} bits; expected PCM of 8 to 32 bits, or float",
                    source, encoding, bits);

    const Format format{encoding == float_encoding, word(2), detail::load_little<4>(chunk, 4),
                        static_cast<std::size_t>(bits + 7) / 8};
    const std::size_t frame_size = format.sample_size * format.channels;
    if (static_cast<std::size_t>(word(12)) != frame_size)
        return fail("{}: frames of {} bytes; expected {} for {} channels of {} bits", source,
                    word(12), frame_size, format.channels, bits);
    return format;
}

float sample_from(ByteView bytes, bool is_float) {
    using detail::load_little;
    if (is_float)
        return detail::sanitize_sample(bytes.size() == sizeof(double)
                                           ? std::bit_cast<double>(load_little<8>(bytes))
                                           : std::bit_cast<float>(load_little<4>(bytes)));
    // Only 8-bit samples are unsigned.
    if (bytes.size() == 1) return (static_cast<float>(load_little<1>(bytes)) - 128) / 128;
    const std::uint32_t bits = bytes.size() == 2   ? load_little<2>(bytes) << 16
                               : bytes.size() == 3 ? load_little<3>(bytes) << 8
                                                   : load_little<4>(bytes);
    return static_cast<float>(static_cast<std::int32_t>(bits)) * 0x1p-31F;
}

}  // namespace

Result<Sound> detail::decode_wav(ByteView bytes, std::string_view source) {
    const Result<WavChunks> chunks = find_chunks(bytes, source);
    if (!chunks) return fail(chunks.error());
    const Result<Format> format = read_format(*chunks->format, source);
    if (!format) return fail(format.error());

    const std::size_t size = format->sample_size;
    const std::size_t frames = chunks->data->size() / size / std::max(format->channels, 1);
    return check_sound_size(source, format->rate, format->channels, frames).map([&] {
        std::vector<float> samples(frames * format->channels);
        for (std::size_t index = 0; index < samples.size(); ++index)
            samples[index] =
                sample_from(chunks->data->subspan(index * size, size), format->is_float);
        return Sound::of(std::move(samples), static_cast<int>(format->rate), format->channels);
    });
}

Result<Bytes> encode_wav(const Sound& sound) {
    const Result<> fits =
        detail::check_sound_size("cannot encode WAV", sound.rate, sound.channels, sound.frames());
    if (!fits) return fail(fits.error());

    constexpr std::size_t header_size = 44;
    constexpr std::size_t sample_size = 2;
    const std::size_t frame_size = sample_size * sound.channels;
    const std::size_t data_size = sound.samples().size() * sample_size;
    Bytes bytes;
    bytes.reserve(header_size + data_size);
    const auto tag = [&](std::string_view text) {
        for (const char letter : text) bytes.push_back(static_cast<std::byte>(letter));
    };

    using detail::append_little;
    tag("RIFF");
    append_little<4>(bytes, header_size + data_size - chunk_header_size);
    tag("WAVEfmt ");
    append_little<4>(bytes, 16);
    append_little<2>(bytes, pcm_encoding);
    append_little<2>(bytes, sound.channels);
    append_little<4>(bytes, sound.rate);
    append_little<4>(bytes, frame_size * sound.rate);
    append_little<2>(bytes, frame_size);
    append_little<2>(bytes, 8 * sample_size);
    tag("data");
    append_little<4>(bytes, data_size);
    for (const float sample : sound.samples())
        append_little<sample_size>(
            bytes,
            std::clamp(std::lround(detail::sanitize_sample(sample) * 32'768), -32'768L, 32'767L));
    return bytes;
}

}  // namespace loam
