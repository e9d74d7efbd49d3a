// The one scene, and what concerns a whole game: its menus, its speed and its milestones.

#include "assets.hpp"
#include "game/actions.hpp"
#include "game/systems.hpp"

namespace colony {

using namespace loam;

namespace {

constexpr int hurried_steps = 3;

void steer_session(Session& session, Time& time, Scenes& scenes, const Input& input,
                   EventReader<SetMenu> menus, EventReader<ToggleHurry> hurries,
                   EventReader<NewIsland> restarts) {
    const bool plays = session.menu == Menu::none;
    if (plays && input[actions::menu].pressed) session.menu = Menu::pause;
    for (const SetMenu& order : menus) session.menu = order.menu;
    time.paused = session.menu == Menu::pause;

    if ((plays && input[actions::hurry].pressed) || !hurries.empty())
        time.scale = time.scale > 1 ? 1 : hurried_steps;

    if (restarts.empty()) return;
    Founding next = session.founding;
    next.shows_title = session.menu == Menu::title;
    scenes.go("island", next, Transition::fade());
}

void reach_milestones(Chronicle& chronicle, Stock& stock, const Time& time, Cues& cues) {
    if (chronicle.milestones >= std::ssize(milestones())) return;
    const Milestone& next = milestones()[chronicle.milestones];
    if (chronicle[next.deed] < next.count) return;
    ++chronicle.milestones;
    chronicle.last_milestone_step = time.step;
    stock.wood += next.reward;
    cues.play(assets::sounds::milestone);
}

}  // namespace

std::span<const Milestone> milestones() {
    static constexpr auto all = std::to_array<Milestone>({
        {"Pave a busy trail with road", Deed::roads, 15, 1000},
        {"Turn a stream with a wall", Deed::walls, 12, 1500},
        {"Build a store near the woods", Deed::stores, 1, 1500},
        {"Light lamps for the night", Deed::lamps, 4, 2000},
        {"Build huts for the young", Deed::huts, 5, 4000},
        {"Welcome the newborn", Deed::births, 1000, 6000},
        {"Dot the island with stores", Deed::stores, 10, 10'000},
        {"Make room for a new generation", Deed::births, 5000, 20'000},
    });
    return all;
}

void island_scene(Scene& scene, const Founding& founding) {
    scene.insert_resource(Session{founding, founding.shows_title ? Menu::title : Menu::none});
    scene.add_system<steer_session>().unscaled();
    add_founding(scene);
    add_viewpoint(scene);
    add_building(scene);
    add_routes(scene);
    add_walking(scene);
    add_work(scene);
    scene.add_system<reach_milestones>();
    add_scenery(scene);
    add_sky(scene);
    add_bot(scene);

    add_overview(scene);
    add_figures(scene);
    add_markers(scene);
    add_hud(scene);
    add_dialogs(scene);
}

}  // namespace colony
