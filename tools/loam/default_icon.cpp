// The icon of a game that names none. Its shapes lie in a square from 0 to 1, with y downward.

#include "icon.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace loam::tool {
namespace {

/// A lens from `stalk` to `tip`, whose upper half catches the light.
std::optional<Color> leaf_color(Vec2 point, Vec2 stalk, Vec2 tip) {
    const Vec2 axis = tip - stalk;
    const Vec2 offset = (point - stalk) / dot(axis, axis);
    const float along = dot(offset, axis);
    const float across = axis.x * offset.y - axis.y * offset.x;
    if (std::abs(across) > 1.12F * along * (1 - along)) return std::nullopt;
    return across * axis.x < 0 ? rgb(0xb4e35c) : rgb(0x7cc242);
}

std::optional<Color> soil_color(Vec2 point) {
    constexpr std::array pebbles{Vec2{0.27F, 0.87F}, Vec2{0.53F, 0.84F}, Vec2{0.73F, 0.88F}};
    const float depth = point.y - 0.7F - 0.45F * (point.x - 0.5F) * (point.x - 0.5F);
    if (depth < 0) return std::nullopt;
    const bool is_pebble = std::ranges::any_of(
        pebbles, [&](Vec2 middle) { return length((point - middle) / Vec2{0.036F, 0.024F}) < 1; });
    return depth < 0.05F || is_pebble ? rgb(0xb9793f) : rgb(0x7d4a2a);
}

Color default_icon_color(Vec2 point) {
    const Vec2 into_corner = glm::max(glm::abs(point - 0.5F) - 0.28F, Vec2{});
    if (length(into_corner) > 0.19F) return colors::transparent;
    if (const auto soil = soil_color(point)) return *soil;
    if (const auto leaf = leaf_color(point, {0.5F, 0.48F}, {0.85F, 0.16F})) return *leaf;
    if (const auto leaf = leaf_color(point, {0.49F, 0.56F}, {0.15F, 0.3F})) return *leaf;
    const float stem = 0.485F + 1.1F * (point.y - 0.62F) * (point.y - 0.62F);
    if (point.y > 0.47F && std::abs(point.x - stem) < 0.03F) return rgb(0x7cc242);
    return lerp(rgb(0x1b3b4b), rgb(0x2f7471), point.y / 0.75F);
}

}  // namespace

Image draw_default_icon() {
    constexpr int side = 768;
    Image icon({side, side});
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            icon[{x, y}] = default_icon_color((Vec2(x, y) + 0.5F) / float{side});
    return icon;
}

}  // namespace loam::tool
