#include "assets.hpp"
#include "game/actions.hpp"
#include "game/creatures.hpp"
#include "game/state.hpp"
#include "game/systems.hpp"

namespace atoms {

using namespace loam;

namespace {

void judge(Single<Entity, const SandWalker, const Transform, With<Player>> hero,
           Query<const Transform, With<Exit>> exits, Query<const Creature> creatures, Run& run,
           Commands& commands, Cues& cues) {
    const auto [entity, walker, transform] = *hero;
    ++run.steps_played;
    for (const Transform& exit : exits)
        if (creatures.empty() && distance(exit.position, transform.position) < 13)
            run.outcome = Outcome::escaped;
    if (walker.health <= 0) run.outcome = Outcome::dead;
    if (run.outcome == Outcome::playing) return;

    const bool is_dead = run.outcome == Outcome::dead;
    cues.play(is_dead ? assets::sounds::death : assets::sounds::victory);
    cues.emit(spray(transform.position, is_dead ? rgb(0x6fd65a) : rgb(0x8fe8ff), 70, 2.2F));
    commands.destroy(entity);
}

void count_aftermath(Run& run) {
    if (run.outcome != Outcome::playing) ++run.steps_since_end;
}

void work_menu(EventReader<SetMenu> orders, const Input& input, const Mode& mode, Run& run,
               Time& time) {
    bool open = run.menu_open != input[actions::menu].pressed;
    for (const SetMenu order : orders) open = order.open;
    run.menu_open = open;
    // The sandbox has a pause of its own, and has already had its say in this tick.
    time.paused = open || (mode.sandbox && time.paused);
}

}  // namespace

void add_fate(Scene& scene) {
    scene.add_system<judge>().run_if<is_playing>();
    scene.add_system<count_aftermath>();
    scene.add_system<work_menu>().order(1).unscaled();
}

}  // namespace atoms
