#include "view/tiles.hpp"

#include "assets.hpp"
#include "view/sheet.hpp"

#include <loam/tiles/autotile.hpp>

#include <algorithm>

namespace colony {

using namespace loam;

namespace {

/// Each plant comes in several tiles, which stand a little apart so that no rows show.
constexpr int stances = 6;
constexpr std::array<Vec2, stances> shifts{{{0, 0}, {-4, 2}, {3, -3}, {4, 3}, {-3, -2}, {1, 4}}};

// The first id of each strip, in the order in which make_tile_set adds them.
constexpr int first_ground = 1;
constexpr int first_road = first_ground + sheet::ground.frames;
constexpr int first_bridge = first_road + sheet::roads.frames;
constexpr int first_trinket = first_bridge + sheet::bridges.frames;
constexpr int first_wall = first_trinket + stances * sheet::trinkets.frames;
constexpr int first_rock = first_wall + sheet::walls.frames;
constexpr int first_bush = first_rock + sheet::rocks.frames;
constexpr int stump = first_bush + stances * sheet::bushes.frames;
constexpr int sapling = stump + 1;
constexpr int lamp = sapling + 1;
constexpr int first_hut = lamp + 1;
constexpr int store = first_hut + sheet::huts.frames;
constexpr int first_hearth = store + 1;
constexpr int first_tree = first_hearth + sheet::hearth.frames;

template <int First, std::size_t Count>
constexpr std::array<TileId, Count> ids_from = [] {
    std::array<TileId, Count> ids{};
    for (std::size_t index = 0; index < Count; ++index)
        ids[index] = static_cast<TileId>(First + index);
    return ids;
}();

constexpr Autotile roads{.first = first_road,
                         .joining = Joining::blob,
                         .also = ids_from<first_bridge, sheet::bridges.frames>};
constexpr Autotile bridges{.first = first_bridge,
                           .also = ids_from<first_road, sheet::roads.frames>};
constexpr Autotile walls{.first = first_wall};

void add_strip(TileSet& set, const sheet::Strip& strip, TileInfo model = {}) {
    model.texture = assets::sprites;
    for (int frame = 0; frame < strip.frames; ++frame) {
        model.region = strip[frame];
        set.add(model);
    }
}

TileFrame frame_of(int tile, float seconds) {
    return {static_cast<TileId>(tile), seconds};
}

void animate_water(TileSet& set) {
    for (int border = 0; border < sheet::wet_borders; ++border)
        for (int tile = 0; tile < sheet::tiles_of_border; ++tile) {
            const auto id = [&](int ripple) {
                return first_ground + sheet::ground_frame(border, 0, 0, ripple) + tile;
            };
            for (int ripple = 0; ripple < sheet::ripples; ++ripple)
                set.tiles[id(0)].animation.push_back(frame_of(id(ripple), 0.42F));
        }
}

void add_trees(TileSet& set) {
    for (int stance = 0; stance < stances; ++stance) {
        const int first = static_cast<int>(set.tiles.size());
        add_strip(set, sheet::trees, {.offset = Vec2{-8, -2} + shifts.at(stance), .stands = true});
        for (int upright = first; upright < first + sheet::species; ++upright)
            set.tiles[upright].animation = {
                frame_of(upright, 1.1F + 0.23F * static_cast<float>(stance)),
                frame_of(upright + sheet::species, 0.8F)};
    }
}

/// A number for each cell, in which the eye finds no pattern.
int scatter(IVec2 cell, int count) {
    const auto mixed = static_cast<std::uint32_t>(cell.x * 7919 + cell.y * 104'729);
    return static_cast<int>((((mixed * mixed) ^ (mixed >> 7)) * 0x9e3779b1U >> 16) % count);
}

int ground_tile(const Land& land, IVec2 cell) {
    std::array<int, 4> levels{};
    for (int corner = 0; corner < 4; ++corner)
        levels.at(corner) = static_cast<int>(land.at(cell + quarter_offset(corner)).ground);
    const int border = std::min(std::ranges::min(levels), sheet::borders - 1);
    int corners = 0;
    for (int corner = 0; corner < 4; ++corner)
        corners |= levels.at(corner) > border ? 1 << corner : 0;
    return first_ground +
           sheet::ground_frame(border, corners, scatter(cell, sheet::ground_variants));
}

int floor_tile(Plot plot, IVec2 cell) {
    if (plot.cover == Cover::trinket)
        return first_trinket + scatter(cell, stances) * sheet::trinkets.frames + plot.look;
    if (plot.cover == Cover::road || plot.cover == Cover::hearth)
        return plot.is_wet() ? first_bridge : first_road;
    return 0;
}

int standing_tile(Plot plot, IVec2 cell) {
    if (plot.is_building() && plot.stock != main_quarter) return 0;
    const int bush = first_bush + scatter(cell, stances) * sheet::bushes.frames + plot.look;
    switch (plot.cover) {
    case Cover::shade_tree:
    case Cover::tree: return first_tree + scatter(cell, stances) * sheet::trees.frames + plot.look;
    case Cover::stump: return stump;
    case Cover::sapling: return sapling;
    case Cover::bush: return bush;
    case Cover::bare_bush: return bush + 2;
    case Cover::lamp: return lamp;
    case Cover::rock: return first_rock + plot.look;
    case Cover::wall: return first_wall;
    case Cover::hut: return first_hut + plot.look;
    case Cover::store: return store;
    case Cover::hearth: return first_hearth;
    default: return 0;
    }
}

}  // namespace

TileSet make_tile_set() {
    TileSet set;
    for (const sheet::Strip& strip : {sheet::ground, sheet::roads, sheet::bridges})
        add_strip(set, strip);
    for (const Vec2 shift : shifts) add_strip(set, sheet::trinkets, {.offset = shift});
    add_strip(set, sheet::walls, {.stands = true, .solid = SolidCell::wall()});
    add_strip(set, sheet::rocks, {.offset = {-4, 1}, .stands = true});
    for (const Vec2 shift : shifts)
        add_strip(set, sheet::bushes, {.offset = shift - 2.0F, .stands = true});
    for (const sheet::Strip& strip : {sheet::stump, sheet::sapling})
        add_strip(set, strip, {.offset = {-2, -2}, .stands = true});
    add_strip(set, sheet::lamp, {.offset = {2, -4}, .stands = true});
    for (const sheet::Strip& strip : {sheet::huts, sheet::store})
        add_strip(set, strip, {.offset = {-4, 1}, .stands = true});
    add_strip(set, sheet::hearth, {.offset = {0, -4}, .stands = true});
    add_trees(set);

    animate_water(set);
    for (int frame = 0; frame < sheet::hearth.frames; ++frame)
        set.tiles[first_hearth].animation.push_back(frame_of(first_hearth + frame, 0.11F));
    return set;
}

TileId tile_for(Storey storey, const Land& land, IVec2 cell) {
    if (storey == Storey::ground) return static_cast<TileId>(ground_tile(land, cell));
    const Plot plot = land.plots[cell];
    return static_cast<TileId>(storey == Storey::floor ? floor_tile(plot, cell)
                                                       : standing_tile(plot, cell));
}

void join_tiles(Storey storey, TileGrid& grid, IRect area) {
    if (storey == Storey::standing) walls.update(grid, area);
    if (storey != Storey::floor) return;
    roads.update(grid, area);
    bridges.update(grid, area);
}

}  // namespace colony
