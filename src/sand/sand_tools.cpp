#include "cell_geometry.hpp"
#include "wear.hpp"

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
    if (material.hardness) return *material.hardness;
    return std::max(1, material.motion == Motion::powder
                           ? material.density / 9
                           : material.density * material.acid_resistance / 255);
}

SandHaul dig(Sand& sand, IVec2 center, const SandDig& stroke) {
    SandHaul haul;
    each_in_disc(center, stroke.radius, sand.bounds(), [&](IVec2 cell) {
        const MaterialId material = sand.material_at(cell);
        if (!stroke.spares.contains(material) && wear(sand, cell, stroke.strength))
            ++haul.counts[static_cast<std::size_t>(material)];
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
