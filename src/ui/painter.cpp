#include "painter.hpp"

namespace loam::detail {
namespace {

/// Rounded rectangles of growing size add up to a soft edge.
void paint_shadow(const Draw& pen, Rect area, float radius, Color color) {
    constexpr int steps = 6;
    area.position.y += 3;
    for (int step = 0; step < steps; ++step) {
        const float reach = 1.5F * static_cast<float>(step);
        pen.rect(area.grown(reach), color.faded(0.8F / steps), {.corner_radius = radius + reach});
    }
}

}  // namespace

Painter Painter::clipped(Rect area) const {
    return {pen.clipped(area), seen.intersection(area), ink, opacity};
}

void Painter::box(const Theme::Style& style, Rect area, VisualState visual_state) const {
    const Theme::Look& look = style.look(visual_state);
    if (style.shadow.a > 0) paint_shadow(pen, area, style.radius, style.shadow.faded(opacity));
    if (look.image) {
        const NineSlice slices{style.slices, style.image_scale};
        pen.nine_slice(look.image, area, slices, look.fill.faded(opacity));
        if (look.glows)
            pen.blended(Blend::additive).nine_slice(look.image, area, slices, Color{}.faded(0.12F));
    } else if (look.fill.a > 0) {
        pen.rect(area, look.fill.faded(opacity), {.corner_radius = style.radius});
    }
    if (look.border.a > 0 && style.border_width > 0)
        pen.rect(area, look.border.faded(opacity), {style.border_width, style.radius});
}

void Painter::text(const TextLayout& layout, Vec2 position, TextStyle style) const {
    style.color = ink.faded(opacity);
    pen.text(layout, position, style);
}

}  // namespace loam::detail
