#pragma once

// What lies and stands in each cell of the island. It knows nothing of entities or of pictures.

#include <loam/core/grid.hpp>

namespace colony {

/// The side of a cell, in a Transform's units, which are texels.
inline constexpr float cell_side = 16;

/// Neighbours differ by one at most, so that a tile has a single border to show.
enum class Ground : std::uint8_t { sea, shallows, sand, meadow, grass, moss };

enum class Cover : std::uint8_t {
    none,
    trinket,     ///< Flowers and the like.
    shade_tree,  ///< One that nobody would fell.
    tree,
    stump,
    sapling,
    bush,
    bare_bush,
    road,  ///< On water, a bridge.
    lamp,
    // From here on they block the way,
    rock,
    wall,
    // and from here on they take two cells by two.
    hut,
    store,
    hearth,
};

struct Plot {
    Ground ground{};
    Cover cover{};
    std::uint8_t look = 0;  ///< Which picture of its kind; for a tree, a sheet::Species.
    /// The loads that a tree or a bush has left. For a building, which quarter this is, row by row.
    std::uint8_t stock = 0;

    [[nodiscard]] bool is_wet() const { return ground <= Ground::shallows; }
    [[nodiscard]] bool is_building() const { return cover >= Cover::hut; }
    /// Whether all that it holds grew there, and may be built over.
    [[nodiscard]] bool is_wild() const { return cover < Cover::road; }

    /// The time that it takes to cross, or 0 if nobody can. It stays the same as a plant is cut and
    /// grows again, which spares most flow fields from being computed anew.
    [[nodiscard]] int toil() const {
        if (cover == Cover::road) return 3;
        if (cover >= Cover::rock || ground == Ground::sea) return 0;
        if (ground == Ground::shallows) return 10;
        return cover >= Cover::shade_tree ? 6 : 5;
    }

    friend bool operator==(Plot, Plot) = default;
};

inline constexpr std::uint8_t loads_in_tree = 60;
inline constexpr std::uint8_t loads_in_bush = 90;
/// The quarter of a building that has its picture and its light: the bottom left one.
inline constexpr std::uint8_t main_quarter = 2;

[[nodiscard]] inline loam::IVec2 quarter_offset(int quarter) {
    return {quarter % 2, quarter / 2};
}

struct Land {
    loam::Grid<Plot> plots;
    std::uint64_t seed = 0;  ///< What it grew from, which tells one island from another.

    /// All around it is sea.
    [[nodiscard]] Plot at(loam::IVec2 cell) const {
        return plots.contains(cell) ? plots[cell] : Plot{};
    }
    [[nodiscard]] loam::Vec2 extent() const { return loam::Vec2(plots.size()) * cell_side; }

    /// Whether a building with that top left cell would have dry, wild ground, and elbow room.
    [[nodiscard]] bool has_room_at(loam::IVec2 corner) const {
        for (int y = -1; y <= 2; ++y)
            for (int x = -1; x <= 2; ++x) {
                const Plot plot = at(corner + loam::IVec2{x, y});
                const bool is_under = loam::IRect{{}, {2, 2}}.contains({x, y});
                if (plot.is_wet() || plot.is_building() || (is_under && !plot.is_wild()))
                    return false;
            }
        return true;
    }

    void raise(Cover building, loam::IVec2 corner, std::uint8_t look = 0) {
        for (std::uint8_t quarter = 0; quarter < 4; ++quarter) {
            Plot& plot = plots[corner + quarter_offset(quarter)];
            plot = {plot.ground, building, look, quarter};
        }
    }
};

/// What lies left of the land or above it, by less than a cell, counts as its first cell.
[[nodiscard]] inline loam::IVec2 cell_of(loam::Vec2 point) {
    return point * (1 / cell_side);
}

[[nodiscard]] inline loam::Vec2 middle_of(loam::IVec2 cell) {
    return (loam::Vec2(cell) + 0.5F) * cell_side;
}

}  // namespace colony
