#pragma once

// Convex polygons that together are about the shape of some cells. Whichever part fits its hull
// worst is cut in two along a row or a column, until all fit well or there are enough of them.

#include "imprint.hpp"

#include <loam/physics/shapes.hpp>

namespace loam::rubble {

/// It holds nothing but memory from one call to the next.
class ConvexCover {
public:
    /// Returns the radius that is to grow them. A disc gets one circle, so that it can roll.
    [[nodiscard]] float cover(std::span<const CellRun> runs, CompoundShape& shape);

private:
    /// The cells that lie in a rectangle.
    struct Part {
        IRect area{};
        float misfit = 0;  ///< Above 0 if it is worth cutting.
    };

    [[nodiscard]] Part part_in(IRect area);
    [[nodiscard]] std::pair<IRect, IRect> best_halves(IRect area);
    /// Makes `hull_` that of the cells in the area, and returns how many those are.
    int wrap(IRect area);
    [[nodiscard]] int twice_area() const;
    /// How many cells lie in the hull, be they there or not.
    [[nodiscard]] int capacity() const;
    /// Leaves the hull at most as many corners as a Convex has. Returns the area that it has lost.
    float simplify();

    std::span<const CellRun> runs_;
    std::vector<Part> parts_;
    std::vector<IVec2> ends_;  // Of each row.
    std::vector<IVec2> hull_;
};

}  // namespace loam::rubble
