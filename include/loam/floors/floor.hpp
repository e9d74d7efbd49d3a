#pragma once

#include <loam/core/solid_grid.hpp>
#include <loam/floors/project.hpp>

namespace loam {

enum class Terrain : std::uint8_t {
    rock,  ///< What lies behind the walls.
    wall,
    pit,
    cluttered,  ///< Floor under a solid prop.
    floor,
    corridor,
    door,
};

[[nodiscard]] constexpr bool is_walkable(Terrain terrain) {
    return terrain >= Terrain::floor;
}
/// What it means to collisions, paths and light.
[[nodiscard]] SolidCell solid_cell(Terrain terrain);
/// What a mark of that room stands on, or is.
[[nodiscard]] Terrain terrain_of(char mark, const Room& room, const Catalog& catalog);

struct Spawn {
    std::string id;
    IVec2 cell{};

    friend bool operator==(const Spawn&, const Spawn&) = default;
};

struct PlacedRoom {
    std::string name;
    IRect area{};

    friend bool operator==(const PlacedRoom&, const PlacedRoom&) = default;
};

/// Plain data, so it can be a part of a game's state.
struct Floor {
    int depth = 1;
    int theme = 1;
    Grid<Terrain> cells;
    IVec2 start{};
    IVec2 exit{};
    std::vector<PlacedRoom> rooms;  ///< The first holds the start.
    std::vector<Spawn> monsters;
    std::vector<Spawn> items;
    std::vector<Spawn> props;  ///< And whatever else the rooms' own marks name.
    double danger_budget = 0;
    double danger_spent = 0;
    /// What the project asked for and did not get, such as monsters for which no cell was left.
    std::vector<std::string> notes;

    friend bool operator==(const Floor&, const Floor&) = default;
};

/// The same on every machine. Every walkable cell can be reached from the start without a
/// diagonal step, walls close all of them in, and no two things share a cell. It fails if no sound
/// room suits the depth.
[[nodiscard]] Result<Floor> generate_floor(const Project& project, int depth, std::uint64_t seed);

/// One room alone, as it is drawn in its file, at the first depth that it suits. Every mark has
/// something on it, whatever the budget. It fails if there is nowhere to stand.
[[nodiscard]] Result<Floor> furnish_room(const Project& project, const Room& room,
                                         std::uint64_t seed);

}  // namespace loam
