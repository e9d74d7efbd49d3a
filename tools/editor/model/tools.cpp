#include "tools.hpp"

#include <algorithm>

namespace loam::editor {
namespace {

/// The cells that have the mark of `start` and are joined to it by their sides.
std::vector<IVec2> region_at(const Grid<char>& grid, IVec2 start) {
    if (!grid.contains(start)) return {};
    Grid<std::uint8_t> taken(grid.size());
    std::vector<IVec2> region{start};
    taken[start] = 1;
    for (std::size_t next = 0; next < region.size(); ++next) {
        for (const IVec2 side : {IVec2{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
            const IVec2 cell = region[next] + side;
            if (grid.contains(cell) && grid[cell] == grid[start] &&
                std::exchange(taken[cell], 1) == 0)
                region.push_back(cell);
        }
    }
    return region;
}

}  // namespace

IRect area_between(IVec2 first, IVec2 second) {
    return IRect::from_corners(glm::min(first, second), glm::max(first, second) + 1);
}

std::vector<IVec2> cells_in(IRect area) {
    std::vector<IVec2> cells;
    for (int y = area.position.y; y < area.end().y; ++y)
        for (int x = area.position.x; x < area.end().x; ++x) cells.emplace_back(x, y);
    return cells;
}

Stroke::Stroke(Tool tool, Ink ink, TextFile before, IVec2 start)
    : tool_(tool), ink_(std::move(ink)), before_(std::move(before)), trail_{start} {}

bool Stroke::move_to(IVec2 cell) {
    const IVec2 from = trail_.back();
    const IVec2 span = glm::abs(cell - from);
    for (IVec2 done{}; done != span;) {
        // It crosses whichever border the straight line between the two middles meets first.
        const bool across =
            (2 * done.x + 1) * std::int64_t{span.y} < (2 * done.y + 1) * std::int64_t{span.x};
        ++(across ? done.x : done.y);
        trail_.push_back(from + done * glm::sign(cell - from));
    }
    return cell != from;
}

std::vector<IVec2> Stroke::cells(const Grid<char>& grid) const {
    if (tool_ == Tool::select) return {};
    if (tool_ == Tool::pencil) return trail_;
    if (tool_ == Tool::fill) return region_at(grid, trail_.front());
    std::vector<IVec2> cells = cells_in(area().intersection({{}, grid.size()}));
    if (tool_ == Tool::outline)
        std::erase_if(cells,
                      [inner = area().grown(-1)](IVec2 cell) { return inner.contains(cell); });
    return cells;
}

Result<TextFile> Stroke::result() const {
    std::vector<Dab> dabs;
    for (const IVec2 cell : cells(room_in(before_).grid)) dabs.push_back({cell, ink_});
    TextFile text = before_;
    return paint(text, dabs).map([&] { return std::move(text); });
}

Patch copy_area(const Room& room, IRect area) {
    area = area.intersection({{}, room.grid.size()});
    Patch patch(area.size);
    for (const IVec2 cell : cells_in(area))
        patch[cell - area.position] = ink_of(room, room.grid[cell]);
    return patch;
}

Patch mirrored(const Patch& patch) {
    Patch result(patch.size());
    for (const IVec2 cell : cells_in({{}, patch.size()}))
        result[{patch.size().x - 1 - cell.x, cell.y}] = patch[cell];
    return result;
}

Patch turned(const Patch& patch) {
    Patch result({patch.size().y, patch.size().x});
    for (const IVec2 cell : cells_in({{}, patch.size()}))
        result[{patch.size().y - 1 - cell.y, cell.x}] = patch[cell];
    return result;
}

Result<> paste(TextFile& text, const Patch& patch, IVec2 corner) {
    std::vector<Dab> dabs;
    for (const IVec2 cell : cells_in({{}, patch.size()}))
        dabs.push_back({corner + cell, patch[cell]});
    return paint(text, dabs);
}

Result<> clear_area(TextFile& text, IRect area) {
    const Grid<char> grid = room_in(text).grid;
    std::vector<Dab> dabs;
    for (const IVec2 cell : cells_in(area.intersection({{}, grid.size()})))
        if (grid[cell] != marks::outside) dabs.push_back({cell, {marks::floor}});
    return paint(text, dabs);
}

}  // namespace loam::editor
