#pragma once

#include <loam/media/sound.hpp>

#include <cstdint>

namespace loam::detail {

[[nodiscard]] bool has_tag(std::span<const std::byte> bytes, std::size_t offset,
                           std::string_view tag);

/// Fails past the limits on the rate, the channels, and the samples that are in memory at once,
/// and if there is no memory for those.
[[nodiscard]] Result<> check_sound_size(std::string_view source, std::int64_t rate, int channels,
                                        std::uint64_t frames);

/// One wild sample would poison every sum that it is mixed into.
[[nodiscard]] float sanitize_sample(double sample);

[[nodiscard]] Result<Sound> decode_wav(std::span<const std::byte> bytes, std::string_view source);

}  // namespace loam::detail
