// Sprites catch up with the rules. This is state too: it runs headless, and replays exactly.

#include "game/animation.hpp"

#include "game/state.hpp"
#include "game/systems.hpp"
#include "view/look.hpp"

#include <loam/core/trig.hpp>

#include <algorithm>

namespace sokoban {

using namespace loam;

namespace {

void slide_pieces(Query<const Cell, Slide, Transform> pieces) {
    for (auto [cell, slide, transform] : pieces) {
        if (slide.target != cell.at) slide = {.target = cell.at, .ticks = 0};
        if (slide.ticks < slide_ticks)
            transform.position = lerp(transform.position, foot_of(cell.at),
                                      1 / static_cast<float>(slide_ticks - slide.ticks));
        slide.ticks = std::min(slide.ticks + 1, ticks_per_second);
    }
}

void bloom_boxes(Query<const Box, const Slide, Bloom, Sprite, Transform> boxes, const Time& time,
                 Cues& cues) {
    constexpr int ticks_per_frame = 4;
    constexpr int full_bloom = 3 * ticks_per_frame;

    for (auto [box, slide, bloom, sprite, transform] : boxes) {
        // A box that is only passing through stays shut.
        const bool rests = slide.ticks > slide_ticks;
        if (!box.on_goal) {
            bloom.ticks = std::max(bloom.ticks - 3, 0);
        } else if ((rests || bloom.ticks > 0) && bloom.ticks < full_bloom) {
            if (++bloom.ticks == ticks_per_frame) cues.emit(Bloomed{slide.target});
        }

        const bool opening = box.on_goal && bloom.ticks > 0 && bloom.ticks < full_bloom;
        const float pop = opening ? sin(pi * static_cast<float>(bloom.ticks) / full_bloom) : 0;
        transform.scale = {1 - 0.08F * pop, 1 + 0.2F * pop};
        sprite.flash = 0.35F * pop;

        const int sway = bloom.ticks == full_bloom ? breeze(time.tick, slide.target) : 0;
        sprite.region = sheet::crate[bloom.ticks / ticks_per_frame + sway].region;
    }
}

sheet::Pose pose_of(const Player& player, const Slide& slide, std::uint64_t tick) {
    using enum sheet::Pose;
    const bool left_foot = (slide.target.x + slide.target.y) % 2 == 0;
    // Leaning on a box for a moment longer joins a run of pushes into one.
    if (player.pushing && slide.ticks < 3 * slide_ticks) return left_foot ? push_a : push_b;
    if (slide.ticks < slide_ticks - 1) return left_foot ? walk_a : walk_b;
    return tick % 200 >= 192 ? blink : stand;
}

void pose_player(Single<const Player, const Slide, Sprite> hero, const GameState& game,
                 const Time& time) {
    using enum sheet::View;
    auto [player, slide, sprite] = *hero;
    const bool cheers = game.ticks_solved > 2 * slide_ticks;
    const auto view = std::array{side, back, side, front}.at(static_cast<int>(player.facing));
    const auto pose = cheers ? sheet::Pose::cheer : pose_of(player, slide, time.tick);
    sprite.region = sheet::gardener[sheet::gardener_frame(view, pose)].region;
    sprite.flip_x = player.facing == Direction::left;

    const float hop = cheers ? sin(static_cast<float>(game.ticks_solved) * 0.2F) : 0;
    sprite.origin.y = 1 + 0.2F * std::max(hop, 0.0F);
}

void twinkle_goals(Query<const Cell, Sprite, With<Goal>> goals, const Time& time) {
    for (auto [cell, sprite] : goals)
        sprite.region = sheet::goal[breeze(time.tick, cell.at)].region;
}

}  // namespace

void add_animation(Scene& scene) {
    scene.add_system<slide_pieces>();
    scene.add_system<bloom_boxes>();
    scene.add_system<pose_player>();
    scene.add_system<twinkle_goals>();
}

}  // namespace sokoban
