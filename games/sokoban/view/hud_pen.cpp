#include "view/hud_pen.hpp"

#include "art/palette.hpp"
#include "view/look.hpp"

#include <algorithm>

namespace sokoban {

using namespace loam;

namespace {

constexpr float cap_height = 15;
constexpr float cap_gap = 4;
const TextStyle key_style{.size = 8, .color = palette::ink, .anchor = {0.5F, 0.5F}, .bold = true};
const TextStyle meaning_style{.size = 9, .color = palette::cream, .anchor = {0, 0.5F}};

}  // namespace

HudPen::HudPen(const Draw& draw) : draw_(draw.on(layers::overlay)) {
    const Vec2 window = draw_.visible().size;
    unit_ = std::min(window.x / 440, window.y / 360);
    page_ = window / unit_;
}

void HudPen::panel(Rect area) const {
    frame(sheet::panel[0], area, 1.5F);
}

void HudPen::shade(Rect area) const {
    draw_.rect({area.position * unit_, area.size * unit_}, palette::leaf[0].faded(0.8F));
}

void HudPen::text(std::string_view text, Vec2 position, TextStyle style, float room) const {
    const float width = measure(text, style).x;
    style.size *= width > room ? unit_ * room / width : unit_;
    style.wrap_width *= unit_;
    draw_.text(text, position * unit_, style);
}

Vec2 HudPen::measure(std::string_view text, TextStyle style) const {
    style.size *= unit_;
    style.wrap_width *= unit_;
    return draw_.measure(text, style) / unit_;
}

void HudPen::key_hints(std::span<const KeyHint> hints, Vec2 center, float room) const {
    constexpr float spacing = 12;
    float total = -spacing;
    for (const KeyHint& hint : hints) total += width(hint) + spacing;

    const float scale = std::min(room / total, 1.0F);
    HudPen scaled = *this;
    scaled.unit_ *= scale;
    Vec2 left = center / scale - Vec2{total / 2, 0};
    for (const KeyHint& hint : hints) {
        scaled.key_hint(hint, left);
        left.x += width(hint) + spacing;
    }
}

void HudPen::key_hint(const KeyHint& hint, Vec2 left) const {
    const Rect cap{left - Vec2{0, cap_height / 2}, {cap_width(hint), cap_height}};
    frame(sheet::key_cap[0], cap, 1);
    text(hint.key, cap.center() - Vec2{0, 0.5F}, key_style);
    text(hint.meaning, {cap.end().x + cap_gap, left.y}, meaning_style);
}

float HudPen::cap_width(const KeyHint& hint) const {
    return std::max(measure(hint.key, key_style).x + 8, cap_height);
}

float HudPen::width(const KeyHint& hint) const {
    return cap_width(hint) + cap_gap + measure(hint.meaning, meaning_style).x;
}

// Nine slices: the corners keep their size, and the rest stretches. All edges are on whole pixels.
void HudPen::frame(sheet::Frame source, Rect area, float texel) const {
    const auto [picture, region] = source;
    const int slice = region.size.x / 3;
    const float pixels = unit_ * draw_.pixels_per_unit();
    const float corner = static_cast<float>(slice) * std::max(glm::round(texel * pixels), 1.0F);
    const Vec2 first = glm::round(area.position * pixels);
    const Vec2 last = glm::round(area.end() * pixels);
    const std::array edges{first, first + corner, last - corner, last};

    for (int row = 0; row < 3; ++row)
        for (int column = 0; column < 3; ++column) {
            const Vec2 from{edges.at(column).x, edges.at(row).y};
            const Vec2 to{edges.at(column + 1).x, edges.at(row + 1).y};
            draw_.image(picture,
                        {from / draw_.pixels_per_unit(), (to - from) / draw_.pixels_per_unit()},
                        {region.position + slice * IVec2{column, row}, {slice, slice}});
        }
}

}  // namespace sokoban
