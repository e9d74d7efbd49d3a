// Parents and children, made from a data file, with a tag and a second camera.

#include "assets.hpp"

#include <loam/console/console.hpp>
#include <loam/devtools/devtools.hpp>
#include <loam/ecs/hierarchy.hpp>
#include <loam/loam.hpp>

using namespace loam;

constexpr Button switch_moons{"switch_moons", Key::space, PadButton::south};
constexpr Color faint = rgb(0x3d4468);

/// A line of assets/planets.json.
struct Planet {
    std::string name;
    float distance = 0;
    float year = 1;
    float radius = 1;
    Color color;
    int moons = 0;
};

struct Body {
    float radius = 0;
    Color color;
};
/// It turns about its parent, and so carries its children round.
struct Arm {
    float length = 0;
    float period = 1;
};
using Moon = Tag<"moon">;

Commands::Spawned add_satellite(Commands::Spawned parent, Arm arm, Body body, Random& random) {
    return parent.spawn_child(Transform{}, LocalTransform{.rotation = random.real(0, tau)}, arm)
        .spawn_child(Transform{}, LocalTransform{{arm.length, 0}}, body);
}

void build(const Assets& cache, Commands& commands, Random& random) {
    const auto sun = commands.spawn(Transform{}, Body{24, rgb(0xffcd75)});
    for (const Planet& planet : cache.data<std::vector<Planet>>(assets::planets)) {
        const auto added = add_satellite(sun, {planet.distance, planet.year},
                                         {planet.radius, planet.color}, random)
                               .add(Name{planet.name});
        for (int moon = 1; moon <= planet.moons; ++moon) {
            const float reach = planet.radius + 9 * static_cast<float>(moon);
            add_satellite(added, {reach, reach / 6}, {2.5F, rgb(0xfff4d8)}, random).add(Moon{});
        }
    }
}

// It writes only the arms. Loam places all that hangs on them.
void turn(Each<LocalTransform, const Arm> each) {
    auto [local, arm] = *each;
    local.rotation = glm::mod(local.rotation + tau * Time::dt / arm.period, tau);
}

// Switching an arm off takes its moon along.
void hide_moons(Query<const Parent, Optional<const Inactive>, With<Moon>, IncludeInactive> moons,
                const Input& input, Commands& commands) {
    if (!input[switch_moons].pressed) return;
    for (auto [arm, inactive] : moons) commands.set_active(arm.entity, inactive != nullptr);
}

void watch(Single<Entity, Named<"Frost">, Added<Body>> planet, Commands& commands) {
    commands.spawn(Camera{.size = {112, 112},
                          .background = rgb(0x2a3148),
                          .follow = {.target = *planet},
                          .viewport = {{0.79F, 0.627F}, {0.1935F, 0.344F}},
                          .order = 1});
}

void draw_sky(
    Query<Entity, const Transform, Optional<const Arm>, Optional<const Body>, AnyOf<Arm, Body>>
        things,
    Query<Entity, const Transform, const Name, const Body> named, const Prompts& prompts,
    const Draw& draw) {
    for (auto [entity, transform, arm, body] : things) {
        const Vec2 place = draw.interpolated(entity, transform).position;
        if (arm != nullptr) draw.at_depth(-1).circle(place, arm->length, faint, {.outline = 1});
        if (body == nullptr) continue;
        draw.circle(place, body->radius * 1.4F, body->color.faded(0.12F));
        draw.circle(place, body->radius, body->color);
    }
    for (auto [entity, transform, name, body] : named)
        draw.text(name.text,
                  draw.interpolated(entity, transform).position + Vec2{0, body.radius + 4},
                  {.size = 11, .color = body.color, .anchor = {0.5F, 0}});
    draw.on(layers::hud)
        .text(ShortText("{}: moons", prompts.label(switch_moons)), {24, 20},
              {.size = 16, .color = rgb(0xa3a8c7)});
}

void sky(Scene& scene) {
    scene.spawn(Camera{.size = {1088, 612}, .position = {80, 0}, .background = rgb(0x1d2233)});
    scene.add_system<build>().in(Stage::startup);
    scene.add_system<turn>();
    scene.add_system<hide_moons>();
    scene.add_system<watch>();
    scene.add_system<draw_sky>().in(Stage::draw);
}

int main(int argc, char** argv) {
    return run({.title = "Orrery",
                .scenes = {{"sky", sky}},
                .actions = {switch_moons},
                .plugins = {console(), devtools()}},
               argc, argv);
}
