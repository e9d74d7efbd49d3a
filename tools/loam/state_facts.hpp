#pragma once

// What `loam inspect` says of saves and replays.

#include <loam/core/file.hpp>
#include <loam/core/json.hpp>

namespace loam::tool {

/// By its first bytes, whatever it is called.
[[nodiscard]] bool is_save_or_replay(const Bytes& file);
[[nodiscard]] Result<Json> inspect_save_or_replay(const Bytes& file, std::string_view path);

}  // namespace loam::tool
