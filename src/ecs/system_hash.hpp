#pragma once

#include "system_record.hpp"

#include <optional>

namespace loam::detail {

/// Of all in a system that decides results, and never of its name. A system that holds nothing, and
/// is as its scene declared it, has no hash.
[[nodiscard]] std::optional<std::uint64_t> hash_system(const System& system, const Store& store);

}  // namespace loam::detail
