#pragma once

#include <loam/core/solid_grid.hpp>
#include <loam/sand/sand.hpp>

namespace loam {

/// A Sand as collisions, pathfinding and light see it. Solids and powders block, unless they are
/// falling: a body that is not made of cells cannot hold those up, and they would fall inside it.
/// A scene that uses SandWorld offers this grid by itself.
class SandSolids final : public SolidGrid {
public:
    /// The Sand must outlive it.
    explicit SandSolids(const Sand& sand)
        : SolidGrid({.size = sand.bounds().size}, true), sand_(&sand),
          materials_(sand.materials().all()) {}

private:
    [[nodiscard]] SolidCell read(IVec2 cell) const override {
        const MaterialId id = sand_->material_at(cell);
        if (id == materials::air) return {};
        const MaterialInfo& material = materials_[static_cast<std::size_t>(id)];
        if (material.is_fluid()) return {};
        if (material.motion != Motion::fixed && (sand_->at(cell).flags & sand_flags::falling) != 0)
            return {};
        SolidCell solid = SolidCell::wall();
        solid.opaque = material.light_blocked >= 128;
        return solid;
    }

    const Sand* sand_;
    std::span<const MaterialInfo> materials_;
};

}  // namespace loam
