#pragma once

#include "theme.hpp"

#include <loam/gfx/draw.hpp>

namespace loam::detail {

/// A pen, with what a widget takes over from those around it.
struct Painter {
    Draw pen;
    Rect seen;  ///< Nothing outside it needs painting.
    Color ink;
    float opacity = 1;

    [[nodiscard]] Painter clipped(Rect area) const;
    void box(const Theme::Style& style, Rect area,
             VisualState visual_state = VisualState::normal) const;
    void text(const TextLayout& layout, Vec2 position, TextStyle style) const;
};

}  // namespace loam::detail
