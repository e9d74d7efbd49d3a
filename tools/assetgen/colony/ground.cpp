// Water, sand and turf, and the roads and bridges that lie on them.

#include "colony/parts.hpp"

#include <loam/core/trig.hpp>
#include <loam/tiles/autotile.hpp>

#include <algorithm>

namespace assetgen::colony {

using namespace loam;
using namespace palette;

namespace {

constexpr int side = 16;
constexpr std::array ramps{sea, shallows, sand, meadow, grass, moss};
constexpr int first_turf = 3;

/// Open water: a few glints that swell, drift and fade.
void add_glints(Image& tile, int level, int variant, int ripple) {
    for (int glint = 0; glint < 2; ++glint) {
        const IVec2 place{1 + grain({variant, glint}, level) * 9,
                          1 + 8 * glint + static_cast<int>(grain({glint, variant}, 7) * 5)};
        const int age = (ripple + variant + 2 * glint) % sheet::ripples;
        const int length = std::array{2, 4, 3, 0}.at(age);
        tile.fill({place + IVec2{age, 0}, {length, 1}}, ramps.at(level)[2]);
        tile.fill({place + IVec2{age - 1, 1}, {length - 1, 1}}, ramps.at(level)[0]);
    }
}

/// A tile of one ground throughout.
Image plain(int level, int variant, int ripple) {
    const auto& ramp = ramps.at(level);
    Image tile({side, side}, ramp[1]);
    if (level < sheet::wet_borders) {
        add_glints(tile, level, variant, ripple);
        return tile;
    }
    for (int mark = 0; mark < 1 + variant; ++mark) {
        const IVec2 place{1 + grain({variant, mark}, level) * 12,
                          2 + grain({mark, variant}, level + 9) * 12};
        const Color color = ramp[mark % 2 == 0 ? 0 : 2];
        plot(tile, place, color);
        if (level < first_turf) continue;
        for (const IVec2 blade : {IVec2{-1, -1}, {2, 0}, {2, -1}}) plot(tile, place + blade, color);
    }
    return tile;
}

/// Above zero on the higher side of a border, by about so many texels. The wobble repeats with the
/// tile, so that neighbours meet.
float depth_in_higher(int corners, IVec2 texel, int border) {
    const Vec2 at = (Vec2(texel) + 0.5F) / float{side};
    const auto corner = [&](int bit) { return static_cast<float>((corners >> bit) & 1); };
    const float share =
        lerp(lerp(corner(0), corner(1), at.x), lerp(corner(2), corner(3), at.x), at.y);
    const float phase = static_cast<float>(border) * 1.7F;
    const float wobble =
        loam::sin(tau * at.x + phase) * 0.6F + loam::sin(tau * at.y - phase) * 0.6F;
    const float fray = border >= 2 ? grain(texel / IVec2{1, 2}, border) - 0.5F : 0;
    return (share - 0.5F) * side + wobble + fray * (border >= first_turf ? 4.0F : 1.6F);
}

Image border_tile(int border, int corners, int variant, int ripple) {
    const Image lower = plain(border, variant, ripple);
    const Image higher = plain(border + 1, variant, ripple);
    const float tide = std::array{0.0F, 0.9F, 1.8F, 0.9F}.at(ripple);
    return shaded({side, side}, [&](IVec2 texel) {
        const float depth = depth_in_higher(corners, texel, border);
        if (border == 0 && std::abs(depth + tide * 0.5F) < 2) return shallows[0];
        if (border == 1) {
            const float from_waterline = depth + tide - 1;
            if (std::abs(from_waterline + 0.6F) < 0.8F) return foam;
            if (from_waterline < 0 && from_waterline > -3.6F) return shallows[2];
            if (from_waterline > 0 && depth < 2.4F) return sand[0];
        }
        // Turf stands a little above the sand.
        if (border == 2 && depth_in_higher(corners, texel - IVec2{0, 1}, border) > 0 && depth <= 0)
            return grass[0];
        return depth > 0 ? higher[texel] : lower[texel];
    });
}

/// How far a texel lies inside a road with those neighbours, whose outer corners are round.
float depth_in_road(int mask, IVec2 texel) {
    const IVec2 toward{texel.x < side / 2 ? -1 : 1, texel.y < side / 2 ? -1 : 1};
    const Vec2 from_middle = glm::abs(Vec2(texel) - 7.5F);
    const bool across = joins(mask, {toward.x, 0});
    const bool along = joins(mask, {0, toward.y});
    if (across && along)
        return joins(mask, toward) ? float{side} : distance(from_middle, Vec2{8, 8});
    if (across || along) return 8 - (across ? from_middle.y : from_middle.x);
    return 8 - length(from_middle);
}

Image road(int mask) {
    Image tile = shaded({side, side}, [&](IVec2 texel) {
        const float depth = depth_in_road(mask, texel) - grain(texel / 2, 3) * 1.6F;
        if (depth < 0) return colors::transparent;
        return earth.at(depth < 1.2F ? 1 : 2);
    });
    for (int cobble = 0; cobble < 5; ++cobble) {
        const IVec2 place{grain({cobble, mask}, 1) * 14, grain({cobble, mask}, 2) * 14};
        if (depth_in_road(mask, place + 1) < 3.5F) continue;
        stamp(tile, place, cobble % 2 == 0 ? "MM nn" : "n");
    }
    return tile;
}

Image bridge(int mask) {
    const bool runs_across = joins(mask, {1, 0}) || joins(mask, {-1, 0});
    Image tile = shaded({side, side}, [&](IVec2 texel) {
        const int along = runs_across ? texel.x : texel.y;
        if (along % 4 == 3) return wood[1];
        return grain({along / 4, 0}, mask) < 0.5F ? wood[2] : lerp(wood[2], wood[3], 0.4F);
    });
    const auto rail = [&](IVec2 toward, IRect area) {
        if (joins(mask, toward)) return;
        tile.fill(area, wood[0]);
        tile.fill({area.position, glm::max(area.size - 1, 1)}, wood[3]);
    };
    if (runs_across) {
        rail({0, -1}, {{0, 0}, {side + 1, 2}});
        rail({0, 1}, {{0, side - 2}, {side + 1, 2}});
    } else {
        rail({-1, 0}, {{0, 0}, {2, side + 1}});
        rail({1, 0}, {{side - 2, 0}, {2, side + 1}});
    }
    return tile;
}

void paint_border(Image& page, int border) {
    const int ripples = border < sheet::wet_borders ? sheet::ripples : 1;
    for (int corners = 0; corners < 16; ++corners)
        for (int variant = 0; variant < sheet::ground_variants; ++variant)
            for (int ripple = 0; ripple < ripples; ++ripple)
                put(page, sheet::ground, sheet::ground_frame(border, corners, variant, ripple),
                    border_tile(border, corners, variant, ripple));
}

}  // namespace

void paint_ground(Image& page) {
    for (int border = 0; border < sheet::borders; ++border) paint_border(page, border);
    for (int shape = 0; shape < sheet::roads.frames; ++shape)
        put(page, sheet::roads, shape, road(masks_of(Joining::blob)[shape]));
    for (int shape = 0; shape < sheet::bridges.frames; ++shape)
        put(page, sheet::bridges, shape, bridge(masks_of(Joining::sides)[shape]));
}

}  // namespace assetgen::colony
