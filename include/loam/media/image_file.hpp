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
/// header that claims more pixels than the limit, or than the file can hold, is refused before
/// memory is taken. Errors name `source`.
[[nodiscard]] Result<Image> decode_image(std::span<const std::byte> bytes, std::string_view source);

[[nodiscard]] Result<Image> read_image(std::string_view path);

}  // namespace loam
