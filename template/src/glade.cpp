#include "glade.hpp"

#include "actions.hpp"
#include "assets.hpp"  // Generated from assets/.

#include <loam/gfx/particles.hpp>
#include <loam/gfx/tween.hpp>

using namespace loam;

namespace {

constexpr int firefly_count = 16;
const Rect lawn = Rect::from_center({}, {640, 400});

// A system is a function whose parameters say what it reads and writes.

void steer(Single<Bee, Transform, Sprite> player, Input& input, const Time& time, Cues& cues) {
    auto [bee, transform, sprite] = *player;
    bee.velocity += (input[fly] * bee.thrust - bee.velocity * 4.0F) * Time::dt;
    if (bee.rest > 0) --bee.rest;
    if (bee.rest == 0 && input.take_press(dash, 0.15F)) {
        const Vec2 way = input[fly] != Vec2{} ? input[fly] : direction(transform.rotation);
        bee.velocity = normalized(way) * bee.dash_speed;
        bee.rest = 24;
        cues.play(assets::sounds::dash);
        cues.emit(Burst{assets::sparkle, transform.position});
    }
    transform.position += bee.velocity * Time::dt;

    const Rect inside = lawn.grown(-20);
    const Vec2 kept = glm::clamp(transform.position, inside.position, inside.end());
    if (kept.x != transform.position.x) bee.velocity.x *= -0.8F;
    if (kept.y != transform.position.y) bee.velocity.y *= -0.8F;
    transform.position = kept;

    const float speed = length(bee.velocity);
    if (speed > 5) transform.rotation = loam::atan2(bee.velocity.y, bee.velocity.x);
    transform.scale = {1 + speed / 1200, 1 - speed / 1600};
    sprite.region.position.x = 20 * static_cast<int>(time.step / 3 % 2);
}

void bounce(Single<Bee, Transform> player,
            Query<Entity, const Transform, With<Mushroom>, Without<Bee>> mushrooms,
            Commands& commands, Cues& cues) {
    constexpr float touching = 21;
    auto [bee, transform] = *player;
    for (auto [mushroom, place] : mushrooms) {
        if (distance(transform.position, place.position) >= touching) continue;
        const Vec2 away = normalized(transform.position - place.position);
        transform.position = place.position + away * touching;
        bee.velocity += away * (260 - 1.5F * std::min(dot(bee.velocity, away), 0.0F));
        commands.add(
            mushroom,
            Tween{}.scale_to({1.3F, 1.3F}, 0.05F).scale_to({1, 1}, 0.5F, Ease::out_elastic));
        cues.play(assets::sounds::bounce, {.position = place.position});
    }
}

void hover(Each<const Firefly, Transform, Without<Follower>> each, const Time& time) {
    auto [firefly, transform] = *each;
    const float phase = static_cast<float>(time.seconds()) + firefly.home.x;
    transform.position = firefly.home + Vec2{9 * loam::sin(phase), 5 * loam::sin(2 * phase)};
}

void gather(Query<Entity, const Transform, With<Firefly>, Without<Follower>> fireflies,
            Single<const Transform, With<Bee>> bee, Hunt& hunt, Commands& commands, Cues& cues) {
    if (hunt.gathered < firefly_count) hunt.seconds += Time::dt;
    for (auto [firefly, transform] : fireflies) {
        if (distance(transform.position, bee->position) > 16) continue;
        commands.add(firefly, Follower{std::exchange(hunt.tail, firefly)});
        if (++hunt.gathered == firefly_count) ++hunt.rounds_won;
        cues.play(assets::sounds::chime, {.pitch = 1 + static_cast<float>(hunt.gathered) / 16});
        cues.emit(Burst{assets::sparkle, transform.position});
    }
}

void trail(Query<Entity, const Follower> followers, Query<Transform> places) {
    for (auto [self, follower] : followers) {
        Vec2& position = places.get(self).position;
        const Vec2 ahead = places.get(follower.leader).position;
        position = lerp(position, move_toward(ahead, position, 9), 0.4F);
    }
}

void play_again_or_quit(const Hunt& hunt, const Input& input, Scenes& scenes, Cues& cues) {
    if (hunt.gathered == firefly_count && input[dash].pressed) scenes.restart(Transition::fade());
    if (input[quit].pressed) cues.emit(Quit{});
}

void draw_score(const Hunt& hunt, const Draw& draw) {
    const ShortText text =
        hunt.gathered < firefly_count
            ? ShortText("{} of {} fireflies", hunt.gathered, firefly_count)
            : ShortText("All of them in {:.1f} s! Dash to fly again.", hunt.seconds);
    draw.on(layers::hud)
        .text(text, {200, 8},
              {.size = 10,
               .color = rgb(0xfff4d8),
               .anchor = {0.5F, 0},
               .bold = true,
               .outline = rgb(0x12202b)});
}

/// With --bot, it plays instead of you.
void seek(BotInput& input, Single<const Transform, With<Bee>> bee,
          Query<const Transform, With<Firefly>, Without<Follower>> fireflies) {
    Vec2 nearest = lawn.size;
    for (const Transform& firefly : fireflies)
        if (distance(firefly.position, bee->position) < length(nearest))
            nearest = firefly.position - bee->position;
    // A little to the side, so that no mushroom holds it up.
    if (!fireflies.empty()) input.set(fly, rotated(normalized(nearest), 0.3F));
}

}  // namespace

void glade(Scene& scene) {
    scene.use(Animation{});
    scene.spawn(Transform{}, Sprite{.texture = assets::lawn, .depth = -1});
    const Entity bee = scene.spawn(
        Transform{}, Bee{}, Sprite{.texture = assets::bee, .region = {{}, {20, 20}}, .depth = 2});
    scene.spawn(
        Camera{.size = {400, 225}, .bounds = lawn, .follow = {.target = bee, .lag = 0.15F}});

    // Each on a spoke of its own, so that nothing lies on anything else.
    Random& random = scene.random();
    for (int spoke = 0; spoke < 2 * firefly_count; ++spoke) {
        const float reach = spoke % 4 == 1 ? random.real(0.35F, 0.5F) : random.real(0.65F, 1);
        const Vec2 place =
            direction(pi * static_cast<float>(spoke) / firefly_count) * Vec2{280, 165} * reach;
        if (spoke % 2 == 1)
            scene.spawn(Transform{glm::round(place)}, Sprite{assets::mushroom}, Mushroom{});
        else
            scene.spawn(Transform{place}, Firefly{place},
                        Sprite{.texture = assets::firefly, .blend = Blend::additive, .depth = 1});
    }

    // It outlasts the scene, and keeps the count of rounds.
    Hunt& hunt = scene.persistent_resource<Hunt>();
    hunt = {.tail = bee, .rounds_won = hunt.rounds_won};

    scene.add_system<steer>();
    scene.add_system<bounce>();
    scene.add_system<hover>();
    scene.add_system<play_again_or_quit>();
    scene.add_system<gather>();
    scene.add_system<trail>();
    scene.add_system<draw_score>().in(Stage::draw);
    scene.set_bot<seek>();
}
