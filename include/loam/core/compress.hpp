#pragma once

// Deflate (RFC 1951) without a header or a checksum. It gives the same bytes on every platform.

#include <loam/core/file.hpp>

namespace loam {

/// No stream grows by more than this factor, so a short file cannot claim a large one.
inline constexpr std::size_t greatest_compression = 1032;

/// `effort` goes from 1, the fastest, to 9, the smallest.
[[nodiscard]] Bytes compress_bytes(std::span<const std::byte> bytes, int effort = 6);

/// The first `size` bytes that the stream holds. It is an error if there are fewer.
[[nodiscard]] Result<Bytes> decompress_bytes(std::span<const std::byte> stream, std::size_t size);

/// All that the stream holds. It is an error if that is more than `limit`.
[[nodiscard]] Result<Bytes> decompress_whole(std::span<const std::byte> stream, std::size_t limit);

/// The checksum with which the zlib format (RFC 1950) ends such a stream.
[[nodiscard]] std::uint32_t adler32(std::span<const std::byte> bytes);

}  // namespace loam
