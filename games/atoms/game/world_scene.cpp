#include "assets.hpp"
#include "game/state.hpp"
#include "game/systems.hpp"

#include <loam/sand/sand_world.hpp>
#include <loam/sand_draw/sand_view.hpp>

namespace atoms {

using namespace loam;

void world_scene(Scene& scene, const Start& start) {
    const IVec2 size =
        start.from_level ? scene.service<const LoadedLevel>().sand.bounds().size : start.size;
    scene.use(SandWorld{.size = size, .materials = assets::atoms});
    scene.use(SandView{});
    scene.insert_resource(Mode{.sandbox = start.in_sandbox});
    Run& run = scene.insert_resource(Run{.start = start});
    if (!start.seed) run.start.seed = scene.random().bits();

    add_arrival(scene);
    if (start.rules_only) {
        scene.spawn(Camera{.size = size, .position = Vec2(size) / 2.0F});
        return;
    }

    scene.use(SandFocus{});
    add_player(scene);
    add_items(scene);
    add_fate(scene);
    add_following_camera(scene);
    add_bot(scene);

    add_figures(scene);
    add_effects(scene);
    add_hud(scene);
    add_dialogs(scene);
    add_sandbox(scene);
}

}  // namespace atoms
