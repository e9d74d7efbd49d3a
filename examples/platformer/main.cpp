// A platformer on a Tiled map. Each object of hills.tmx becomes the prefab that its class names.

#include "assets.hpp"

#include <loam/collide/mover.hpp>
#include <loam/console/console.hpp>
#include <loam/devtools/devtools.hpp>
#include <loam/loam.hpp>
#include <loam/physics/physics.hpp>
#include <loam/tiles/map_scene.hpp>
#include <loam/tiles_draw/tile_view.hpp>

using namespace loam;

constexpr Axis walk{"walk", keys::wasd.x(), keys::arrows.x(), pad::left_stick.x(), pad::dpad.x()};
constexpr Button jump{"jump", Key::space, Key::w, Key::up, PadButton::south};
constexpr Button drop{"drop", Key::s, Key::down, PadButton::dpad_down};

struct Hero {
    float speed = 100;
    float jump_speed = 305;
    int coyote = 0;  ///< The steps for which it may still jump, after running off an edge.
    Vec2 safe{};     ///< Where it comes back after a fall into the water.
    int coins = 0;
    bool home = false;
};
struct Ferry {
    Entity route{};  ///< A line of the map, which an object property names.
    float seconds = 6;
};

void steer(Single<Hero, Mover> fox, Input& input, Cues& cues) {
    auto [hero, mover] = *fox;
    const float wanted = hero.home ? 0 : input[walk] * hero.speed;
    mover.velocity.x += glm::clamp(wanted - mover.velocity.x, -14.0F, 14.0F);
    // A jump is lower if the button is let go on the way up.
    const float gravity = mover.velocity.y < 0 && !input[jump].held ? 2200 : 900;
    mover.velocity.y = std::min(mover.velocity.y + gravity * Time::dt, 330.0F);
    mover.drop_through = input[drop].held;

    hero.coyote = mover.on_ground ? 6 : std::max(hero.coyote - 1, 0);
    if (hero.coyote > 0 && !hero.home && input.take_press(jump, 0.1F)) {
        hero.coyote = 0;
        mover.velocity.y = -hero.jump_speed;
        cues.play(assets::sounds::jump);
    }
}

void sail(Each<const Ferry, const Transform, MovingPlatform> each,
          Query<const SpawnedObject> objects, const Time& time) {
    auto [ferry, transform, platform] = *each;
    const auto route = objects.find(ferry.route);
    if (!route || route->shape.points.empty()) return;
    const float swing = loam::cos(tau * static_cast<float>(time.seconds()) / ferry.seconds);
    const MapShape& line = route->shape;
    const Vec2 target = line.position + lerp(line.points[0], line.points.back(), (1 - swing) / 2);
    platform.velocity = (target - transform.position) / Time::dt;
}

void meet(EventReader<ContactEntered> contacts, Single<Entity, Transform, Hero, Mover> fox,
          World& world, Cues& cues) {
    auto [self, transform, hero, mover] = *fox;
    const auto firm = [&](float side) { return probe(world, self, {side, 1}).has_value(); };
    if (world.has<Tilemap>(mover.ground) && firm(-12) && firm(12)) hero.safe = transform.position;
    for (const Contact contact : contacts) {
        const Entity other = contact.other(self);
        if (world.has_tag(other, "Coin")) {
            world.destroy(other);
            ++hero.coins;
            cues.play(assets::sounds::coin);
        } else if (world.has_tag(other, "Water")) {
            transform.teleport(hero.safe);
            mover.velocity = {};
            cues.play(assets::sounds::splash);
        } else if (world.has_tag(other, "Goal") && !std::exchange(hero.home, true)) {
            fmt::println("Home with {} coins", hero.coins);
            cues.play(assets::sounds::home);
        }
    }
}

void pose(Each<Sprite, const Mover> fox, const Time& time) {
    auto [sprite, mover] = *fox;
    int frame = time.step % 200 < 8 ? 1 : 0;
    const float pace = mover.velocity.x;
    if (pace != 0) frame = 2 + static_cast<int>(time.step / 5 % 4);
    if (pace != 0) sprite.flip_x = pace < 0;
    sprite.region.position.x = 16 * (mover.on_ground ? frame : 6);
}

void play_again(Single<const Hero> hero, const Input& input, Scenes& scenes) {
    if (hero->home && input[jump].pressed) scenes.go("hills", Transition::fade());
}

void draw_hud(Single<const Hero> hero, const Draw& draw) {
    const Draw hud = draw.on(layers::hud);
    TextStyle style{.size = 9, .anchor = {0, 0.5F}, .bold = true, .outline = rgb(0x3a2439)};
    hud.image(assets::sheet, {{4, 4}, {16, 16}}, {{0, 32}, {16, 16}});
    hud.text(ShortText("{}", hero->coins), {21, 12}, style);
    style.anchor.x = 0.5F;
    if (hero->home) hud.text("Home at last! Jump to play again.", {160, 12}, style);
}

/// Runs right, pushes a wall for up to a second before it jumps, and at an edge waits for ground.
void play(BotInput& input, Single<const Transform, const Mover, const Hero> fox,
          const World& world) {
    const auto [transform, mover, hero] = *fox;
    const auto ground = [&](float ahead) {
        return cast_ray(world, {transform.position + Vec2{ahead, -20}, {0, 1}, 90}).has_value();
    };
    const bool edge = !ground(12) && ground(0);
    if (!edge || ground(50)) input.set(walk, 1);
    const bool stuck = mover.wall_on_right && world.resource<Time>().step % 60 < 3;
    const bool leap = mover.on_ground && (stuck || (edge && ground(50)));
    if (!hero.home && (leap || mover.velocity.y < 0)) input.hold(jump);
}

void hills(Scene& scene) {
    scene.use(TileView{});
    scene.use(Physics{.gravity = {0, 900}, .meter = 16});
    const Entity map = spawn_map(scene, assets::hills, {.pivot = Vec2{0.5F, 1}});
    const Rect bounds = scene.world().get<SpawnedMap>(map).bounds;
    for (const Entity fox : scene.world().query<Entity, With<Hero>>())
        scene.spawn(Camera{
            .size = {320, 180}, .bounds = bounds, .follow = {fox, {24, -26}, 0.15F, {16, 24}}});

    // An older save has the bounds of a smaller map.
    scene.add_system("confine", [bounds](Single<Camera> camera) { camera->bounds = bounds; });
    scene.add_system<steer>();
    scene.add_system<sail>();
    scene.add_system<play_again>();
    scene.add_system<meet>().in(Stage::post_update).after(Collisions::finding);
    scene.add_system<pose>().in(Stage::post_update);
    scene.add_system<draw_hud>().in(Stage::draw);
    scene.set_bot<play>();
}

int main(int argc, char** argv) {
    return run({.title = "Fox, Go Home",
                .description = "Run with A and D, jump with Space, and drop from a ledge with S.",
                .scenes = {{"hills", hills}},
                .actions = {walk, jump, drop},
                .rules = 2,
                .plugins = {console(), devtools()}},
               argc, argv);
}
