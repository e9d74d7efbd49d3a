#pragma once

// What a PNG holds beside its pixels.

#include <loam/core/file.hpp>

namespace loam::detail {

/// The data of each chunk of that type, as far as the file is whole.
[[nodiscard]] std::vector<std::span<const std::byte>>
find_png_chunks(std::span<const std::byte> png, std::string_view type);
/// Puts it right after the header of what encode_png gave.
void add_png_chunk(Bytes& png, std::string_view type, std::span<const std::byte> data);

/// The file's comments, which many paint programs keep, each in a way of its own.
[[nodiscard]] std::vector<std::string> png_comments(std::span<const std::byte> png);
void add_png_comment(Bytes& png, std::string_view text);

}  // namespace loam::detail
