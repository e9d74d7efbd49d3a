#pragma once

// Images in any format that Loam reads: PNG, JPEG and BMP. To write one, see png.hpp.

#include <loam/core/result.hpp>
#include <loam/media/image.hpp>

#include <optional>

namespace loam {

enum class ImageFormat { png, jpeg, bmp };

/// What the first bytes announce, whatever the file is called.
[[nodiscard]] std::optional<ImageFormat> image_format(std::span<const std::byte> bytes);

/// Whether the name ends in .png, .jpg, .jpeg or .bmp, in either case.
[[nodiscard]] bool has_image_extension(std::string_view path);

/// The samples as they are stored: gamma, colour profiles and Exif orientation are ignored. A
/// header that claims more pixels than the limit, the file or the memory can hold is refused before
/// memory is taken. Errors name `source`.
[[nodiscard]] Result<Image> decode_image(std::span<const std::byte> bytes, std::string_view source);

/// The size that the header claims, if it is within the limit. Nothing is decoded.
[[nodiscard]] Result<IVec2> measure_image(std::span<const std::byte> bytes,
                                          std::string_view source);

/// The memory that an Image of this size takes.
[[nodiscard]] inline std::uint64_t image_bytes(IVec2 size) {
    return std::uint64_t{sizeof(Color)} * size.x * size.y;
}

[[nodiscard]] Result<Image> read_image(std::string_view path);

}  // namespace loam
