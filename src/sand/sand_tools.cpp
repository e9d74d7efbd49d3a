#include "cell_geometry.hpp"

#include <loam/core/random.hpp>
#include <loam/sand/sand_tools.hpp>

#include <algorithm>
#include <numeric>

namespace loam {

using namespace detail;

namespace {

void dab(Sand& sand, IVec2 cell, const SandBrush& brush) {
    if (!brush.only_into_air || sand.material_at(cell) == materials::air)
        sand.paint(cell, brush.material);
}

void wear(Sand& sand, IVec2 cell, float strength, SandHaul& haul) {
    SandCell worn = sand.at(cell);
    const int resistance = hardness(sand.materials()[worn.material]);
    if (resistance == 0 || !(strength > 0)) return;
    const float loss = std::ceil(255 * strength / static_cast<float>(resistance));
    if (loss < static_cast<float>(worn.health)) {
        worn.health -= static_cast<std::uint8_t>(loss);
        return sand.set(cell, worn);
    }
    ++haul.counts[static_cast<std::size_t>(worn.material)];
    sand.paint(cell, materials::air);
}

void warm(Sand& sand, IVec2 cell, float degrees) {
    SandCell warmed = sand.at(cell);
    warmed.temperature = static_cast<std::uint8_t>(
        std::clamp(static_cast<float>(warmed.temperature) + degrees, 0.0F, 255.0F));
    sand.set(cell, warmed);
}

/// Flames are thickest and last longest at the middle, where `nearness` is 1. Smoke rings them.
void fill_with_fireball(Sand& sand, IVec2 cell, float nearness, Random& random) {
    const bool touches_fuel = std::ranges::any_of(ways::all, [&](IVec2 way) {
        return sand.materials()[sand.material_at(cell + way)].flammability > 0;
    });
    if (touches_fuel) {
        sand.paint(cell, materials::fire);
    } else if (random.chance(0.05F)) {
        sand.paint(cell, materials::spark);
    } else if (random.chance(0.15F + 1.3F * nearness)) {
        SandCell flame = sand.fresh(materials::fire, cell);
        flame.flags = sand_flags::tongue;
        flame.health = static_cast<std::uint8_t>(random.real(4, 10) + 16 * nearness);
        sand.set(cell, flame);
    } else if (random.chance(0.45F)) {
        sand.paint(cell, materials::smoke);
    }
}

}  // namespace

void paint_circle(Sand& sand, IVec2 center, const SandBrush& brush) {
    each_in_disc(center, brush.radius, sand.bounds(), [&](IVec2 cell) { dab(sand, cell, brush); });
}

void paint_line(Sand& sand, IVec2 from, IVec2 to, const SandBrush& brush) {
    paint_circle(sand, from, brush);
    // After a step, only the disc's front edge is new.
    each_step(to - from, [&](IVec2 way) {
        from += way;
        for (int row = -brush.radius; row <= brush.radius; ++row)
            dab(sand, from + way * disc_reach(brush.radius, row) + IVec2{way.y, way.x} * row,
                brush);
    });
}

int SandHaul::total() const {
    return std::reduce(counts.begin(), counts.end());
}

int hardness(const MaterialInfo& material) {
    if (material.is_fluid()) return 0;
    return std::max(1, material.motion == Motion::powder
                           ? material.density / 9
                           : material.density * material.acid_resistance / 255);
}

SandHaul dig(Sand& sand, IVec2 center, const SandDig& stroke) {
    SandHaul haul;
    each_in_disc(center, stroke.radius, sand.bounds(), [&](IVec2 cell) {
        if (!stroke.spares.contains(sand.material_at(cell)))
            wear(sand, cell, stroke.strength, haul);
    });
    return haul;
}

SandHaul explode(Sand& sand, IVec2 center, Random& random, const SandBlast& blast) {
    const auto nearness = [&](IVec2 cell) {
        return 1 - length(Vec2(cell - center)) / (static_cast<float>(blast.radius) + 0.5F);
    };
    SandHaul haul;
    each_in_disc(center, blast.radius + blast.radius / 2, sand.bounds(), [&](IVec2 cell) {
        if (blast.spares.contains(sand.material_at(cell))) return;
        wear(sand, cell, blast.strength * nearness(cell), haul);
        warm(sand, cell, static_cast<float>(blast.heat) * std::min(1 + 2 * nearness(cell), 1.0F));
    });
    each_in_disc(center, blast.radius, sand.bounds(), [&](IVec2 cell) {
        if (sand.material_at(cell) == materials::air)
            fill_with_fireball(sand, cell, nearness(cell), random);
    });
    return haul;
}

MaterialSet solid_materials(const Materials& materials, const MaterialSet& but) {
    MaterialSet set;
    for (std::size_t index = 0; index < materials.all().size(); ++index) {
        const auto id = static_cast<MaterialId>(index);
        if (!materials[id].is_fluid() && !but.contains(id)) set.insert(id);
    }
    return set;
}

std::optional<SandHit> cast_ray(const Sand& sand, Vec2 from, Vec2 to, const MaterialSet& stops) {
    const Vec2 span = to - from;
    const IVec2 last = cell_at(to);
    IVec2 cell = cell_at(from);
    const IVec2 heading = glm::sign(last - cell);
    // Worked out anew for each cell, so that no error adds up along the ray.
    const auto leaves_at = [&](int axis) {
        const int edge = cell[axis] + (heading[axis] > 0 ? 1 : 0);
        return (static_cast<float>(edge) - from[axis]) / span[axis];
    };

    IVec2 way{};
    float part = 0;
    while (true) {
        const MaterialId material = sand.material_at(cell);
        if (material == materials::wall || stops.contains(material))
            return SandHit{cell, material, from + span * part, -way, length(span) * part};
        if (cell == last) return {};
        // One axis at a time, even through a corner, which is what keeps diagonal walls tight.
        const bool across = cell.y == last.y || (cell.x != last.x && leaves_at(0) < leaves_at(1));
        part = leaves_at(across ? 0 : 1);
        way = heading * (across ? ways::right : ways::down);
        cell += way;
    }
}

}  // namespace loam
