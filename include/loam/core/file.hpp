#pragma once

// Whole files in and out. Paths are UTF-8 on every system, and may use either kind of slash.

#include <loam/core/limits.hpp>
#include <loam/core/result.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace loam {

using Bytes = std::vector<std::byte>;

[[nodiscard]] Result<Bytes> read_bytes(std::string_view path,
                                       std::size_t limit = limits::binary_file_bytes);

/// A text file however it was saved; see decode_text.
[[nodiscard]] Result<std::string> read_text(std::string_view path);

/// What decode_text does with "\r\n" and "\r": it turns them into "\n", or leaves them.
enum class LineEnds { unify, keep };

/// Turns UTF-8, UTF-16 or Windows-1252 (which covers Latin-1), with or without a byte order mark,
/// into UTF-8 without one. Binary data, a broken character, and lines in different encodings are
/// errors that name `source` and the line.
[[nodiscard]] Result<std::string> decode_text(std::span<const std::byte> bytes,
                                              std::string_view source,
                                              LineEnds line_ends = LineEnds::unify);

/// Replaces the file in one step: after a crash or on a full disk, the old contents are still
/// there. When it returns, the new ones are on the disk.
[[nodiscard]] Result<> write_bytes(std::string_view path, std::span<const std::byte> bytes);
[[nodiscard]] Result<> write_text(std::string_view path, std::string_view text);

/// It is no error if there is none.
[[nodiscard]] Result<> remove_file(std::string_view path);
/// With the folders that lead to it, unless it is there already.
[[nodiscard]] Result<> create_folder(std::string_view path);

/// Fails as writing would for want of a folder or of permission, but changes nothing.
[[nodiscard]] Result<> check_writable(std::string_view path);

[[nodiscard]] bool file_exists(std::string_view path);
[[nodiscard]] bool is_folder(std::string_view path);

/// A number that changes whenever the file does, and is 0 while there is none. On Linux, asking
/// allocates nothing. `path` has forward slashes.
[[nodiscard]] std::uint64_t file_stamp(const std::string& path);

/// In lower case and with its dot, as in ".png"; empty if there is none.
[[nodiscard]] std::string file_extension(std::string_view path);

}  // namespace loam
