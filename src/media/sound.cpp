#include "sound_formats.hpp"

#include <loam/core/assert.hpp>
#include <loam/core/text.hpp>

#include <algorithm>
#include <cmath>

namespace loam {
namespace {

Result<Sound> decode_whole(MusicStream stream) {
    const Music& music = stream.music();
    const Result<> fits =
        detail::check_sound_size(music.source, music.rate, music.channels, music.frames);
    if (!fits) return fail(fits.error());

    std::vector<float> samples(music.frames * music.channels);
    return stream.read(samples).map([&](std::size_t frames) {
        samples.resize(frames * music.channels);
        return Sound::of(std::move(samples), music.rate, music.channels);
    });
}

}  // namespace

bool is_music_path(std::string_view path) {
    const std::string lower = '/' + to_lower(path);
    return lower.ends_with(".music.ogg") ||
           (lower.ends_with(".ogg") && lower.find("/music/") != std::string::npos);
}

Sound Sound::of(std::vector<float> samples, int rate, int channels) {
    require(rate > 0 && channels > 0 && samples.size() % channels == 0,
            "a sound of {} samples in {} channels at {} Hz; give it whole frames and a rate",
            samples.size(), channels, rate);
    return {rate, channels, std::make_shared<const std::vector<float>>(std::move(samples))};
}

Result<Sound> decode_sound(std::span<const std::byte> bytes, std::string_view source) {
    if (detail::has_tag(bytes, 0, "RIFF") && detail::has_tag(bytes, 8, "WAVE"))
        return detail::decode_wav(bytes, source);
    if (detail::has_tag(bytes, 0, "OggS"))
        return decode_music(bytes, source).and_then(MusicStream::open).and_then(decode_whole);
    return fail("{}: not a sound; expected a WAV or an Ogg Vorbis file", source);
}

namespace detail {

bool has_tag(std::span<const std::byte> bytes, std::size_t offset, std::string_view tag) {
    return offset + tag.size() <= bytes.size() &&
           std::ranges::equal(bytes.subspan(offset, tag.size()), std::as_bytes(std::span(tag)));
}

Result<> check_sound_size(std::string_view source, std::int64_t rate, int channels,
                          std::uint64_t frames) {
    if (rate < 1 || rate > limits::sound_rate)
        return fail("{}: a rate of {} Hz; expected 1 to {}", source, rate, limits::sound_rate);
    if (channels < 1 || channels > limits::sound_channels)
        return fail("{}: {} channels; expected 1 to {}", source, channels, limits::sound_channels);
    if (frames > limits::sound_samples / channels)
        return fail("{}: {} frames, and a sound can have {}; stream it as music", source, frames,
                    limits::sound_samples / channels);
    return check_memory(source, frames * channels * sizeof(float));
}

float sanitize_sample(double sample) {
    constexpr double headroom = 16;
    return std::isnan(sample) ? 0 : static_cast<float>(std::clamp(sample, -headroom, headroom));
}

}  // namespace detail
}  // namespace loam
