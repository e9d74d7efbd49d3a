// Bees whose states are components. Each state has a system, and hooks see them enter and leave.

#include <loam/console/console.hpp>
#include <loam/devtools/devtools.hpp>
#include <loam/loam.hpp>

using namespace loam;

constexpr Vec2 hive{-220, 20};
constexpr Color honey = rgb(0xefbf55);

struct Flower {};
struct Store {
    int honey = 0;
};

// Sparse, because they come and go: a change of state then moves no other component.
struct Seeking {
    static constexpr bool sparse = true;
    Vec2 goal{};
};
struct Sipping {
    static constexpr bool sparse = true;
    int ticks_left = 0;
};
struct Returning {
    static constexpr bool sparse = true;
};

template <class Old, class New>
void change_state(Commands& commands, Entity bee, New state) {
    commands.remove<Old>(bee);
    commands.add(bee, state);
}

/// True once it is there.
bool fly_to(Vec2 goal, Transform& bee, Random& random) {
    bee.position = move_toward(bee.position + random.direction() * 0.7F, goal, 110 * Time::dt);
    return bee.position == goal;
}

// A bee in no state is in the hive.
void set_out(Query<Entity, With<Tag<"bee">>, Without<Seeking, Sipping, Returning>> idle,
             Query<const Transform, With<Flower>> flowers, Random& random, Commands& commands) {
    for (const Entity bee : idle)
        for (const Transform& flower : flowers)
            if (random.chance(0.002F))
                commands.add(bee, Seeking{flower.position + random.direction() * 4.0F});
}

void seek(Each<Transform, const Seeking> bee, Random& random, Commands& commands) {
    auto [transform, seeking] = *bee;
    if (fly_to(seeking.goal, transform, random))
        change_state<Seeking>(commands, bee.entity(), Sipping{random.integer(30, 90)});
}

void sip(Each<Sipping> bee, Commands& commands) {
    if (--bee->ticks_left == 0) change_state<Sipping>(commands, bee.entity(), Returning{});
}

void go_home(Each<Transform, With<Returning>> bee, Random& random, Commands& commands) {
    if (fly_to(hive, *bee, random)) commands.remove<Returning>(bee.entity());
}

/// A passive system: what happens on entering and on leaving one state.
struct CarryNectar {
    static void on_added(OnAdded<Sprite, With<Returning>> bee) { bee->tint = honey; }
    static void on_removed(OnRemoved<Sprite, With<Returning>> bee, Store& store) {
        bee->tint = colors::white;
        ++store.honey;
    }
};

void draw_garden(Query<const Transform, With<Flower>> flowers, Query<With<Seeking>> seeking,
                 Query<With<Sipping>> sipping, Query<With<Returning>> returning, const Store& store,
                 const Draw& draw) {
    const Draw ground = draw.at_depth(-1);
    for (const Transform& flower : flowers) {
        for (const float petal : {0.0F, 0.2F, 0.4F, 0.6F, 0.8F})
            ground.circle(flower.position + direction(petal * tau) * 7.0F, 5, rgb(0xf79a98));
        ground.circle(flower.position, 4, rgb(0x8c4a2b));
    }
    for (const float ring : {2.0F, 1.0F, 0.0F, -1.0F, -2.0F}) {
        const Vec2 size{54 - 4 * (ring - 0.7F) * (ring - 0.7F), 12};
        draw.at_depth(1).rect(Rect::from_center(hive + Vec2{0, ring * 10}, size),
                              lerp(honey, rgb(0xbb6d35), 0.4F + ring / 5), {.corner_radius = 6});
    }
    draw.at_depth(1).circle(hive + Vec2{0, 12}, 6, rgb(0x35232b));
    draw.on(layers::hud)
        .text(ShortText("Seeking {}    Sipping {}    Returning {}    Honey {}", seeking.count(),
                        sipping.count(), returning.count(), store.honey),
              {16, 14}, {.size = 12, .color = rgb(0xfff4d8)});
}

void garden(Scene& scene) {
    scene.spawn(Camera{.size = {640, 360}, .background = rgb(0x38613f)});
    for (int i = 0; i < 18; ++i) {
        // The golden angle spreads them evenly.
        const auto turn = static_cast<float>(i);
        scene.spawn(
            Transform{Vec2{90, 14} + direction(turn * 2.4F) * std::sqrt(turn) * Vec2{48, 34}},
            Flower{});
    }
    for (int i = 0; i < 120; ++i)
        scene.spawn(Transform{hive}, Sprite{.size = {4, 3}}, Tag<"bee">{});
    scene.insert_resource(Store{});

    scene.add_system<set_out>();
    scene.add_system<seek>();
    scene.add_system<sip>();
    scene.add_system<go_home>();
    scene.add_system(CarryNectar{});
    scene.add_system<draw_garden>().in(Stage::draw);
}

int main(int argc, char** argv) {
    return run({.title = "State machine",
                .scenes = {{"garden", garden}},
                .plugins = {console(), devtools()}},
               argc, argv);
}
