#include "atoms.hpp"

#include "assets.hpp"
#include "game/actions.hpp"
#include "game/contract.hpp"
#include "game/state.hpp"
#include "sandbox/workbench.hpp"
#include "view/rewind_effect.hpp"

#include <loam/console/console.hpp>
#include <loam/devtools/devtools.hpp>
#include <loam/menus/menus.hpp>
#include <loam/sand/sand_world.hpp>

namespace atoms {

using namespace loam;

namespace {

bool holds_strokes_or_a_run(const World& world) {
    const auto* bench = world.find_resource<sandbox::Workbench>();
    const Run& run = world.resource<Run>();
    return (bench != nullptr && bench->edited) ||
           (run.outcome == Outcome::playing && run.steps_played > 0);
}

SaveMetadata describe_save(const World& world) {
    if (world.resource<Mode>().sandbox) return {.caption = "In the sandbox"};
    const Run& run = world.resource<Run>();
    return {.caption =
                run.outcome == Outcome::playing ? "Looking for the way out" : "The run is over",
            .seconds_played = static_cast<double>(run.steps_played) / ticks_per_second};
}

}  // namespace

Game describe_game(CommandLine& command_line) {
    std::vector<Action> all_actions = actions::all();
    for (const Action& action : sandbox_actions()) all_actions.push_back(action);
    const MenuSounds sounds{.moved = assets::sounds::tick, .pressed = assets::sounds::pickup};
    return {.title = game_title,
            .description =
                "Bring down a world in which every pixel is an atom on the creatures in it.",
            .scenes = {{scene_name, world_scene}},
            .actions = std::move(all_actions),
            .rules = 3,
            .plugins = {menus({.skin = assets::cavern}, sounds), sandbox_plugin(), rewind_effect(),
                        console(), devtools()},
            .rewind = actions::rewind,
            .options = command_line.options(),
            .prepare = [&](Launch& launch) { return command_line.prepare(launch); },
            .finish = [&](const Simulation& last) { return command_line.finish(last); },
            .holds_work = holds_strokes_or_a_run,
            .save_metadata = describe_save};
}

}  // namespace atoms
