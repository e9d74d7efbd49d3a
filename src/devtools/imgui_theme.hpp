#pragma once

// Loam's words in Dear ImGui's.

#include <loam/core/color.hpp>
#include <loam/core/math.hpp>

#include <imgui.h>

#include <bit>

namespace loam::detail {

/// For what has gone wrong.
inline constexpr Color trouble = rgb(0xef7d57);

[[nodiscard]] inline Vec2 from_imgui(ImVec2 vector) {
    return {vector.x, vector.y};
}
[[nodiscard]] inline ImVec2 to_imgui(Vec2 vector) {
    return {vector.x, vector.y};
}
[[nodiscard]] inline ImColor to_imgui(Color color) {
    return std::bit_cast<ImU32>(color);
}

/// Gives the current context the built-in font, and the colours of the default skin.
void apply_imgui_theme();

}  // namespace loam::detail
