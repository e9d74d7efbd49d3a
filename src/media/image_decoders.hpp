#pragma once

#include <loam/core/result.hpp>
#include <loam/media/image.hpp>

#include <cstdint>

namespace loam::detail {

/// What a header says, before anything is believed.
struct ClaimedImage {
    std::string_view format;
    std::int64_t width = 0;
    std::int64_t height = 0;
    /// However well it is compressed, a row takes this much of the file.
    double least_bytes_a_row = 0;
};

/// The image to decode into, unless it is past the limit, more than `file_bytes` can describe, or
/// more than the memory holds.
[[nodiscard]] Result<Image> allocate_image(const ClaimedImage& claim, std::size_t file_bytes,
                                           std::string_view source);

[[nodiscard]] Result<ClaimedImage> claim_of_jpeg(std::span<const std::byte> bytes,
                                                 std::string_view source);
[[nodiscard]] Result<ClaimedImage> claim_of_bmp(std::span<const std::byte> bytes,
                                                std::string_view source);

[[nodiscard]] Result<Image> decode_jpeg(std::span<const std::byte> bytes, std::string_view source);
[[nodiscard]] Result<Image> decode_bmp(std::span<const std::byte> bytes, std::string_view source);

}  // namespace loam::detail
