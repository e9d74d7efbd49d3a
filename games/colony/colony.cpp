// The game as App sees it: its options, its console commands and what lies over it.

#include "colony.hpp"

#include "assets.hpp"
#include "game/actions.hpp"
#include "game/systems.hpp"
#include "menus/minimap.hpp"
#include "view/names.hpp"

#include <loam/console/console.hpp>
#include <loam/devtools/devtools.hpp>
#include <loam/menus/menus.hpp>

namespace colony {

using namespace loam;

namespace {

constexpr int land_step = 64;

std::string census(const World& world) {
    std::string text;
    const std::vector<Village>& villages = world.resource<Villages>().all;
    for (std::size_t index = 0; index < villages.size(); ++index)
        text += format_text("{} at {} {}: {} settlers, {} beds\n", village_names.at(index),
                            villages[index].hearth.x, villages[index].hearth.y,
                            villages[index].people, villages[index].beds);
    const Stock& stock = world.resource<Stock>();
    return text + format_text("{} food, {} wood, {} born", stock.food, stock.wood,
                              world.resource<Chronicle>()[Deed::births]);
}

std::vector<ConsoleCommand> console_commands() {
    return {
        {"census", "lists the villages and what is in store",
         [](const World& world) { return census(world); }},
        {"goto x y", "looks at a cell", [](int x, int y) { return LookAt{middle_of({x, y})}; }},
        {"zoom levels", "zooms in, or out if negative",
         [](std::int16_t levels) { return Zoom{levels}; }},
        {"hour hour", "sets the time of day",
         [](float hour) -> Result<SetHour> {
             if (hour < 0 || hour >= 24) return fail("the hour must be at least 0 and below 24");
             return SetHour{hour};
         }},
        {"weather kind", "changes the weather at once",
         [](Weather kind) { return SetWeather{kind}; }},
        {"grant wood food", "adds to the stores",
         [](int wood, std::optional<int> food) {
             return Grant{{.food = food.value_or(0), .wood = wood}};
         }},
        {"welcome settlers", "brings newcomers to the village nearest to the view",
         [](int settlers) -> Result<Welcome> {
             if (settlers < 1) return fail("the newcomers must be at least 1");
             return Welcome{settlers};
         }},
    };
}

SaveMetadata describe_save(const World& world) {
    return {.caption = format_text("Day {}  ·  {} settlers", world.resource<Sky>().day,
                                   world.resource<Villages>().people()),
            .seconds_played = world.resource<Time>().seconds()};
}

Result<> prepare(RunContext& context, Launch& launch) {
    if (context.founding.side % land_step != 0)
        return launch.bad_flag("--land must be a multiple of {}, not {}", land_step,
                               context.founding.side);
    launch.assets.add(island_tiles, make_tile_set());
    launch.simulation.provide(context.routes);
    launch.simulation.provide(context.crowd);
    launch.simulation.provide(context.overview);
    Founding founding = context.founding;
    founding.shows_title = !context.skips_title;
    launch.start_with("island", founding);
    return {};
}

}  // namespace

Game describe_game(RunContext& context) {
    return {.title = "Colony",
            .description = "Thousands of settlers find their own way. You build the roads.",
            .scenes = {{"island", island_scene}},
            .actions = actions::all(),
            .graphics = {.filter = Filter::sharp},
            .plugins = {menus({.skin = assets::island, .least_room = {1010, 480}},
                              {.moved = assets::sounds::tick, .pressed = assets::sounds::choose}),
                        minimap_pointer(), console(), devtools()},
            .commands = console_commands(),
            .options = {{.name = "--land",
                         .value = &context.founding.side,
                         .help = "the cells along the land's side, a multiple of 64",
                         .least = least_land_side,
                         .most = 512,
                         .start_only = true},
                        {.name = "--settlers",
                         .value = &context.founding.settlers,
                         .help = "how many there are at first",
                         .least = 0,
                         .most = most_settlers,
                         .start_only = true},
                        {.name = "--play",
                         .value = &context.skips_title,
                         .help = "start without the title",
                         .start_only = true}},
            .prepare = [&](Launch& launch) { return prepare(context, launch); },
            .holds_work =
                [](const World& world) { return world.resource<Session>().menu != Menu::title; },
            .save_metadata = describe_save};
}

}  // namespace colony
