// Symmetric shadowcasting, as Albert Ford describes it, and the single line that agrees with it.
// Both work in a quarter of the view, by depth away from the eye and offset across, in whole
// numbers.

#include <loam/core/assert.hpp>
#include <loam/path/sight.hpp>

#include <algorithm>
#include <cstdint>

namespace loam {

namespace {

/// An offset over a depth, which is positive.
struct Slope {
    std::int64_t offset;
    std::int64_t depth;

    /// Of the side of a cell that faces lower offsets.
    [[nodiscard]] static Slope before(int offset, int depth) {
        return {2 * std::int64_t{offset} - 1, 2 * std::int64_t{depth}};
    }

    /// The cell that it crosses at that depth. Between two, it is the higher.
    [[nodiscard]] int offset_at(int at) const {
        // Division rounds toward zero, so it is done on a sum that cannot be negative.
        return static_cast<int>((2 * (offset + depth) * at + depth) / (2 * depth)) - at;
    }

    Slope operator-() const { return {-offset, depth}; }
    friend bool operator<=(Slope a, Slope b) { return a.offset * b.depth <= b.offset * a.depth; }
};

struct Quadrant {
    const SolidGrid& solids;
    IVec2 eye;
    IVec2 forward;
    double radius;
    FunctionRef<void(IVec2)> see;

    /// Follows the beam between two slopes outward. Each wall in it splits off a narrower beam.
    void scan(int depth, Slope low, Slope high) const {
        const IVec2 across{-forward.y, forward.x};
        for (bool open = true; open && depth <= radius; ++depth) {
            open = false;
            const int first = low.offset_at(depth);
            const int last = -(-high).offset_at(depth);
            for (int offset = first; offset <= last; ++offset) {
                const IVec2 cell = eye + forward * depth + across * offset;
                const bool inside = solids.frame().contains(cell);
                const bool opaque = !inside || solids.at(cell).opaque;
                const Slope center{offset, depth};
                if (inside && (opaque || (low <= center && center <= high)) &&
                    1.0 * depth * depth + 1.0 * offset * offset <= radius * radius)
                    see(cell);

                if (open && opaque) scan(depth + 1, low, Slope::before(offset, depth));
                if (!open && !opaque && offset > first) low = Slope::before(offset, depth);
                open = !opaque;
            }
        }
    }
};

}  // namespace

bool line_of_sight(const SolidGrid& solids, IVec2 from, IVec2 to) {
    if (!solids.frame().contains(from) || !solids.frame().contains(to)) return false;
    const IVec2 gap = to - from;
    const int deep = std::abs(gap.x) >= std::abs(gap.y) ? 0 : 1;
    IVec2 forward{};
    IVec2 across{};
    forward[deep] = gap[deep] < 0 ? -1 : 1;
    across[1 - deep] = 1;

    // A line exactly between two cells passes a wall on one side, but not walls on both.
    const Slope slope{gap[1 - deep], std::abs(gap[deep])};
    bool wall_below = false;
    bool wall_above = false;
    for (int depth = 1; depth < slope.depth; ++depth) {
        const IVec2 row = from + forward * depth;
        wall_below = wall_below || solids.at(row - across * (-slope).offset_at(depth)).opaque;
        wall_above = wall_above || solids.at(row + across * slope.offset_at(depth)).opaque;
        if (wall_below && wall_above) return false;
    }
    return true;
}

void field_of_view(const SolidGrid& solids, IVec2 eye, float radius, FunctionRef<void(IVec2)> see) {
    require(radius >= 0, "a field of view's radius must be 0 or more, not {}", radius);
    if (!solids.frame().contains(eye)) return;
    see(eye);
    for (const IVec2 forward : {IVec2{1, 0}, IVec2{0, 1}, IVec2{-1, 0}, IVec2{0, -1}})
        Quadrant{solids, eye, forward, radius, see}.scan(1, {-1, 1}, {1, 1});
}

}  // namespace loam
