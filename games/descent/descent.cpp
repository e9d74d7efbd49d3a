#include "descent.hpp"

#include "assets.hpp"
#include "game/actions.hpp"
#include "game/systems.hpp"

#include <loam/console/console.hpp>
#include <loam/devtools/devtools.hpp>
#include <loam/menus/menus.hpp>

namespace descent {

using namespace loam;

namespace {

SaveMetadata describe_save(const World& world) {
    const auto* const session = world.find_resource<Session>();
    if (session == nullptr) return {.caption = "At the title", .seconds_played = 0};
    const auto& expedition = world.resource<Expedition>();
    // A floor that has ended is among the records.
    double seconds = session->steps_since_end > 0 ? 0 : world.resource<Time>().seconds();
    for (const FloorRecord& record : expedition.records)
        seconds += static_cast<double>(record.steps) / ticks_per_second;
    return {.caption = format_text("Depth {}  ·  level {}", world.resource<Floor>().depth,
                                   expedition.level),
            .seconds_played = seconds};
}

}  // namespace

Game describe_game(CommandLine& line) {
    return {
        .title = game_title,
        .description = "Lead three fighters down through the floors of a project.",
        .scenes = {{title_scene_name, title_scene}, {floor_scene_name, floor_scene}},
        .actions = actions::all(),
        .graphics = {.filter = Filter::sharp},
        .plugins =
            {menus({.skin = assets::descent, .least_room = {700, 420}, .most_room = {1280, 720}},
                   {.moved = assets::sounds::click, .pressed = assets::sounds::switch_hero}),
             console(), devtools(), floor_lines()},
        .options = line.options(),
        .prepare = [&](Launch& launch) { return line.prepare(launch); },
        .finish = [&](const Simulation& simulation) { return line.finish(simulation); },
        .holds_work =
            [](const World& world) {
                const auto* session = world.find_resource<Session>();
                return session != nullptr &&
                       (session->fate == Fate::open || session->fate == Fate::descended);
            },
        .save_metadata = describe_save};
}

}  // namespace descent
