#pragma once

// Cells, with the project's own tiles and sprites, into the current window.

#include "model/room_edits.hpp"
#include "model/workspace.hpp"
#include "viewport.hpp"

namespace loam::editor {

/// The corners of some cells of the ground, on the screen and clockwise.
[[nodiscard]] std::array<ImVec2, 4> corners_of(const Projection& view, ViewTransform transform,
                                               IRect cells);

class CellPen {
public:
    /// Low walls hide no cell behind them.
    CellPen(const Workspace& workspace, ViewTransform transform, int theme, bool low_walls = false);

    [[nodiscard]] CellPen faded(float opacity) const;
    [[nodiscard]] Vec2 center_of(IVec2 cell) const;
    /// Those of a grid of that size that may show in the window, from the back to the front.
    [[nodiscard]] std::vector<IVec2> visible_cells(IVec2 size) const;

    void tile(IVec2 cell, Terrain terrain) const;
    /// An id without a picture gets a question mark.
    void entity(IVec2 cell, std::string_view id) const;
    void badge(IVec2 cell, std::string_view letter, Color color) const;
    /// What a room's mark shows besides the ground: a wall, a door, a spawn or an entity.
    void mark(IVec2 cell, const Ink& ink) const;
    /// A mark with its ground.
    void ink(IVec2 cell, const Ink& ink) const;

    void shade(IRect cells, Color color) const;
    void outline(IRect cells, Color color, float thickness = 1) const;
    void grid_lines(IVec2 size, Color color) const;

private:
    void low_wall(IVec2 cell, IRect region) const;

    const Workspace& workspace_;
    const Projection& view_;
    ImDrawList& list_;
    ViewTransform transform_;
    int theme_;
    bool low_walls_;
    float opacity_ = 1;
};

/// A part of the project's sheet, stretched over an area of the screen.
void draw_from_sheet(const ProjectArt& art, IRect region, Rect area, Color tint = {});
/// An entry's first frame, as large as suits the box.
void draw_portrait(const ProjectArt& art, const CatalogEntry& entry, Rect box);
/// A small map in plain colours, which fills the box as far as it can.
ViewTransform draw_plan(const Projection& view, const Grid<Terrain>& cells, Rect box);

/// The box around those cells of the ground.
[[nodiscard]] Rect picture_of(const Projection& view, IRect cells);
/// The box around all that are not rock.
[[nodiscard]] Rect picture_of(const Projection& view, const Grid<Terrain>& cells);

}  // namespace loam::editor
