#pragma once

#include <loam/platform/window.hpp>

#include <string>
#include <string_view>

namespace loam::detail {

/// What follows `#version`.
[[nodiscard]] std::string_view version_of(GlProfile profile);

[[nodiscard]] std::string vertex_source(GlProfile profile);
/// Wraps the source of a Shader, whose lines keep their numbers in the driver's messages.
[[nodiscard]] std::string fragment_source(GlProfile profile, std::string_view shade);

}  // namespace loam::detail
