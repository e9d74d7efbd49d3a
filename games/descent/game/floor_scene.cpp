#include "assets.hpp"
#include "game/systems.hpp"

namespace descent {

using namespace loam;

namespace {

void set_up_floor(Scene& scene, const Arrival& arrival, const Content& content) {
    follow_project_changes(scene);
    scene.insert_resource(content.project.manifest.projection);
    scene.insert_resource(arrival.expedition);
    scene.insert_resource(arrival.floor);
    scene.insert_resource(Soundtrack{.music = assets::music::delve, .volume = 0.7F});
    populate(scene, arrival, content);
    for (const std::string& note : arrival.floor.notes)
        log_info("floor {}: {}", arrival.floor.depth, note);

    add_sight(scene);
    add_routes(scene);
    add_squad(scene);
    add_monsters(scene);
    add_weapons(scene);
    add_harm(scene);
    add_motion(scene);
    add_evacuation(scene);
    add_session(scene);
    add_loot(scene);
    add_bot(scene);

    add_scenery(scene);
    add_tiles(scene);
    add_figures(scene);
    add_effects(scene);
    add_hud(scene);
    add_minimap(scene);
    add_dialogs(scene);
}

}  // namespace

Result<> floor_scene(Scene& scene, const Arrival& arrival) {
    const auto& content = scene.service<const Content>();
    if (!arrival.expedition.squad.empty()) {
        set_up_floor(scene, arrival, content);
        return {};
    }
    const Expedition plan{.seed = scene.random().bits(),
                          .first_depth = content.project.manifest.start_depth};
    return set_out(plan, content).map([&](const Arrival& first) {
        set_up_floor(scene, first, content);
    });
}

}  // namespace descent
