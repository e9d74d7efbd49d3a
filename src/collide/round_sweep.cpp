// A round body goes straight until it touches something, and then along that.

#include "sweep.hpp"

namespace loam::collide {
namespace {

struct Collision {
    Touch touch;
    Entity entity;
    Vec2 velocity;
};

std::optional<Collision> first_collision(Sweep& sweep, Vec2 motion) {
    const std::span<const Obstacle> obstacles = sweep.obstacles(motion);
    std::optional<Collision> first;
    for (const Obstacle& obstacle : obstacles) {
        const std::optional<Touch> touch = obstacle.first_block(sweep.hull, motion, sweep.skin);
        if (touch && (!first || touch->time < first->touch.time))
            first = {*touch, obstacle.entity, obstacle.velocity};
    }
    if (!first) return {};

    // At a seam it may meet the next tile's corner first. The wall's true normal is that of the
    // tile that it is deepest in.
    const Hull there = sweep.hull.moved(motion * first->touch.time);
    for (const Obstacle& obstacle : obstacles) {
        const Separation apart = obstacle.separation_from(there);
        if (-apart.distance >= first->touch.depth && -apart.distance < skins_deep * sweep.skin &&
            dot(-apart.normal, first->touch.normal) > 0.9F)
            first = {{first->touch.time, -apart.normal, -apart.distance},
                     obstacle.entity,
                     obstacle.velocity};
    }
    return first;
}

/// How far it may step back out of what it has touched, without that taking it into something else.
float room_behind(Sweep& sweep, const Touch& touch) {
    float room = std::min(touch.depth, 1.5F * sweep.skin);
    for (const Obstacle& obstacle : sweep.obstacles({})) {
        const Separation apart = obstacle.separation_from(sweep.hull);
        const float closing = dot(touch.normal, apart.normal);
        if (closing > 0 && !obstacle.one_way)
            room = std::min(room, std::max(apart.distance + sweep.skin, 0.0F) / closing);
    }
    return room;
}

/// Without the part that goes into a surface, and nothing if the rest goes into the one before.
Vec2 along(Vec2 vector, Vec2 normal, Vec2 earlier_normal) {
    const Vec2 rest = vector - normal * std::min(dot(vector, normal), 0.0F);
    const bool cornered = dot(normal, earlier_normal) < 0.99F && dot(rest, earlier_normal) < 0;
    return cornered ? Vec2{} : rest;
}

}  // namespace

/// A part of the way in each step, so that a crowd spreads out smoothly.
void free_round(Sweep& sweep) {
    Separation deepest{{}, -skins_deep * sweep.skin};
    for (const Obstacle& obstacle : sweep.obstacles({})) {
        const Separation apart = obstacle.separation_from(sweep.hull);
        if (!obstacle.one_way && apart.distance < deepest.distance) deepest = apart;
    }
    sweep.pushed = true;
    move_round(sweep, deepest.normal * std::max(deepest.distance, -sweep.hull.radius / 2));
    sweep.pushed = false;
}

void move_round(Sweep& sweep, Vec2 motion) {
    constexpr int most_turns = 4;
    while (motion != Vec2{}) {
        Vec2 piece = sweep.next_piece(motion);
        Vec2 earlier_normal{};
        for (int turn = 0; turn < most_turns && piece != Vec2{}; ++turn) {
            const std::optional<Collision> collision = first_collision(sweep, piece);
            if (!collision) {
                sweep.hull.center += piece;
                break;
            }
            const Vec2 normal = collision->touch.normal;
            sweep.hull.center += piece * collision->touch.time;
            sweep.hull.center += normal * room_behind(sweep, collision->touch);
            sweep.bend(sweep.hull.center);
            piece = along(piece * (1 - collision->touch.time), normal, earlier_normal);
            motion = along(motion, normal, earlier_normal);
            if (!sweep.pushed) {
                const float yielding =
                    std::max(dot(collision->velocity, normal), dot(sweep.mover.velocity, normal));
                sweep.mover.velocity = along(sweep.mover.velocity, normal, earlier_normal);
                if (yielding < 0) sweep.mover.velocity += normal * yielding;
                sweep.mover.bumped = collision->entity;
            }
            earlier_normal = normal;
        }
    }
}

void sense_round(Sweep& sweep) {
    Mover& mover = sweep.mover;
    mover.on_ground = mover.on_ceiling = mover.wall_on_left = mover.wall_on_right = false;
    mover.ground = {};
    for (const Obstacle& obstacle : sweep.obstacles({})) {
        const auto [toward, gap] = obstacle.separation_from(sweep.hull);
        if (gap >= sweep.touching()) continue;
        if (obstacle.one_way &&
            (obstacle.is_left_by(mover.velocity) ||
             !obstacle.first_block(sweep.hull, toward * (2 * sweep.touching()), sweep.skin)))
            continue;
        if (std::abs(toward.x) > mover.max_slope * std::abs(toward.y)) {
            (toward.x < 0 ? mover.wall_on_left : mover.wall_on_right) = true;
        } else if (toward.y < 0) {
            mover.on_ceiling = true;
        } else if (!mover.on_ground) {
            mover.on_ground = true;
            mover.ground = obstacle.entity;
        }
    }
}

}  // namespace loam::collide
