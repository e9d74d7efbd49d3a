#pragma once

// The steps that make a floor, in their order, and what passes between them.
//
// A step's note reads "what fell short: by how much". `loam check` sums notes up by the first part.

#include "room_shape.hpp"

#include <loam/core/random.hpp>

#include <cmath>

namespace loam::detail {

/// Danger in millionths, so that sums are exact and never pass the budget by a rounding.
using DangerUnits = std::int64_t;
inline constexpr double units_of_one_danger = 1e6;

[[nodiscard]] inline DangerUnits danger_units(double danger) {
    return std::llround(danger * units_of_one_danger);
}

/// A room on the map, turned as it lies there.
struct RoomSite {
    const Room* room = nullptr;
    IVec2 corner{};
    Grid<char> grid;
    RoomShape shape;

    [[nodiscard]] IRect area() const { return {corner, grid.size()}; }
};

/// An index, each as likely as its weight. At least one must be above zero.
[[nodiscard]] std::size_t pick_weighted(std::span<const double> weights, Random& random);

/// Chooses rooms and their places, at least a corridor apart. Empty if none suits the depth.
[[nodiscard]] std::vector<RoomSite> place_rooms(const Project& project, int depth, Random& random,
                                                std::vector<std::string>& notes);

/// Joins all chambers of the rooms, which `cells` holds already, and walls up unused doorways.
void dig_corridors(std::span<const RoomSite> sites, Grid<Terrain>& cells);

enum class SpawnRule : std::uint8_t { by_budget, every_mark };

/// Chooses the start and the exit, and adds props, items and monsters.
void populate(const Project& project, std::span<const RoomSite> sites, SpawnRule rule,
              Random& random, Floor& floor);

}  // namespace loam::detail
