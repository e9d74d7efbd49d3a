#include "assets.hpp"
#include "game/state.hpp"
#include "game/systems.hpp"

#include <loam/rubble/rubble.hpp>
#include <loam/sand/sand_world.hpp>
#include <loam/sand_draw/sand_view.hpp>

namespace atoms {

using namespace loam;

void world_scene(Scene& scene, const Start& start) {
    const LoadedLevel* level = start.from_level ? &scene.service<const LoadedLevel>() : nullptr;
    const IVec2 size = level != nullptr ? level->sand.bounds().size : start.size;
    const bool has_own_materials = level != nullptr && level->has_own_materials;
    scene.use(SandWorld{.size = size,
                        .materials = has_own_materials ? Handle<Materials>{} : assets::atoms});
    scene.use(Rubble{});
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
    add_tools(scene);
    add_creatures(scene);
    add_carts(scene);
    add_icicles(scene);
    add_impacts(scene);
    add_weaknesses(scene);
    add_fate(scene);
    add_following_camera(scene);
    add_bot(scene);

    add_figures(scene);
    add_creature_figures(scene);
    add_effects(scene);
    add_hud(scene);
    add_dialogs(scene);
    add_sandbox(scene);
}

}  // namespace atoms
