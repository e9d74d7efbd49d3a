#pragma once

#include <loam/core/projection.hpp>
#include <loam/core/result.hpp>

namespace loam::editor {

/// Writes a small project in which neither the checker nor Loam's player finds anything wrong,
/// named after its folder. The view is isometric or top-down. It replaces no file.
Result<> create_project(std::string_view folder, ViewKind view);

}  // namespace loam::editor
