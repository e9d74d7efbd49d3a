#pragma once

// What a game does to sand: paint, dig, explode and cast rays. A disc of radius 0 is one cell, and
// one of radius 4 is nine across. Whatever lies outside the world is left out.

#include <loam/core/solid_grid.hpp>
#include <loam/sand/material_set.hpp>
#include <loam/sand/sand.hpp>

namespace loam {

class Random;

struct SandBrush {
    MaterialId material = materials::sand;
    int radius = 0;
    bool only_into_air = false;
};

void paint_circle(Sand& sand, IVec2 center, const SandBrush& brush);
/// Even with radius 0 it has no diagonal gaps.
void paint_line(Sand& sand, IVec2 from, IVec2 to, const SandBrush& brush);

/// How many cells of each material a tool removed.
struct SandHaul {
    std::array<int, 256> counts{};

    [[nodiscard]] int operator[](MaterialId id) const {
        return counts[static_cast<std::size_t>(id)];
    }
    [[nodiscard]] int total() const;
};

/// From its density and its resistance to acid: about 20 for powders, 39 for wood, 72 for ice, 141
/// for stone and 240 for iron. Liquids and gases have none.
[[nodiscard]] int hardness(const MaterialInfo& material);

struct SandDig {
    int radius = 4;
    /// The hardness that one stroke removes. What is ten times as hard takes ten strokes.
    float strength = 20;
    MaterialSet spares{materials::player};
};

/// Wears down the health of all in the disc that is no liquid or gas. Without any, it becomes air.
SandHaul dig(Sand& sand, IVec2 center, const SandDig& stroke = {});

struct SandBlast {
    int radius = 16;
    /// The hardness that it removes at its middle. That falls to nothing at its edge.
    float strength = 800;
    /// What it adds to temperatures in the crater. That falls to nothing half a radius beyond.
    int heat = 120;
    MaterialSet spares{materials::player};
    float thrown =
        0.4F;  ///< Under Rubble, the share of the crater's cells that fly, and so remain.
};

/// Blows a crater and fills it with flames, sparks and smoke. Fuel at its rim catches fire. Under
/// Rubble it also throws cells and pushes bodies, and a wall that withstands it shields from it.
SandHaul explode(Sand& sand, IVec2 center, Random& random, const SandBlast& blast = {});

struct SandHit {
    IVec2 cell{};
    MaterialId material{};
    Vec2 point{};    ///< Where the ray enters the cell.
    IVec2 normal{};  ///< Out of the side that it enters by, so `cell + normal` is the cell before.
    float distance = 0;
};

/// All that is no liquid or gas, except for `but`.
[[nodiscard]] MaterialSet solid_materials(const Materials& materials, const MaterialSet& but = {});

/// The first cell on the way that is among `stops`, or the wall around the world. A ray that starts
/// in one hits it at once, with no normal. It never slips between cells that share a corner.
[[nodiscard]] std::optional<SandHit> cast_ray(const Sand& sand, Vec2 from, Vec2 to,
                                              const MaterialSet& stops);

}  // namespace loam
