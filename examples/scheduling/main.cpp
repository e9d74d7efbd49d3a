// Stages, order, sets, conditions, intervals and a parallel system, shown by a fountain.

#include <loam/console/console.hpp>
#include <loam/devtools/devtools.hpp>
#include <loam/loam.hpp>

using namespace loam;

constexpr Button tap{"tap", Key::space};
constexpr Button heavy{"heavy", Key::g};
constexpr Vec2 spout{165, 110};
constexpr float pool = 130;

struct Drop {
    Vec2 velocity{};
};
struct Valve {
    bool open = true;
};

// Taking the Schedule lets a system switch others, and makes it run alone.
void read_keys(const Input& input, Valve& valve, Schedule& schedule) {
    if (input[tap].pressed) valve.open = !valve.open;
    const SystemHandle gravity = schedule.find("fall");
    if (input[heavy].pressed) gravity.set_enabled(!gravity.enabled());
}

bool is_open(const Valve& valve) {
    return valve.open;
}

void spray(Commands& commands, Random& random) {
    for (int i = 0; i < 30; ++i) {
        const Vec2 heading = direction(-pi / 2 + random.real(-0.22F, 0.22F));
        const Color tint = lerp(rgb(0x2f6f9f), rgb(0x9fdcf0), random.unit());
        commands.spawn(Transform{spout}, Drop{heading * random.real(170, 280)},
                       Sprite{.size = {2, 2}, .tint = tint, .blend = Blend::additive});
    }
}

void fall(Each<Drop> drop) {
    drop->velocity.y += 160 * Time::dt;
}

void blow(Each<Drop> drop, const Time& time) {
    drop->velocity.x += 16 * loam::sin(static_cast<float>(time.seconds())) * Time::dt;
}

void fly(Each<Transform, const Drop> each) {
    auto [transform, drop] = *each;
    transform.position += drop.velocity * Time::dt;
}

void drain(Query<Entity, const Transform, With<Drop>> drops, Commands& commands) {
    for (auto [drop, transform] : drops)
        if (transform.position.y > pool || transform.position.y < -200) commands.destroy(drop);
}

/// The schedule as text. It is a service, because what a tool shows is no part of the game.
struct Listing {
    std::string text;
};

void list_systems(const Input& input, const Time& time, Schedule& schedule, Listing& listing) {
    if (time.tick == 0 || input[heavy].pressed) listing.text = schedule.to_text();
}

void draw_scenery(const Listing& listing, const Draw& draw) {
    const Draw front = draw.at_depth(1);
    front.rect({{spout.x - 5, spout.y}, {10, 24}}, rgb(0xb9a88f), {.corner_radius = 3});
    front.rect({{10, pool}, {300, 22}}, rgb(0x8d7b68), {.corner_radius = 6});

    const Draw hud = draw.on(layers::hud);
    hud.text(listing.text, {20, 20}, {.size = 11, .color = rgb(0xfff4d8)});
    hud.text("Space: the valve     G: gravity", {20, 330}, {.size = 11, .color = rgb(0xefbf55)});
}

void fountain(Scene& scene) {
    scene.spawn(Camera{.size = {640, 360}, .background = rgb(0x1d2233)});
    scene.insert_resource(Valve{});

    // The order of adding only settles what nothing else does.
    scene.add_system<fly>().after("forces").parallel();
    scene.add_system<fall>().in_set("forces");
    scene.add_system<blow>().in_set("forces");
    scene.add_system<spray>().every(0.03).run_if<is_open>().order(-1);
    scene.add_system<read_keys>().in(Stage::pre_update);
    scene.add_system<drain>().in(Stage::cleanup);
    scene.add_system<list_systems>().in(Stage::cleanup);
    scene.add_system<draw_scenery>().in(Stage::draw);
}

int main(int argc, char** argv) {
    Listing listing;
    const auto prepare = [&](Launch& launch) -> Result<> {
        launch.simulation.provide(listing);
        return {};
    };
    return run({.title = "Scheduling",
                .scenes = {{"fountain", fountain}},
                .actions = {tap, heavy},
                .plugins = {console(), devtools()},
                .prepare = prepare},
               argc, argv);
}
