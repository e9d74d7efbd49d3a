#include "sokoban.hpp"

#include "assets.hpp"
#include "game/actions.hpp"
#include "game/scenes.hpp"
#include "game/systems.hpp"
#include "menus/discard_prompt.hpp"
#include "player_files.hpp"

#include <loam/app/app.hpp>
#include <loam/console/console.hpp>
#include <loam/devtools/devtools.hpp>
#include <loam/menus/menus.hpp>

namespace sokoban {

using namespace loam;

namespace {

// `prepare` chooses the opening page by a command. This gets it obeyed before anything is drawn.
std::unique_ptr<Plugin> tick_at_once(App& app, const Launch& /*launch*/) {
    app.pacer().step();
    return nullptr;
}

}  // namespace

Game describe_game(CommandLine& command_line) {
    // Except on a phone, it is always about as tall as `camera_for` expects.
    const UiOptions look{.skin = assets::garden, .least_room = {420, 480}, .most_room = {900, 540}};
    const MenuSounds sounds{.moved = assets::sounds::tick, .pressed = assets::sounds::choose};
    return {.title = "Sokoban",
            .description = "Push every crate onto a bed of soil.",
            .scenes = {{"level", level_scene}, {"title", title_scene}},
            .actions = actions::all(),
            .graphics = {.filter = Filter::sharp},
            .plugins = {menus(look, sounds), discard_prompt(), score_storage(), level_drops(),
                        tick_at_once, console(), devtools()},
            .options = command_line.options(),
            .prepare =
                [&](Launch& launch) {
                    add_particle_effects(launch.assets);
                    return command_line.prepare(launch);
                },
            .finish = [&](const Simulation& last) { return command_line.finish(last); },
            .holds_work = has_moves_to_lose,
            .take_over = take_over_scores};
}

}  // namespace sokoban
