#pragma once

// A peer's world in a panel. Neither is the App's own, so they are drawn by hand.

#include "peer.hpp"

namespace sandpit {

constexpr float cell_side = 2;

inline void draw_cells(const Sand& sand, Vec2 corner, const Draw& draw) {
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const MaterialId material = sand.material_at({x, y});
            if (material == materials::air) continue;
            const float grain = Random(y * size.x + x).real(0, 0.16F);
            const Color color = sand.materials()[material].color;
            draw.rect({corner + Vec2(x, y) * cell_side, Vec2{cell_side}}, color.faded(1 - grain));
        }
    }
}

inline void draw_peer(const Peer& peer, int player, Vec2 corner, const Draw& draw) {
    const World& world = peer.game.world();
    const Sand& sand = world.resource<Sand>();
    const Rect panel{corner, Vec2(size) * cell_side};
    draw.rect(panel.grown(2), rgb(0x3c4466), {.corner_radius = 3});
    draw.rect(panel, rgb(0x1c2038));
    draw_cells(sand, corner, draw);

    for (const auto [transform, spout] : world.query<const Transform, const Spout>()) {
        const Vec2 at = corner + transform.position * cell_side;
        const Color color = sand.materials()[spout.material].color.faded(1);
        draw.triangle(at + Vec2{-6, 0}, at + Vec2{6, 0}, at + Vec2{0, 9}, color);
        draw.circle(at, 6, color);
        if (spout.player == player) draw.circle(at, 9, colors::white, {.outline = 1});
    }

    const std::uint64_t tick = peer.game.ticks();
    const std::uint64_t guessed = tick - std::min(peer.rollback->confirmed_ticks(), tick);
    draw.text(ShortText("Player {} sees", player + 1), corner - Vec2{0, 22}, {.size = 14});
    draw.text(ShortText("tick {}  ·  {} guessed  ·  {} run again", tick, guessed,
                        peer.rollback->repeated_ticks()),
              corner + Vec2{0, panel.size.y + 8}, {.size = 10, .color = rgb(0x94a0c8)});
}

}  // namespace sandpit
