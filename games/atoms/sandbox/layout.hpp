#pragma once

// What the palette and the other panels share.

#include <loam/gfx/draw.hpp>
#include <loam/ui/ui.hpp>

namespace atoms::sandbox {

/// Whether the window is so small that names and keys are left to tooltips.
[[nodiscard]] inline bool is_compact(const loam::Draw& draw) {
    const loam::Vec2 window = draw.on(loam::layers::overlay).visible().size;
    return window.x < 1000 || window.y < 600;
}

/// Whether the palette has no room beside the world, as on a phone, and so lies above it.
[[nodiscard]] inline bool is_upright(const loam::Draw& draw) {
    const loam::Vec2 window = draw.on(loam::layers::overlay).visible().size;
    return window.x <= 480 && window.y >= 500;
}

/// Lights a button up.
inline void show_chosen(const loam::Widget& button, bool chosen) {
    button.set_style(chosen ? "chosen_tool" : "tool");
}

}  // namespace atoms::sandbox
