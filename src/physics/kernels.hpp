#pragma once

// The inner loops, on the widest vectors that the processor has. All widths give the same bits,
// since no lane depends on another and nothing is fused or approximated.

#include "batches.hpp"
#include "body_table.hpp"

namespace loam::physics {

/// Pairs whose fixtures are both hulls, by their places among `pairs` and `rows`.
struct HullPairs {
    std::span<const std::uint32_t> places;
    const FixturePair* pairs = nullptr;
    const Fixture* fixtures = nullptr;
    ContactRow* rows = nullptr;
};

struct PhysicsKernels {
    /// Fills in the manifolds and their points.
    void (*collide_hulls)(const HullPairs& work, float margin, float slop);
    void (*contacts)(SolverPass pass, const SolverView& view, std::span<ContactBatch> batches);
    void (*points)(SolverPass pass, const SolverView& view, std::span<PointBatch> batches);
    void (*axes)(SolverPass pass, const SolverView& view, std::span<AxisBatch> batches);
};

[[nodiscard]] PhysicsKernels best_kernels();

}  // namespace loam::physics
