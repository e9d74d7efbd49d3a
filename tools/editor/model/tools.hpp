#pragma once

// Which cells each tool paints.

#include "room_edits.hpp"

namespace loam::editor {

enum class Tool { pencil, rectangle, outline, fill, select };

/// The cells of a rectangle with those two at opposite corners.
[[nodiscard]] IRect area_between(IVec2 first, IVec2 second);
/// Row by row.
[[nodiscard]] std::vector<IVec2> cells_in(IRect area);

/// One drag of a tool, from the press of the button on. Its result always starts from the room as
/// it was before, so a rectangle can shrink again.
class Stroke {
public:
    Stroke(Tool tool, Ink ink, TextFile before, IVec2 start);

    /// However far it jumps, a pencil's cells touch by their sides, as those of a path must.
    /// False if it is there already.
    bool move_to(IVec2 cell);
    [[nodiscard]] Result<TextFile> result() const;
    /// From its start to where it is now.
    [[nodiscard]] IRect area() const { return area_between(trail_.front(), trail_.back()); }

private:
    [[nodiscard]] std::vector<IVec2> cells(const Grid<char>& grid) const;

    Tool tool_;
    Ink ink_;
    TextFile before_;
    std::vector<IVec2> trail_;
};

/// Cells that were copied. They can be pasted into any room.
using Patch = Grid<Ink>;

/// The part of the area that is within the grid.
[[nodiscard]] Patch copy_area(const Room& room, IRect area);
[[nodiscard]] Patch mirrored(const Patch& patch);
/// By a quarter, clockwise.
[[nodiscard]] Patch turned(const Patch& patch);
Result<> paste(TextFile& text, const Patch& patch, IVec2 corner);
/// Leaves bare floor, wherever the area is a part of the room.
Result<> clear_area(TextFile& text, IRect area);

}  // namespace loam::editor
