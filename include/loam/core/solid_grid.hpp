#pragma once

// All that collision, pathfinding and light know of a world made of cells, be it tiles or sand.

#include <loam/core/math.hpp>

#include <cstdint>

namespace loam {

/// What one cell means to whatever moves or shines through it.
struct SolidCell {
    /// The part that blocks, in fractions of the cell: all of it is {{0, 0}, {1, 1}}.
    Rect box{};
    /// How far the box's top is lowered at its left and right ends, in the same fractions. A slope
    /// that rises to the right is a whole box with {1, 0}.
    float dip_left = 0;
    float dip_right = 0;
    bool one_way = false;   ///< It blocks only what comes down on it.
    bool opaque = false;    ///< It casts a shadow.
    std::uint8_t cost = 1;  ///< Of walking through it, if it does not block. At least 1.

    [[nodiscard]] static SolidCell wall() { return {.box = {{0, 0}, {1, 1}}, .opaque = true}; }
    [[nodiscard]] bool blocks() const { return !box.empty(); }

    friend bool operator==(const SolidCell&, const SolidCell&) = default;
};

/// Where a grid's cells lie, in the units of a Transform.
struct GridFrame {
    IVec2 size{};   ///< In cells.
    Vec2 origin{};  ///< The top left corner of cell (0, 0).
    Vec2 cell_size{1, 1};

    [[nodiscard]] bool contains(IVec2 cell) const { return IRect{{}, size}.contains(cell); }
    [[nodiscard]] Rect area_of(IVec2 cell) const {
        return {origin + Vec2(cell) * cell_size, cell_size};
    }
    /// It may lie outside the grid.
    [[nodiscard]] IVec2 cell_at(Vec2 point) const;
    /// Those that the area touches, the cells at its far edges included, inside the grid or not.
    [[nodiscard]] IRect cells_under(Rect area) const {
        return IRect::from_corners(cell_at(area.position), cell_at(area.end()) + 1);
    }
};

/// A view of somebody else's cells. It is cheap to make, so make one where it is needed.
class SolidGrid {
public:
    [[nodiscard]] const GridFrame& frame() const { return frame_; }
    [[nodiscard]] SolidCell at(IVec2 cell) const {
        if (frame_.contains(cell)) return read(cell);
        return walled_ ? SolidCell::wall() : SolidCell{};
    }
    /// Whether all that lies outside it is wall. Otherwise that is empty.
    [[nodiscard]] bool walled() const { return walled_; }

protected:
    SolidGrid(const GridFrame& frame, bool walled) : frame_(frame), walled_(walled) {}
    SolidGrid(const SolidGrid&) = default;
    SolidGrid& operator=(const SolidGrid&) = default;
    ~SolidGrid() = default;

private:
    /// Only for cells inside the frame.
    [[nodiscard]] virtual SolidCell read(IVec2 cell) const = 0;

    GridFrame frame_;
    bool walled_;
};

/// A SolidGrid of any function from a cell to a SolidCell:
///
///     SolidsFrom walls({.size = map.size()}, [&](IVec2 cell) {
///         return map[cell] == '#' ? SolidCell::wall() : SolidCell{};
///     });
template <class Read>
class SolidsFrom final : public SolidGrid {
public:
    SolidsFrom(const GridFrame& frame, Read read, bool walled = false)
        : SolidGrid(frame, walled), read_(read) {}

private:
    [[nodiscard]] SolidCell read(IVec2 cell) const override { return read_(cell); }

    Read read_;
};

/// The cell of a unit grid that holds the point. One that is absurdly far, or no number, gives a
/// cell that is merely far.
[[nodiscard]] IVec2 cell_at(Vec2 point);
[[nodiscard]] inline Vec2 center_of(IVec2 cell) {
    return Vec2(cell) + 0.5F;
}

}  // namespace loam
