#pragma once

// The ruin and its picture, in plain polygons so that it suits any projection.

#include <loam/core/projection.hpp>
#include <loam/loam.hpp>

#include <algorithm>

namespace ruin {

using namespace loam;

constexpr Layer standing{.name = "standing", .order = 1, .sort = Sort::y};

/// Walls and braziers.
constexpr std::array<std::string_view, 15> plan{
    "#######.....#######",  //
    "#.....#.....#.....#",  //
    "#..o........#..#..#",  //
    "#.....#...........#",  //
    "###.###.....####.##",  //
    "...................",  //
    ".......#...#.......",  //
    "..#......o......#..",  //
    ".......#...#.......",  //
    "...................",  //
    "#....#......###.###",  //
    "#...#.......#.....#",  //
    "#..#...........o..#",  //
    "#...........#.....#",  //
    "#######.....#######",
};
constexpr IVec2 size{plan[0].size(), plan.size()};

inline char at(IVec2 cell) {
    return IRect{{}, size}.contains(cell) ? plan[cell.y][cell.x] : ' ';
}

inline void fill(const Draw& pen, std::span<const Vec2> corners, Color color) {
    constexpr std::array<std::uint16_t, 12> fan{0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 5};
    std::array<MeshVertex, 6> vertices;
    for (std::size_t i = 0; i < corners.size(); ++i) vertices[i] = {corners[i], {}, color};
    pen.mesh(std::span(vertices).first(corners.size()),
             std::span(fan).first(corners.size() * 3 - 6));
}

/// Fills a shape that sorts as if it stood at `y`.
inline void stand(const Draw& draw, float y, std::span<const Vec2> corners, Color color) {
    fill(
        draw.on(standing).at_depth(y - std::ranges::max(corners, {}, [](Vec2 p) { return p.y; }).y),
        corners, color);
}

inline TileOutline slab(const Projection& view, IVec2 cell, float scale, float height) {
    TileOutline outline = view.outline_of(cell);
    for (Vec2& point : outline.points)
        point = lerp(view.center_of(cell), point, scale) - Vec2{0, height};
    return outline;
}

inline void draw_block(const Draw& draw, const Projection& view, IVec2 cell, float scale,
                       float height, Random& random) {
    const float y = view.center_of(cell).y;
    const TileOutline base = slab(view, cell, scale, 0);
    for (std::uint32_t side = 0; side < base.count; ++side) {
        const Vec2 from = base.points[side];
        const Vec2 to = base.points[(side + 1) % base.count];
        if (to.x >= from.x) continue;
        const auto part = [&](Vec2 low, Vec2 high, float order, Color color) {
            const auto on = [&](float x, float up) {
                return lerp(from, to, x) - Vec2{0, up * height};
            };
            stand(draw, y + order,
                  std::array{on(low.x, low.y), on(high.x, low.y), on(high.x, high.y),
                             on(low.x, high.y)},
                  lerp(color, rgb(0x2c2838), to.y > from.y ? 0.25F : 0));
        };
        part({0, 0}, {1, 1}, 0, rgb(0x585060));
        for (const float course : {0.0F, 1.0F, 2.0F}) {
            const float joint = course == 1 ? 0.35F : 0.65F;
            for (const Vec2 brick : {Vec2{0, joint}, Vec2{joint, 1}})
                part({brick[0] + 0.02F, course / 3 + 0.04F}, {brick[1] - 0.02F, course / 3 + 0.32F},
                     0.1F, lerp(rgb(0x8c8088), rgb(0xb0a098), random.unit()));
        }
    }
    stand(draw, y + 0.2F, slab(view, cell, scale, height).corners(), rgb(0xa8a0a0));
    stand(draw, y + 0.3F, slab(view, cell, scale * 0.88F, height).corners(),
          lerp(rgb(0xc0b8b0), rgb(0xd8d0c0), random.unit()));
}

inline void draw_ruin(const Projection& view, const Draw& draw) {
    const IRect cells = view.cells_under(draw.visible().grown(view.wall_height));
    for (int y = cells.position.y; y < cells.end().y; ++y) {
        for (int x = cells.position.x; x < cells.end().x; ++x) {
            Random random(static_cast<std::uint64_t>(y * 1000 + x));
            const char kind = at({x, y});
            const Color stone = lerp(rgb(0x968e88), rgb(0xb0a696), random.unit());
            const Color moss = lerp(rgb(0x587850), rgb(0x688858), random.unit());
            const float overgrown = random.unit();
            fill(draw, slab(view, {x, y}, 0.95F, 0).corners(),
                 lerp(stone, moss, kind == ' ' ? 1 : overgrown * overgrown / 2));
            if (kind == '#') draw_block(draw, view, {x, y}, 1, view.wall_height, random);
            if (kind == 'o') draw_block(draw, view, {x, y}, 0.45F, 7, random);
        }
    }
}

inline void draw_watchman(const Draw& draw, Vec2 foot) {
    const auto pen = [&](float bottom, float order) {
        return draw.on(standing).at_depth(bottom + order);
    };
    pen(0, 0).rect({foot + Vec2{-4, -11}, {8, 11}}, rgb(0xc84850), {.corner_radius = 3});
    pen(9, 0.1F).circle(foot + Vec2{0, -12.5F}, 3.5F, rgb(0xf0c8a0));
    pen(14, 0.2F).rect({foot + Vec2{-5, -16.5F}, {10, 2.5F}}, rgb(0x484060), {.corner_radius = 1});
}

}  // namespace ruin
