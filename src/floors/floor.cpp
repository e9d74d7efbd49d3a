#include "flood.hpp"
#include "floor_steps.hpp"
#include "key_reader.hpp"

#include <algorithm>

namespace loam {
namespace {

void lay_rooms(std::span<const detail::RoomSite> sites, Floor& floor) {
    for (const detail::RoomSite& site : sites) {
        floor.rooms.push_back({site.room->name, site.area()});
        detail::each_cell_of(site.area(), [&](IVec2 cell) {
            floor.cells[cell] = site.shape.cells[cell - site.corner];
        });
    }
}

/// Nothing open lies in the map's outermost cells.
void wall_in(Grid<Terrain>& cells) {
    detail::each_cell_of({{}, cells.size()}, [&](IVec2 cell) {
        if (cells[cell] == Terrain::rock || cells[cell] == Terrain::wall) return;
        detail::each_cell_of(IRect{cell, {1, 1}}.grown(1), [&](IVec2 beside) {
            if (cells[beside] == Terrain::rock) cells[beside] = Terrain::wall;
        });
    });
}

Floor solid_rock(const Manifest& manifest, int depth, IVec2 size) {
    return {.depth = depth, .theme = manifest.at(depth).theme, .cells = Grid<Terrain>(size)};
}

}  // namespace

SolidCell solid_cell(Terrain terrain) {
    if (is_walkable(terrain)) return {};
    SolidCell cell = SolidCell::wall();
    cell.opaque = terrain == Terrain::wall || terrain == Terrain::rock;
    return cell;
}

Terrain terrain_of(char mark, const Room& room, const Catalog& catalog) {
    switch (mark) {
    case marks::outside: return Terrain::rock;
    case marks::wall: return Terrain::wall;
    case marks::door: return Terrain::door;
    case marks::pit: return Terrain::pit;
    default: break;
    }
    const Room::OwnMark* const own = room.own_mark(mark);
    const CatalogEntry* const entry = own != nullptr ? catalog.find(own->id) : nullptr;
    return entry != nullptr && entry->solid ? Terrain::cluttered : Terrain::floor;
}

Result<Floor> generate_floor(const Project& project, int depth, std::uint64_t seed) {
    if (!Depths{}.contains(depth))
        return fail("there is no depth {}; expected 1 to {}", depth, Depths::deepest);
    const Manifest& manifest = project.manifest;
    Floor floor = solid_rock(manifest, depth, manifest.map);
    Random random(seed, format_text("floor {}", depth));
    const std::vector<detail::RoomSite> sites =
        detail::place_rooms(project, depth, random, floor.notes);
    if (sites.empty())
        return fail("{}:{}: depth {} has no room{}", manifest.file,
                    detail::line_of(manifest.lines, "rooms"), depth,
                    floor.notes.empty() ? "" : " that is sound: " + floor.notes.front());

    lay_rooms(sites, floor);
    detail::dig_corridors(sites, floor.cells);
    wall_in(floor.cells);
    detail::populate(project, sites, detail::SpawnRule::by_budget, random, floor);
    return floor;
}

Result<Floor> furnish_room(const Project& project, const Room& room, std::uint64_t seed) {
    const detail::RoomSite site{
        &room, {1, 1}, room.grid, detail::shape_of(room.grid, room, project.catalog)};
    if (std::ranges::none_of(site.shape.cells.cells(), is_walkable))
        return fail("{}: room '{}' has no floor to stand on", room.file, room.name);

    const Manifest& manifest = project.manifest;
    int depth = room.depths.first;
    if (room.theme && *room.theme <= std::ssize(manifest.themes))
        depth = std::max(depth, manifest.themes[*room.theme - 1]);
    Floor floor = solid_rock(manifest, depth, room.grid.size() + 2);
    lay_rooms({&site, 1}, floor);
    wall_in(floor.cells);
    Random random(seed, room.name);
    detail::populate(project, {&site, 1}, detail::SpawnRule::every_mark, random, floor);
    return floor;
}

}  // namespace loam
