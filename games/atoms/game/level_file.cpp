#include "game/level_file.hpp"

#include "game/creatures.hpp"
#include "game/state.hpp"
#include "world/generator.hpp"

#include <loam/core/versioned_json.hpp>
#include <loam/sand/sand_tools.hpp>

#include <algorithm>

namespace atoms {

using namespace loam;

/// A level's notes. Places are measured from the exit, since an edit may move the whole picture.
struct LevelNotes {
    std::vector<IVec2> route;
    std::vector<PlacedSign> signs{};
};

namespace {

constexpr int notes_version = 2;

// Files hold these numbers. The items follow, in the order of Item.
constexpr int start_mark = 1;
constexpr int exit_mark = 2;
constexpr int heart_mark = 3;
constexpr int first_item_mark = 4;
constexpr int first_creature_mark = 11;  // In the order of Species.
constexpr int cart_mark = 14;
static_assert(first_item_mark + all_items.size() == first_creature_mark);

/// For a world whose player has no cells: not yet, or no longer.
std::optional<IVec2> place_to_start(const Simulation& simulation) {
    const World& world = simulation.world();
    for (const Transform& player : world.query<const Transform, With<Player>>())
        return cell_at(player.position);
    const Run& run = world.resource<Run>();
    if (run.outcome == Outcome::playing) return {};
    if (run.home) return run.home->middle;
    if (!run.start.from_level) return route_start(world.resource<Route>());

    const auto* level = simulation.services().find<const LoadedLevel>();
    if (level == nullptr) return {};
    const Result<SandCluster> cells = find_cluster(level->sand);
    return cells ? cells->middle : level->layout.start;
}

SandLevelExtras extras_of(const Simulation& simulation) {
    const Sand& sand = simulation.world().resource<Sand>();
    const Layout layout = layout_in(simulation.world());
    SandLevelExtras extras;
    const auto mark = [&](IVec2 cell, int kind) {
        while (std::ranges::count(extras.marks, cell, &SandMark::cell) > 0) --cell.y;
        if (sand.bounds().contains(cell)) extras.marks.push_back({cell, kind});
    };

    if (layout.exit) {
        mark(*layout.exit, exit_mark);
        LevelNotes notes{layout.route, layout.signs};
        for (PlacedSign& sign : notes.signs) sign.cell -= *layout.exit;
        for (IVec2& point : notes.route) point -= *layout.exit;
        if (!notes.route.empty()) extras.notes = to_versioned_json(notes, notes_version);
    }
    if (sand.count(materials::player) == 0)
        if (const std::optional<IVec2> start = place_to_start(simulation)) mark(*start, start_mark);
    for (const auto& [cell, species] : layout.creatures)
        mark(cell, first_creature_mark + static_cast<int>(species));
    for (const IVec2 cell : layout.carts) mark(cell, cart_mark);
    for (const auto& [cell, pickup] : layout.pickups)
        mark(cell, pickup.item ? first_item_mark + static_cast<int>(*pickup.item) : heart_mark);
    return extras;
}

void add_thing(Layout& layout, IVec2 cell, int kind) {
    if (kind == cart_mark)
        layout.carts.push_back(cell);
    else if (kind >= first_creature_mark)
        layout.creatures.push_back({cell, static_cast<Species>(kind - first_creature_mark)});
    else if (kind >= first_item_mark)
        layout.pickups.push_back({cell, {all_items.at(kind - first_item_mark)}});
    else if (kind == heart_mark)
        layout.pickups.push_back({cell});
}

Result<Layout> layout_of(const SandLevel& level, std::string_view path) {
    Layout layout;
    for (const auto& [cell, kind] : level.extras.marks) {
        if (kind > cart_mark)
            return fail("{}: the pixel ({}, {}) is a mark of kind {}; Atoms has the kinds 1 to {}",
                        path, cell.x, cell.y, kind, cart_mark);
        add_thing(layout, cell, kind);
        if (kind != start_mark && kind != exit_mark) continue;
        std::optional<IVec2>& place = kind == start_mark ? layout.start : layout.exit;
        if (place)
            return fail("{}: the pixels ({}, {}) and ({}, {}) both mark the {}; erase one", path,
                        place->x, place->y, cell.x, cell.y, kind == start_mark ? "start" : "exit");
        place = cell;
    }
    if (!layout.exit || level.extras.notes.empty()) return layout;

    const Result<LevelNotes> notes = from_versioned_json<LevelNotes>(
        level.extras.notes, format_text("{}, in its notes", path), notes_version);
    if (!notes) return fail(notes.error());
    // A route may pass outside the world, but not so far that sums overflow.
    const IRect reach = IRect{}.grown(1 << 24);
    for (const IVec2 point : notes->route)
        if (reach.contains(point)) layout.route.push_back(*layout.exit + point);
    for (const auto& [cell, sign] : notes->signs)
        if (reach.contains(cell) && reach.contains(sign.aim.value_or(IVec2{})))
            layout.signs.push_back({*layout.exit + cell, sign});
    return layout;
}

}  // namespace

Layout layout_in(const World& world) {
    Layout layout{.route = world.resource<Route>().points};
    for (const Transform& exit : world.query<const Transform, With<Exit>>())
        layout.exit = cell_at(exit.position);
    for (const auto [pickup, transform] : world.query<const Pickup, const Transform>())
        layout.pickups.push_back({cell_at(transform.position), pickup});
    // A level's player starts with the usual items, so the tools that it has found lie at its feet.
    for (const auto [player, transform] : world.query<const Player, const Transform>())
        for (const Item tool : std::span(all_items).subspan(first_tool))
            if (player.stock(tool) > 0)
                layout.pickups.push_back({cell_at(transform.position), {tool}});
    for (const auto [creature, transform] : world.query<const Creature, const Transform>())
        layout.creatures.push_back({cell_at(transform.position), creature.species});
    for (const Transform& cart : world.query<const Transform, With<ParkedCart>>())
        layout.carts.push_back(cell_at(cart.position));
    for (const auto [sign, transform] : world.query<const Sign, const Transform>())
        layout.signs.push_back({cell_at(transform.position), sign});
    return layout;
}

Result<LoadedLevel> load_level(std::string_view path, const SandLevelOptions& options) {
    Result<SandLevel> level = load_marked_sand_level(path, options);
    if (!level) return fail(level.error());
    return layout_of(*level, path).map([&](Layout&& layout) {
        return LoadedLevel{.sand = std::move(level->sand), .layout = std::move(layout)};
    });
}

Result<LoadedLevel> load_painting(std::string_view path, const SandLevelOptions& options) {
    return load_sand_painting(path, options).map([](Sand&& sand) {
        return LoadedLevel{.sand = std::move(sand)};
    });
}

Result<> save_level(std::string_view path, const Simulation& simulation) {
    return save_marked_sand_level(path, simulation.world().resource<Sand>(), extras_of(simulation));
}

}  // namespace atoms
