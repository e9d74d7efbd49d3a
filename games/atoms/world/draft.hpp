#pragma once

// A world while it is being made, and the steps that make it.

#include "world/generator.hpp"
#include "world/substances.hpp"

#include <loam/core/noise.hpp>

namespace atoms {

using loam::IRect;
using loam::IVec2;
using loam::MaterialId;

/// Air that the route needs, so nothing may be put there.
inline constexpr MaterialId kept_clear{254};

enum class Zone : std::uint8_t { mines, frost, depths };

/// What lies on a stretch of the route. Those from `cart` on are the set pieces of halls.cpp.
enum class Feature : std::uint8_t {
    cavern,
    pit,
    barrier,
    turn,
    cart,
    boulder,
    silo,
    cistern,
    acid,
    icicles,
    lake,
    bridge,
    ford
};

struct Stretch {
    Feature feature{};
    IVec2 middle{};  ///< On the floor.
    int half_width = 0;
    int heading = 1;  ///< 1 where the route runs to the right, and otherwise -1.
    Zone zone{};
    std::size_t first = 0;  ///< Where it begins in Draft::floor.
};

/// One byte a cell, which is far quicker to work on than a Sand.
class Draft {
public:
    Draft(const loam::Sand& sand, std::uint64_t seed);

    [[nodiscard]] MaterialId at(IVec2 cell) const {
        return contains(cell) ? cells_[offset(cell)] : loam::materials::wall;
    }
    [[nodiscard]] bool is_open(IVec2 cell) const {
        return at(cell) == loam::materials::air || at(cell) == kept_clear;
    }
    [[nodiscard]] std::span<MaterialId> row(int y) {
        return {&cells_[offset({0, y})], static_cast<std::size_t>(size.x)};
    }
    [[nodiscard]] Zone zone_of(IVec2 cell) const;
    [[nodiscard]] int ground_at(int x) const { return ground[glm::clamp(x, 0, size.x - 1)]; }

    void set(IVec2 cell, MaterialId material) {
        if (contains(cell)) cells_[offset(cell)] = material;
    }
    void replace(IVec2 cell, MaterialId old, MaterialId material) {
        if (at(cell) == old) set(cell, material);
    }
    void fill(IRect area, MaterialId material);
    /// These two only take the place of plain air.
    void add(IRect area, MaterialId material);
    void add_stroke(loam::Vec2 from, loam::Vec2 to, float first_width, float last_width,
                    MaterialId material);

    IVec2 size;
    loam::Random random;
    loam::ValueNoise wobble;  ///< For any edge that should not be straight.
    Substances own;

    int sea_level;
    std::vector<int> ground;   ///< The first solid row of each column.
    int mine_mouth = 0;        ///< The column in which the route leaves the daylight.
    std::vector<IVec2> floor;  ///< Of the route, column by column.
    std::vector<Stretch> stretches;
    Layout layout;

private:
    [[nodiscard]] bool contains(IVec2 cell) const { return IRect{{}, size}.contains(cell); }
    [[nodiscard]] std::size_t offset(IVec2 cell) const {
        return static_cast<std::size_t>(cell.y) * size.x + cell.x;
    }

    std::vector<MaterialId> cells_;
};

/// Calls `visit(IVec2)` for each cell, row by row.
void for_each_cell(IRect area, auto visit) {
    for (int y = area.position.y; y < area.end().y; ++y)
        for (int x = area.position.x; x < area.end().x; ++x) visit(IVec2{x, y});
}

inline constexpr int start_column = 262;

/// An icicle whose top row has `root` in its middle, under a cap of ice.
void hang_icicle(Draft& draft, IVec2 root, int length);

// In the order in which they run.
void raise_hills(Draft& draft);
void lay_rock(Draft& draft);
void plan_route(Draft& draft);
void dig_route(Draft& draft);
void line_caves(Draft& draft);
void fill_pools(Draft& draft);
void furnish_route(Draft& draft);
void build_halls(Draft& draft);
void settle_surface(Draft& draft);

}  // namespace atoms
