#include "view/hud_pen.hpp"

#include <algorithm>
#include <cstdint>

namespace descent {

using namespace loam;

HudPen::HudPen(const Draw& draw) : pen_(draw.on(layers::hud)) {
    // Two points to a unit, as long as that leaves the HUD 320 by 170 units, upright or not.
    const Vec2 window = draw.on(layers::overlay).visible().size;
    const float wanted =
        std::min({2.0F, std::max(window.x, window.y) / 320, std::min(window.x, window.y) / 170});
    const float of_canvas = pen_.pixels_per_unit() / draw.view().surface().scale;
    points_per_unit_ = std::max(wanted, of_canvas);
    zoom_ = points_per_unit_ / of_canvas;
    size_ = pen_.visible().size / zoom_;
}

float HudPen::readable(float size) const {
    constexpr float least_points = 12;
    constexpr float most_units = 6;  // A card has no room for more.
    return std::max(size, std::min(least_points / points_per_unit_, most_units));
}

HudPen HudPen::clipped(Rect area) const {
    HudPen inner = *this;
    inner.pen_ = pen_.clipped(on_canvas(area));
    return inner;
}

void HudPen::rect(Rect area, Color color, ShapeStyle style) const {
    pen_.rect(on_canvas(area), color, on_canvas(style));
}

void HudPen::circle(Vec2 center, float radius, Color color, ShapeStyle style) const {
    pen_.circle(center * zoom_, radius * zoom_, color, on_canvas(style));
}

void HudPen::image(Handle<Texture> texture, Rect area, IRect region, Color tint) const {
    pen_.image(texture, on_canvas(area), region, tint);
}

Rect HudPen::text(std::string_view text, Vec2 position, const TextStyle& style) const {
    const Rect box = pen_.text(text, position * zoom_, on_canvas(style));
    return {box.position / zoom_, box.size / zoom_};
}

Vec2 HudPen::measure(std::string_view text, const TextStyle& style) const {
    return pen_.measure(text, on_canvas(style)) / zoom_;
}

void HudPen::quad(Handle<Texture> texture, const std::array<Vec2, 4>& corners) const {
    pen_.mesh(
        std::array{MeshVertex{corners[0] * zoom_, {0, 0}}, MeshVertex{corners[1] * zoom_, {1, 0}},
                   MeshVertex{corners[2] * zoom_, {0, 1}}, MeshVertex{corners[3] * zoom_, {1, 1}}},
        std::array<std::uint16_t, 6>{0, 1, 2, 1, 3, 2}, texture);
}

Rect HudPen::on_canvas(Rect area) const {
    return {area.position * zoom_, area.size * zoom_};
}

ShapeStyle HudPen::on_canvas(ShapeStyle style) const {
    return {style.outline * zoom_, style.corner_radius * zoom_};
}

TextStyle HudPen::on_canvas(TextStyle style) const {
    style.size = readable(style.size) * zoom_;
    style.wrap_width *= zoom_;
    return style;
}

}  // namespace descent
