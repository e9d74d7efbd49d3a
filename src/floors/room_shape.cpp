#include "room_shape.hpp"

#include "flood.hpp"

#include <loam/core/text.hpp>

#include <algorithm>

namespace loam::detail {
namespace {

/// How far each cell outside the room is from the ring around its grid.
class Outdoors {
public:
    explicit Outdoors(const Grid<Terrain>& cells) {
        std::vector<IVec2> ring;
        each_cell_of({{}, cells.size() + 2}, [&](IVec2 padded) {
            if (!cells.contains(padded - 1)) ring.push_back(padded);
        });
        steps_ = steps_from(cells.size() + 2, ring,
                            [&](IVec2 padded) { return cells[padded - 1] == Terrain::rock; });
    }

    [[nodiscard]] bool touches(IVec2 cell) const { return way_out(cell).has_value(); }

    /// From beside a cell that touches the outdoors to the ring.
    [[nodiscard]] std::vector<IVec2> path_from(IVec2 cell) const {
        std::vector<IVec2> path{*way_out(cell)};
        while (steps_[path.back() + 1] > 0) path.push_back(*way_out(path.back()));
        return path;
    }

private:
    [[nodiscard]] std::optional<IVec2> way_out(IVec2 cell) const {
        std::optional<IVec2> best;
        for (const IVec2 side : four_sides) {
            const int steps = steps_[cell + side + 1];
            if (steps != unreached && (!best || steps < steps_[*best + 1])) best = cell + side;
        }
        return best;
    }

    Grid<int> steps_;
};

/// The groups of touching cells that `belongs` accepts. `labels` gets each cell's group.
template <class Belongs>
std::vector<std::vector<IVec2>> groups_of(Grid<int>& labels, const Belongs& belongs) {
    std::vector<std::vector<IVec2>> groups;
    const auto claim = [&](IVec2 cell, IVec2 /*from*/) {
        if (labels[cell] != unreached || !belongs(cell)) return false;
        labels[cell] = static_cast<int>(groups.size());
        return true;
    };
    each_cell_of({{}, labels.size()}, [&](IVec2 cell) {
        if (claim(cell, cell)) groups.push_back(flood(labels.size(), {cell}, claim));
    });
    return groups;
}

Doorway doorway_of(std::vector<IVec2> doors, const Outdoors& outdoors,
                   const Grid<int>& chamber_of) {
    Doorway doorway{.doors = std::move(doors)};
    for (const IVec2 door : doorway.doors) {
        const std::vector<IVec2> path = outdoors.path_from(door);
        doorway.porch.insert(doorway.porch.end(), path.begin(), path.end());
        if (door == doorway.doors.front()) doorway.mouth = path.back();
        for (const IVec2 side : four_sides) {
            const int chamber =
                chamber_of.contains(door + side) ? chamber_of[door + side] : unreached;
            if (chamber != unreached && std::ranges::count(doorway.chambers, chamber) == 0)
                doorway.chambers.push_back(chamber);
        }
    }
    return doorway;
}

Finding flaw_at(const Room& room, IVec2 cell, std::string_view what) {
    return {room.file, room.row_lines[cell.y],
            format_text("room '{}' has {} in column {}", room.name, what, cell.x + 1), cell};
}

void find_dead_ends(const Room& room, const RoomShape& shape, Findings& flaws) {
    std::vector<bool> entered(shape.chambers.size());
    for (const Doorway& doorway : shape.doorways) {
        for (const int chamber : doorway.chambers) entered[chamber] = true;
        if (doorway.chambers.empty())
            flaws.push_back(flaw_at(room, doorway.doors[0], "a door with no floor behind it"));
    }
    for (std::size_t index = 0; index < entered.size(); ++index) {
        if (entered[index]) continue;
        const std::vector<IVec2>& chamber = shape.chambers[index];
        flaws.push_back(flaw_at(room, chamber[0], "a sealed chamber, which no door leads to,"));
        for (const IVec2 cell : chamber)
            if (const char mark = room.grid[cell]; mark != marks::floor && mark != marks::door)
                flaws.push_back(
                    flaw_at(room, cell, format_text("an unreachable spawn '{}'", mark)));
    }
}

void find_unknown_ids(const Room& room, const Catalog& catalog, Findings& flaws) {
    for (const Room::OwnMark& own : room.own_marks) {
        if (catalog.find(own.id) != nullptr) continue;
        std::vector<std::string_view> ids;
        ids.reserve(catalog.entries.size());
        for (const CatalogEntry& entry : catalog.entries) ids.emplace_back(entry.id);
        Finding flaw{room.file, own.line,
                     format_text("room '{}' has the unknown id '{}'{}", room.name, own.id,
                                 suggest(own.id, ids))};
        each_cell_of({{}, room.grid.size()}, [&](IVec2 cell) {
            if (!flaw.cell && room.grid[cell] == own.mark) flaw.cell = cell;
        });
        flaws.push_back(std::move(flaw));
    }
}

}  // namespace

RoomShape shape_of(const Grid<char>& grid, const Room& room, const Catalog& catalog) {
    RoomShape shape{.cells = Grid<Terrain>(grid.size())};
    std::ranges::transform(grid.cells(), shape.cells.cells().begin(),
                           [&](char mark) { return terrain_of(mark, room, catalog); });
    const Outdoors outdoors(shape.cells);
    const auto is_outer_door = [&](IVec2 cell) {
        return shape.cells[cell] == Terrain::door && outdoors.touches(cell);
    };

    Grid<int> chamber_of(grid.size(), unreached);
    shape.chambers = groups_of(chamber_of, [&](IVec2 cell) {
        return is_walkable(shape.cells[cell]) && !is_outer_door(cell);
    });
    Grid<int> doorway_labels(grid.size(), unreached);
    for (std::vector<IVec2>& doors : groups_of(doorway_labels, is_outer_door))
        shape.doorways.push_back(doorway_of(std::move(doors), outdoors, chamber_of));
    return shape;
}

IRect extent_of(const Grid<char>& grid) {
    IVec2 first = grid.size();
    IVec2 end{};
    each_cell_of({{}, grid.size()}, [&](IVec2 cell) {
        if (grid[cell] == marks::outside) return;
        first = glm::min(first, cell);
        end = glm::max(end, cell + 1);
    });
    return end != IVec2{} ? IRect::from_corners(first, end) : IRect{};
}

Findings flaws_of(const Room& room, const Project& project) {
    Findings flaws;
    find_unknown_ids(room, project.catalog, flaws);
    const int grid_line = room.lines.empty() ? 1 : room.lines.back().line;

    const IVec2 size = extent_of(room.grid).size;
    const IVec2 map = project.manifest.map;
    if (!fits_map(size, map) && !fits_map({size.y, size.x}, map))
        flaws.push_back({room.file, grid_line,
                         format_text("room '{}' is {}x{}; a map of {}x{} holds {}x{} at most",
                                     room.name, size.x, size.y, map.x, map.y,
                                     map.x - 2 * map_margin, map.y - 2 * map_margin)});

    const RoomShape shape = shape_of(room.grid, room, project.catalog);
    if (shape.doorways.empty())
        flaws.push_back(
            {room.file, grid_line,
             format_text("room '{}' has no door; put a '+' in its outer wall", room.name)});
    else
        find_dead_ends(room, shape, flaws);
    return flaws;
}

}  // namespace loam::detail
