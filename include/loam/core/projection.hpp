#pragma once

// The one place that knows the view. The *ground* is measured in cells: cell (3, 4) covers the
// square from (3, 4) to (4, 5). The *picture* is where cameras look and pens draw.
//
// A scene with a Projection as a resource keeps every Transform on the ground, so the same game
// runs top-down and isometric. Without one, Transforms are in the picture.

#include <loam/core/math.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace loam {

enum class ViewKind : std::uint8_t {
    top_down,
    isometric,  ///< The ground's x runs down and right, and its y down and left, from the origin.
    staggered,  ///< Diamonds in rows, every second one shifted by half a tile.
    hexagonal,
};

/// How the cells of a staggered or hexagonal view interlock.
struct Stagger {
    bool columns = false;  ///< Columns are shifted down, instead of rows to the right.
    bool even = false;     ///< The even ones are shifted, instead of the odd.
    float side = 0;        ///< The length of a hexagon's two upright or level sides.

    friend bool operator==(const Stagger&, const Stagger&) = default;
};

/// The corners of a floor tile, clockwise: four, or six for a hexagon.
struct TileOutline {
    std::array<Vec2, 6> points{};
    std::uint32_t count = 0;

    [[nodiscard]] std::span<const Vec2> corners() const { return {points.data(), count}; }
};

struct Projection {
    ViewKind view = ViewKind::top_down;
    Vec2 tile{16, 16};      ///< The box around a floor tile, in the picture.
    float wall_height = 0;  ///< How far above its floor a wall's top is drawn.
    Stagger stagger{};

    [[nodiscard]] static Projection top_down(Vec2 tile, float wall_height = 0) {
        return {ViewKind::top_down, tile, wall_height};
    }
    /// 2:1, with walls as high as a tile.
    [[nodiscard]] static Projection isometric(float tile_width) {
        return {ViewKind::isometric, {tile_width, tile_width / 2}, tile_width / 2};
    }

    /// Where cells interlock, the middles of cells are exact, and what lies between is blended.
    [[nodiscard]] Vec2 to_picture(Vec2 ground) const;
    [[nodiscard]] Vec2 to_ground(Vec2 picture) const;
    /// Greater is in front. It is the point's y in the picture, so it suits a `Sort::y` layer: it
    /// grows with y from the top down, and with x + y in an isometric view.
    [[nodiscard]] float sort_key(Vec2 ground) const { return to_picture(ground).y; }

    [[nodiscard]] Vec2 center_of(IVec2 cell) const { return to_picture(Vec2(cell) + 0.5F); }
    [[nodiscard]] Rect box_of(IVec2 cell) const { return Rect::from_center(center_of(cell), tile); }
    [[nodiscard]] TileOutline outline_of(IVec2 cell) const;
    /// The cell whose outline holds the point.
    [[nodiscard]] IVec2 cell_at(Vec2 picture) const;
    /// A rectangle of cells around all whose boxes touch the area.
    [[nodiscard]] IRect cells_under(Rect picture) const;

    [[nodiscard]] std::string_view flaw() const;

    friend bool operator==(const Projection&, const Projection&) = default;
};

}  // namespace loam
