// Which menu is open, and where each choice leads.

#include "game/actions.hpp"
#include "game/systems.hpp"

namespace descent {

using namespace loam;

namespace {

/// Long enough that a button which was being hammered chooses nothing.
constexpr int steps_before_menu = 60;

void choose_menu(EventReader<Resume> resumes, const Input& input, const Expedition& expedition,
                 const Scenes& scenes, Session& session, Time& time) {
    if (is_playing(session) && input[actions::menu].pressed) session.menu = Menu::pause;
    if (session.menu == Menu::pause && !resumes.empty()) session.menu = Menu::none;
    if (session.steps_since_end >= steps_before_menu && !expedition.room)
        session.menu = session.fate == Fate::descended ? Menu::boons : Menu::summary;
    if (scenes.switching()) session.menu = Menu::none;

    time.paused = session.menu == Menu::pause;
    time.scale = session.fate == Fate::dead && session.menu == Menu::none ? 0.5F : 1;
}

void go_deeper(EventReader<TakeBoon> choices, const Expedition& expedition, const Floor& floor,
               const Content& content, Session& session, Scenes& scenes) {
    for (const TakeBoon taken : choices) {
        if (session.menu != Menu::boons || taken.choice < 0 ||
            taken.choice >= std::ssize(session.offer))
            continue;
        Result<Floor> below = generate_floor(content.project, floor.depth + 1, expedition.seed);
        if (!below) {
            log_warning("the way down ends: {}", below.error().message);
            session.fate = Fate::won;
            return;
        }
        Arrival arrival{expedition, std::move(*below)};
        ++arrival.expedition.boons.at(static_cast<std::size_t>(session.offer.at(taken.choice)));
        scenes.go(floor_scene_name, arrival, Transition::fade(0.35F));
        return;
    }
}

void start_over(EventReader<SetOut> restarts, EventReader<GoToTitle> leavings,
                const Expedition& expedition, const Content& content, Random& random,
                Scenes& scenes) {
    if (restarts.empty() && leavings.empty()) return;
    Expedition plan = expedition;
    plan.seed = random.bits();
    if (restarts.empty())
        scenes.go(title_scene_name, plan, Transition::fade());
    else
        begin_expedition(plan, content, scenes);
}

/// A room that cannot be furnished is passed over. `--rooms` has named it at the start.
void turn_page(const Input& input, const Session& session, const Expedition& expedition,
               const Content& content, Scenes& scenes) {
    const bool backward = input[actions::previous_room].pressed;
    const bool onward =
        input[actions::next_room].pressed || session.steps_since_end >= steps_before_menu;
    if ((!backward && !onward) || scenes.switching()) return;

    const auto rooms = static_cast<int>(content.project.rooms.size());
    Expedition plan = expedition;
    for (int tried = 0; tried < rooms; ++tried) {
        plan.room = (*plan.room + (backward ? rooms - 1 : 1)) % rooms;
        if (const Result<Arrival> arrival = set_out(plan, content))
            return scenes.go(floor_scene_name, *arrival, Transition::fade(0.12F));
    }
}

/// CommandLine::finish says why.
void end_run(const Session& session, const Expedition& expedition, Cues& cues) {
    const bool settled =
        expedition.goal && session.steps_since_end > 0 &&
        (session.fate != Fate::descended || std::ssize(expedition.records) >= *expedition.goal);
    if (settled) cues.emit(Quit{});
}

}  // namespace

void begin_expedition(const Expedition& plan, const Content& content, Scenes& scenes) {
    if (const Result<Arrival> arrival = set_out(plan, content))
        scenes.go(floor_scene_name, *arrival, Transition::fade(0.35F));
    else
        log_error("{}", arrival.error().message);
}

void add_session(Scene& scene) {
    scene.insert_resource(Session{});
    scene.add_system<go_deeper>().unscaled();
    scene.add_system<start_over>().unscaled();
    if (scene.world().resource<Expedition>().room) scene.add_system<turn_page>().unscaled();
    scene.add_system<choose_menu>().unscaled();
    scene.add_system<end_run>().unscaled();
}

}  // namespace descent
