#pragma once

// The sweep of one mover through a step. box_sweep.cpp and round_sweep.cpp move the two shapes.

#include "surroundings.hpp"

#include <cmath>

namespace loam::collide {

struct Sweep {
    Surroundings& around;
    Body& body;
    Mover& mover;
    Hull hull;
    float skin = 0;
    bool pushed = false;  ///< It does not move by its own will, so its velocity stays.

    Sweep(Surroundings& surroundings, Body& moving, Entity ignored = {})
        : around(surroundings), body(moving), mover(*body.mover), hull(body.hull), pushed(ignored) {
        around.focus(body, ignored);
        if (mover.whole_pixels) hull = {hull.center, hull.reach()};
        fit_skin();
    }

    [[nodiscard]] bool round() const { return hull.radius > 0; }
    /// What is nearer than this touches it.
    [[nodiscard]] float touching() const { return mover.whole_pixels ? 1 : skins_deep * skin; }

    /// Notes a corner of its way, for the triggers that lie on that.
    void bend(Vec2 center) { around.add_bend(body, center); }

    /// Those that it could meet on a straight way.
    std::span<const Obstacle> obstacles(Vec2 motion) {
        const Vec2 reach = hull.reach() + skins_deep * skin;
        return around.near(hull.center + glm::min(motion, Vec2{}) - reach,
                           hull.center + glm::max(motion, Vec2{}) + reach);
    }

    /// Takes the next piece off what is left of a move. Each piece is swept whole, so its length
    /// only bounds the area that is searched. After many they grow, and so any speed soon ends.
    Vec2 next_piece(Vec2& left) {
        constexpr int even_pieces = 64;
        fit_skin();
        const Vec2 reach = hull.reach();
        const float even = std::max(std::min(reach.x, reach.y), touching());
        stride_ = ++pieces_ <= even_pieces ? even : std::max(stride_ * 1.5F, even);
        const float longest = std::max(std::abs(left.x), std::abs(left.y));
        Vec2 piece = longest <= stride_ ? left : left / longest * stride_;
        if (mover.whole_pixels) piece = glm::round(piece);
        left -= piece;
        return piece;
    }

private:
    /// A body thinner than its skin would slip between two tiles.
    void fit_skin() {
        skin = skin_of(hull);
        hull.half = glm::max(hull.half, Vec2(skins_deep * skin - hull.radius));
    }

    int pieces_ = 0;
    float stride_ = 0;
};

// Each shape can get out of what it is inside, move, and tell the Mover what it touches.

void free_box(Sweep& sweep);
void move_box(Sweep& sweep, Vec2 motion);
void sense_box(Sweep& sweep);

void free_round(Sweep& sweep);
void move_round(Sweep& sweep, Vec2 motion);
void sense_round(Sweep& sweep);

}  // namespace loam::collide
