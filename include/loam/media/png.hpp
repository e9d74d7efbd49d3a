#pragma once

#include <loam/core/file.hpp>
#include <loam/media/image.hpp>

namespace loam {

/// Any valid PNG, with its samples unchanged: 16 bits keep their high byte, and gamma, colour
/// profile and background chunks are ignored. Errors name `source`.
[[nodiscard]] Result<Image> decode_png(std::span<const std::byte> bytes, std::string_view source);

enum class PngEffort : std::uint8_t {
    small,  ///< Tries every filter on every row.
    quick,  ///< Tries none, which costs little where a picture repeats. The browser knows only
            ///< this.
};

/// Decoding the result gives the same image, byte for byte. An empty image is an error.
[[nodiscard]] Result<Bytes> encode_png(const Image& image, PngEffort effort = PngEffort::small);

[[nodiscard]] Result<Image> read_png(std::string_view path);
[[nodiscard]] Result<> write_png(std::string_view path, const Image& image);

}  // namespace loam
