#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace loam::watch {

/// A number that changes when code in those folders is saved, or any file comes, goes or is
/// renamed. An asset's contents do not count, since the game reloads those itself. It passes over
/// build folders, hidden files and editors' backups.
[[nodiscard]] std::uint64_t stamp_of_sources(std::span<const std::string> folders);

}  // namespace loam::watch
