#pragma once

#include <loam/core/bit_grid.hpp>
#include <loam/sand/sand.hpp>

namespace loam {

/// A Sand as collisions, pathfinding and light see it. Solids and powders block, unless they are
/// falling: a body that is not made of cells cannot hold those up, and they would fall inside it.
/// A piece only casts its shadow here, since it is a collider too. A scene that uses SandWorld
/// offers this grid by itself.
class SandSolids final : public BitGrid {
public:
    /// The Sand must outlive it.
    explicit SandSolids(const Sand& sand)
        : BitGrid({.size = sand.bounds().size}, true), sand_(&sand) {}

    /// A powder bears a rigid body only if it is packed, and so not where it lies on one.
    void read_bits(IVec2 first, int width, std::span<std::uint64_t> rows) const override;

private:
    [[nodiscard]] SolidCell read(IVec2 cell) const override;

    const Sand* sand_;
};

}  // namespace loam
