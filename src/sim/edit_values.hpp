#pragma once

// The values inside a RestoreField and a SpawnCopies. Each is a small archive, so that a recording
// still plays after their types have changed.

#include <loam/core/any.hpp>

namespace loam::detail {

/// Reads RestoreField::value into an existing value.
[[nodiscard]] Result<> read_part(std::span<const std::uint8_t> stored, const TypeInfo& type,
                                 void* part);
/// Reads SpawnCopies::Copy::components. See `find_type` for `preferred`.
[[nodiscard]] Result<std::vector<Any>> read_components(std::span<const std::uint8_t> stored,
                                                       std::span<const TypeInfo* const> preferred);

}  // namespace loam::detail
