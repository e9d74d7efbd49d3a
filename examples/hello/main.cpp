// The smallest whole game: walk around a meadow and pick up coins.

#include "assets.hpp"  // Generated from assets/.

#include <loam/console/console.hpp>
#include <loam/devtools/devtools.hpp>
#include <loam/loam.hpp>

using namespace loam;

constexpr Axis2 walk{"walk", keys::wasd, keys::arrows, pad::left_stick};
constexpr Button quit{"quit", Key::escape};
constexpr int coin_count = 12;

struct Player {
    float speed = 120;
};
struct Coin {};
struct Score {
    int coins = 0;
};

void steer(Single<Transform, Sprite, const Player> hero, const Input& input, const Time& time) {
    auto [transform, sprite, player] = *hero;
    const Vec2 step = input[walk] * player.speed * time.dt;
    transform.position = glm::clamp(transform.position + step, Vec2{-140, -72}, Vec2{140, 72});
    if (step.x != 0) sprite.flip_x = step.x < 0;
}

void collect(Query<Entity, const Transform, With<Coin>> coins,
             Single<const Transform, With<Player>> hero, Score& score, Commands& commands,
             Cues& cues) {
    for (auto [coin, transform] : coins) {
        if (distance(transform.position, hero->position) < 10) {
            commands.destroy(coin);
            ++score.coins;
            cues.play(assets::chime, {.position = transform.position});
        }
    }
}

void leave(const Input& input, Cues& cues) {
    if (input[quit].pressed) cues.emit(Quit{});
}

void draw_score(const Score& score, const Draw& draw) {
    const ShortText text = score.coins < coin_count
                               ? ShortText("{} of {} coins", score.coins, coin_count)
                               : ShortText("You found them all!");
    draw.on(layers::hud)
        .text(text, {160, 14},
              {.size = 10,
               .color = rgb(0xfff4d8),
               .anchor = {0.5, 0},
               .bold = true,
               .outline = rgb(0x35232b)});
}

/// With --bot, it plays instead of you.
void forage(BotInput& input, Query<const Transform, With<Coin>> coins,
            Single<const Transform, With<Player>> hero) {
    for (const Transform& coin : coins) input.set(walk, normalized(coin.position - hero->position));
}

void meadow(Scene& scene) {
    scene.spawn(Camera{.size = {320, 180}});
    scene.spawn(Transform{}, Sprite{.texture = assets::meadow, .depth = -1});
    scene.spawn(Transform{}, Sprite{.texture = assets::hero, .depth = 1}, Player{});
    for (int coin = 0; coin < coin_count; ++coin) {
        const Vec2 place = direction(tau * static_cast<float>(coin) / coin_count) * Vec2{96, 48};
        scene.spawn(Transform{glm::round(place)}, Sprite{assets::coin}, Coin{});
    }
    scene.insert_resource(Score{});

    scene.add_system<steer>();
    scene.add_system<collect>().after<steer>();
    scene.add_system<leave>();
    scene.add_system<draw_score>().in(Stage::draw);
    scene.set_bot<forage>();
}

int main(int argc, char** argv) {
    return run({.title = "Hello",
                .scenes = {{"meadow", meadow}},
                .actions = {walk, quit},
                .plugins = {console(), devtools()}},
               argc, argv);
}
