// A world begins: its cells, the player, the things to find, and the exit.

#include "game/creatures.hpp"
#include "game/state.hpp"
#include "game/systems.hpp"
#include "world/generator.hpp"

#include <loam/core/log.hpp>
#include <loam/sand/sand_tools.hpp>
#include <loam/sand_draw/sand_view.hpp>

#include <algorithm>

namespace atoms {

using namespace loam;

namespace {

void spawn_player(Commands& commands, const SandCluster& cells) {
    commands.spawn(Transform{center_of(cells.middle)}, Player{},
                   SandBody{.shape = cells.shape, .step_height = 4},
                   SandWalker{.gait = {.speed = 84, .jump_speed = 186, .swim_speed = 56},
                              .health = full_health},
                   SandLamp{.color = rgb(0xffeab8).faded(0.6F)});
}

void spawn_exit(Commands& commands, IVec2 cell) {
    commands.spawn(Transform{cell}, Exit{}, SandLamp{.color = rgb(0x8fe8ff)});
}

void spawn_layout(Commands& commands, Route& route, const Layout& layout) {
    route.points = layout.route;
    if (layout.exit) spawn_exit(commands, *layout.exit);
    for (const auto& [cell, pickup] : layout.pickups) commands.spawn(Transform{cell}, pickup);
    for (const PlacedCreature& creature : layout.creatures) spawn_creature(commands, creature);
    for (const IVec2 cell : layout.carts) commands.spawn(Transform{cell}, ParkedCart{});
    for (const auto& [cell, sign] : layout.signs) commands.spawn(Transform{cell}, sign);
}

std::optional<SandCluster> round_player(std::optional<IVec2> middle) {
    if (!middle) return {};
    return SandCluster{.middle = *middle, .shape = SandShape::round(2 * player_radius + 1)};
}

std::optional<SandCluster> player_in(const Sand& sand, const Layout& layout) {
    if (sand.count(materials::player) == 0) return round_player(layout.start);
    const Result<SandCluster> cells = find_cluster(sand);
    if (cells) return *cells;
    log_warning("the level has no player: {}", cells.error().message);
    return {};
}

/// The sky ends a little below where most of the ground begins.
float horizon_of(const Sand& sand) {
    const Vec2 size = sand.bounds().size;
    const MaterialSet ground = solid_materials(sand.materials());
    std::array<float, 31> depths{};
    for (std::size_t index = 0; index < depths.size(); ++index) {
        const float x = size.x * (static_cast<float>(index) + 0.5F) / depths.size();
        const std::optional<SandHit> hit = cast_ray(sand, {x, 0}, {x, size.y}, ground);
        depths.at(index) = hit ? hit->distance : size.y;
    }
    std::ranges::stable_sort(depths);
    return depths[depths.size() * 7 / 8] + 16;
}

void scatter_pickups(Commands& commands, const Sand& sand, const Route& route, Random& random) {
    static constexpr auto kinds = std::to_array<Pickup>(
        {{Item::oil}, {Item::bomb}, {Item::water}, {}, {Item::fire}, {Item::bomb}, {}});
    std::size_t count = 0;
    const auto place = [&](Vec2 floor) {
        const Vec2 spot = floor - Vec2{0, 9};
        const bool is_on_ground =
            !sand.materials()[sand.material_at(cell_at(floor + Vec2{0, 1}))].is_fluid();
        if (is_on_ground && sand.material_at(cell_at(spot)) == materials::air)
            commands.spawn(Transform{spot}, kinds.at(count++ % kinds.size()));
    };
    for (std::size_t index = 70; index + 8 < route.points.size(); index += 96)
        place(route.points[index]);

    // And some for those who stray.
    const Rect world{{}, sand.bounds().size};
    const MaterialSet ground = solid_materials(sand.materials());
    for (int tries = static_cast<int>(world.size.x * world.size.y / 70'000); tries > 0; --tries) {
        const Vec2 from = random.point_in(world);
        const std::optional<SandHit> hit = cast_ray(sand, from, from + Vec2{0, 150}, ground);
        if (hit && hit->distance > 0 && sand.materials()[hit->material].flammability == 0)
            place(hit->point);
    }
}

void begin(Sand& sand, Route& route, SandView& view, const Run& run, const LoadedLevel* level,
           Commands& commands) {
    const std::uint64_t seed = run.start.seed.value_or(0);
    if (run.start.from_level)
        sand = level->sand;
    else
        spawn_layout(commands, route, generate_world(sand, seed));
    view.horizon = horizon_of(sand);

    if (run.start.from_level) {
        if (const std::optional<SandCluster> cells = player_in(sand, level->layout))
            spawn_player(commands, *cells);
        return spawn_layout(commands, route, level->layout);
    }
    spawn_player(commands, *round_player(route_start(route)));
    Random random(seed, "pickups");
    scatter_pickups(commands, sand, route, random);
}

void begin_anew(EventReader<WorldReplaced> replacements, Query<Entity, With<Transform>> things,
                const Sand& sand, Route& route, SandView& view, Run& run, Commands& commands) {
    if (replacements.empty()) return;
    // Of two levels that arrive in one tick, the Sand is the later one's.
    std::optional<Layout> layout;
    for (const WorldReplaced& replacement : replacements)
        if (!replacement.only_player) layout = replacement.layout;
    if (layout)
        for (const Entity thing : things) commands.destroy(thing);
    view.horizon = horizon_of(sand);
    run = {.start = run.start,
           .home = player_in(sand, layout.value_or(Layout{})),
           .menu_open = run.menu_open};
    if (run.home) spawn_player(commands, *run.home);
    if (layout) spawn_layout(commands, route, *layout);
}

void restart(EventReader<Restart> orders, Query<Entity, With<Player>> players, Run& run,
             Scenes& scenes, Commands& commands) {
    if (orders.empty()) return;
    Start start = run.start;
    start.in_sandbox = false;
    for (const Restart order : orders)
        if (order.new_world) start = {.size = start.size};

    if (!run.home || !start.seed) return scenes.go(scene_name, start, Transition::fade());
    for (const Entity player : players) commands.destroy(player);
    spawn_player(commands, *run.home);
    run.outcome = Outcome::playing;
    run.steps_played = run.steps_since_end = 0;
}

}  // namespace

void add_arrival(Scene& scene) {
    scene.insert_resource(Route{});
    scene.add_system<begin>().in(Stage::startup);
    // After the sandbox's systems, and before the old player can put its cells into a new world.
    scene.add_system<begin_anew>().order(1000).unscaled();
    scene.add_system<restart>().unscaled();
}

}  // namespace atoms
