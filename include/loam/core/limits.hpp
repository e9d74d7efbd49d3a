#pragma once

// What a loader refuses before it takes any memory. docs/limits.md lists them for users.

#include <loam/core/result.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace loam::limits {

inline constexpr int image_side = 16'384;
inline constexpr std::size_t grid_cells = std::size_t{64} << 20;
inline constexpr std::size_t text_file_bytes = std::size_t{256} << 20;
inline constexpr std::size_t binary_file_bytes = std::size_t{2047} << 20;
inline constexpr int nesting = 128;
inline constexpr std::size_t sound_samples = std::size_t{64} << 20;
inline constexpr int sound_channels = 8;
inline constexpr int sound_rate = 384'000;

}  // namespace loam::limits

namespace loam {

/// Fails, naming `name`, if so many more bytes of memory cannot be had now. It touches none and
/// keeps none, so it is quick: ask before work whose size comes from a file.
[[nodiscard]] Result<> check_memory(std::string_view name, std::uint64_t bytes);

}  // namespace loam
