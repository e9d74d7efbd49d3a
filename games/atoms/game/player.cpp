#include "assets.hpp"
#include "game/actions.hpp"
#include "game/state.hpp"
#include "game/systems.hpp"
#include "world/substances.hpp"

#include <loam/sand/sand_tools.hpp>

#include <algorithm>

namespace atoms {

using namespace loam;

namespace {

void take_aim(Player& player, Vec2 position, const Input& input) {
    const Vec2 move = input[actions::move];
    const Vec2 stick = input[actions::aim];
    const bool uses_stick = length(stick) > 0.3F;
    if (std::abs(move.x) > 0.2F) player.facing = glm::sign(move.x);
    if (uses_stick || input[actions::dig].held || input[actions::throw_item].held)
        player.aims_at_pointer = false;
    if (input[actions::dig_at_pointer].held || input[actions::throw_at_pointer].held)
        player.aims_at_pointer = true;

    Vec2 way = uses_stick ? stick : move;
    if (player.aims_at_pointer) way = input.pointer() - position;
    player.aim = length(way) > 0.2F ? normalized(way) : Vec2{player.facing, 0};
}

void steer(Single<Player, SandWalker, const Transform> hero, const Input& input, const Mode& mode,
           const Run& run) {
    auto [player, walker, transform] = *hero;
    if (!is_playing(mode, run)) {
        walker.intent = {};
        walker.hazards = {.fire = 0, .lava = 0, .acid = 0, .blows = 0};
        player.digging = false;
        return;
    }
    // Things fall all the time here, so one blow must not end a run.
    walker.hazards = {.blows = 0.35F};
    // Holding "up" or "down" to aim must not slow the walk.
    walker.intent = {.move = glm::clamp(input[actions::move] * 1.42F, -1.0F, 1.0F),
                     .jump = input[actions::jump].held};
    player.digging = input[actions::dig].held || input[actions::dig_at_pointer].held;
    take_aim(player, transform.position, input);
}

void dig_ahead(Single<const Player, const Transform> hero, Sand& sand, const Time& time,
               Random& random, Cues& cues) {
    const auto [player, transform] = *hero;
    if (!player.digging) return;
    // A little high, so that a level stroke leaves the floor level.
    const Vec2 bite = transform.position + player.aim * 8.0F - Vec2{0, 2};
    const SandDig stroke{.radius = player_radius + 2,
                         .strength = 14,
                         .spares = Substances(sand.materials()).unbreakable()};

    const Vec2 probe = bite + random.direction() * static_cast<float>(stroke.radius - 1);
    const MaterialId struck = sand.material_at(cell_at(probe));
    if (!stroke.spares.contains(struck) && !sand.materials()[struck].is_fluid())
        cues.emit(spray(probe, sand.materials()[struck].color, 2));
    if (dig(sand, cell_at(bite), stroke).total() > 3 || time.step % 12 == 0)
        cues.play(assets::sounds::dig, {.pitch = random.real(0.8F, 1.25F), .max_voices = 2});
}

struct PlayerSounds {
    bool was_swimming = false;
    int steps_until_cry = 0;
    float health = 0;

    void process(Single<const SandWalker, const Transform, With<Player>> hero, Cues& cues) {
        const auto [walker, transform] = *hero;
        if (walker.jumped) cues.play(assets::sounds::jump);
        if (walker.swimming && !was_swimming) cues.play(assets::sounds::splash, {.volume = 0.6F});
        was_swimming = walker.swimming;

        steps_until_cry = std::max(steps_until_cry - 1, 0);
        if (walker.health < std::exchange(health, walker.health) && steps_until_cry == 0) {
            cues.play(assets::sounds::hurt);
            cues.emit(spray(transform.position, rgb(0xff5a4f), 6));
            steps_until_cry = 18;
        }
    }
};

}  // namespace

void add_player(Scene& scene) {
    scene.add_system<steer>();
    scene.add_system<dig_ahead>();
    scene.add_system<PlayerSounds>();
}

}  // namespace atoms
