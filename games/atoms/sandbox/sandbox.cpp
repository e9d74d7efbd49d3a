// Entering and leaving the sandbox, its clock, its heat view, and the arrival of a level.

#include "game/state.hpp"
#include "sandbox/controls.hpp"
#include "sandbox/workbench.hpp"

#include <loam/rubble/piece.hpp>
#include <loam/sand_draw/sand_view.hpp>

namespace atoms {

using namespace loam;
using namespace sandbox;

namespace {

void switch_mode(EventReader<SwitchMode> switches, const Input& input, Mode& mode, Workbench& bench,
                 Time& time) {
    if (!is_toggled(switches, input[controls::switch_mode].pressed)) return;
    mode.sandbox = !mode.sandbox;
    bench.paused = time.paused = false;
}

void open_level(EventReader<OpenLevel> levels, EventReader<LevelSaved> saves, Sand& sand,
                Workbench& bench, Mode& mode, World& world) {
    if (!saves.empty()) bench.edited = false;
    for (OpenLevel level : levels) {
        // First, since a body takes its cells with it, and the level may have others there.
        for (const Entity body : world.query<Entity, AnyOf<SandBody, Piece>>()) world.destroy(body);
        sand = std::move(level.sand);
        mode.sandbox = true;
        bench.edited = false;
        bench.stroke.reset();
        world.send(WorldReplaced{std::move(level.layout)});
    }
}

void keep_time(EventReader<TogglePause> pauses, EventReader<StepOnce> steps, const Input& input,
               const Mode& mode, const Run& run, Workbench& bench, Time& time) {
    if (!mode.sandbox) return;
    if (is_toggled(pauses, input[controls::pause].pressed)) bench.paused = !bench.paused;
    const bool takes_a_step = !steps.empty() || input[controls::step].pressed;
    if (takes_a_step) bench.paused = true;
    time.paused = run.menu_open || (bench.paused && !takes_a_step);
}

void choose_view(EventReader<ToggleHeat> toggles, const Input& input, const Mode& mode,
                 Workbench& bench, SandView& view) {
    if (mode.sandbox && is_toggled(toggles, input[controls::heat].pressed))
        bench.heat_view = !bench.heat_view;
    view.heat = mode.sandbox && bench.heat_view;
}

}  // namespace

void add_sandbox(Scene& scene) {
    scene.insert_resource(Workbench{});
    scene.add_system<switch_mode>().unscaled();
    scene.add_system<open_level>().unscaled();
    add_brush(scene);
    add_viewpoint(scene);
    scene.add_system<keep_time>().unscaled();
    scene.add_system<choose_view>().unscaled();
    add_panels(scene);
    add_palette(scene);
}

std::vector<Action> sandbox_actions() {
    return controls::all();
}

}  // namespace atoms
