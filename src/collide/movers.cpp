#include "movers.hpp"

#include "body_index.hpp"
#include "finite.hpp"
#include "sweep.hpp"

#include <loam/ecs/hierarchy.hpp>
#include <loam/sim/scene.hpp>

#include <algorithm>

namespace loam {
namespace collide {
namespace {

bool can_move(const Body& body) {
    return is_finite(body.hull.center) && is_finite(body.hull.reach());
}

/// A velocity that is no number moves nothing.
Vec2 motion_of(Vec2 wanted, bool whole_pixels, Vec2& remainder) {
    if (!is_finite(remainder)) remainder = {};
    if (!is_finite(wanted + remainder)) return {};
    if (!whole_pixels) return wanted;
    remainder += wanted;
    const Vec2 whole = glm::round(remainder);
    remainder -= whole;
    return whole;
}

void move(Sweep& sweep, Vec2 motion) {
    (sweep.round() ? move_round : move_box)(sweep, motion);
}

/// Takes a body along on a platform that has moved by `motion`. False if it is squashed.
bool carry(Sweep& sweep, const Obstacle& before, Vec2 motion) {
    Vec2 way = motion_of({motion.x, 0}, sweep.mover.whole_pixels, sweep.mover.remainder);
    way.y = motion.y;
    if (sweep.mover.whole_pixels)
        way.y = std::floor(way.y + before.separation_from(sweep.hull).distance + sweep.skin);
    move(sweep, way);
    return motion.y >= 0 || !before.first_touch(sweep.hull.moved({-motion.x, 0}), {0, -motion.y},
                                                skins_deep * sweep.skin);
}

/// Gets a body out of a platform's way. False if it is squashed.
bool push(Sweep& sweep, const Obstacle& before, Vec2 motion) {
    const std::optional<Touch> touch = before.first_block(sweep.hull, -motion, sweep.skin);
    if (!touch) return true;
    Vec2 way = touch->normal * (dot(motion, touch->normal) * (1 - touch->time) + touch->depth);
    if (sweep.mover.whole_pixels) way = glm::sign(way) * glm::ceil(glm::abs(way) - sweep.skin);
    move(sweep, way);
    return !before.first_touch(sweep.hull, -motion, skins_deep * sweep.skin);
}

void move_platform(Body& body, MoverScratch& scratch) {
    MovingPlatform& platform = *body.platform;
    const Vec2 motion =
        motion_of(platform.velocity * Time::dt, platform.whole_pixels, platform.remainder);
    if (motion == Vec2{}) return;
    const Obstacle before = Obstacle::of(body.hull, body.collider.one_way, body.entity);
    scratch.around.relocate(body, body.hull.center + motion);
    if (body.collider.trigger) return;

    // A rider in whole pixels may hover by almost one.
    const float margin = 1 + skins_deep * skin_of(body.hull);
    scratch.passengers.clear();
    scratch.around.each_other_in(
        body, before.outline.low + glm::min(motion, Vec2{}) - margin,
        before.outline.high + glm::max(motion, Vec2{}) + margin, [&](Body& other) {
            if (other.mover == nullptr || (before.one_way && other.mover->drop_through)) return;
            scratch.passengers.push_back(&other);
        });
    // The foremost go first, and so make room for the rest.
    std::ranges::sort(scratch.passengers, {}, [&](const Body* other) {
        return std::pair(-dot(other->hull.center, normalized(motion)), other->entity);
    });

    for (Body* const other : scratch.passengers) {
        Sweep sweep(scratch.around, *other, body.entity);
        const bool rides = platform.carries && sweep.mover.ground == body.entity &&
                           sweep.mover.velocity.y >= 0 &&
                           std::abs(before.separation_from(sweep.hull).distance) < sweep.touching();
        const bool free = (rides ? carry : push)(sweep, before, motion);
        if (!free && !before.one_way) sweep.mover.squashed = true;
        sweep.bend(sweep.hull.center);
        scratch.around.relocate(*other, sweep.hull.center);
    }
}

/// Takes a body along on the rigid body that it stands on, which has moved already.
void ride(Body& body, Surroundings& around, const detail::BodyIndex& rigid_bodies) {
    Mover& mover = *body.mover;
    if (!mover.on_ground || mover.velocity.y < 0) return;
    const Vec2 feet = body.hull.center + Vec2{0, body.hull.reach().y};
    const Vec2 motion = rigid_bodies.motion_of(mover.ground, feet);
    if (motion == Vec2{}) return;

    // Its ground may have turned too, so it goes a little over that, and is set down on it.
    Sweep lift(around, body, mover.ground);
    const auto fit = [&](float length) { return mover.whole_pixels ? std::ceil(length) : length; };
    const float clearance = fit(length(motion) / 2 + lift.touching());
    const float across = motion_of({motion.x, 0}, mover.whole_pixels, mover.remainder).x;
    move(lift, {0, -fit(std::max(-motion.y, 0.0F)) - clearance});
    move(lift, {across, 0});
    const float above = body.hull.center.y + motion.y - lift.hull.center.y;
    around.relocate(body, lift.hull.center);

    Sweep drop(around, body);
    drop.pushed = true;
    if (above > 0) move(drop, {0, fit(above) + clearance});
    drop.bend(drop.hull.center);
    around.relocate(body, drop.hull.center);
}

void move_mover(Body& body, Surroundings& around) {
    Mover& mover = *body.mover;
    Sweep sweep(around, body);
    const Vec2 velocity = mover.velocity;
    (sweep.round() ? free_round : free_box)(sweep);
    if (sweep.hull.center != body.hull.center) sweep.bend(sweep.hull.center);
    const float height = sweep.hull.center.y;
    move(sweep, motion_of(velocity * Time::dt, mover.whole_pixels, mover.remainder));
    (sweep.round() ? sense_round : sense_box)(sweep);
    mover.impact = is_finite(velocity) ? velocity - mover.velocity : Vec2{};

    const bool dropped = sweep.hull.center.y > height + skins_deep * sweep.skin;
    if (dropped || mover.on_ground || velocity.y < 0) mover.drop_through = false;
    around.relocate(body, sweep.hull.center);
}

void list_bodies(World& world, MoverScratch& scratch) {
    scratch.order.clear(world.entity_capacity());
    detail::each_plain_collider<const Transform, With<Collider>>(
        world, [&](Entity entity, const Transform&) { scratch.order.mark(entity); });
    scratch.around.bodies.resize(scratch.order.count());
    const auto list = [&](Entity entity, const Transform& transform, const Collider& collider,
                          Mover* mover, MovingPlatform* platform) {
        Body& body = scratch.around.bodies[scratch.order.place_of(entity)];
        body = {entity, collider, collider.at(transform.position)};
        body.start = body.hull.center;
        if (!can_move(body)) return;
        body.platform = platform;
        if (mover == nullptr || platform != nullptr || !mover->flaw().empty()) return;
        body.mover = mover;
        mover->squashed = false;
        mover->bumped = {};
    };
    detail::each_plain_collider<const Transform, const Collider, Optional<Mover>,
                                Optional<MovingPlatform>>(world, list);
    scratch.around.index(world);
}

void move_all(World& world, MoverScratch& scratch) {
    scratch.attached.clear();
    for (const auto [entity, transform] :
         world.query<Entity, const Transform, With<Parent, LocalTransform, Collider>>())
        scratch.attached.emplace_back(entity, transform.teleports);

    scratch.around.clear();
    if (world.query<With<Collider>, AnyOf<Mover, MovingPlatform>>().empty()) return;
    list_bodies(world, scratch);
    std::vector<Body>& bodies = scratch.around.bodies;
    for (Body& body : bodies)
        if (body.platform != nullptr) move_platform(body, scratch);
    const detail::BodyIndex* const rigid_bodies = detail::BodyIndex::of(world);
    for (Body& body : bodies) {
        if (body.mover == nullptr) continue;
        if (rigid_bodies != nullptr) ride(body, scratch.around, *rigid_bodies);
        move_mover(body, scratch.around);
    }

    for (const Body& body : bodies) {
        if (body.mover == nullptr && body.platform == nullptr) continue;
        if (body.hull.center == body.start) continue;
        const bool whole =
            body.mover != nullptr ? body.mover->whole_pixels : body.platform->whole_pixels;
        Vec2& position = world.get<Transform>(body.entity).position;
        position = whole ? position + glm::round(body.hull.center - body.start)
                         : body.hull.center - body.collider.offset;
    }
}

}  // namespace

SystemOptions add_movers(Scene& scene) {
    scene.insert_resource(MoverScratch{});
    return scene.add_system<move_all>();
}

}  // namespace collide

std::string_view Mover::flaw() const {
    const bool sound = step_height >= 0 && max_slope >= 0 && std::isfinite(step_height + max_slope);
    return sound ? "" : "step_height and max_slope must be 0 or more";
}

std::optional<Entity> probe(const World& world, Entity entity, Vec2 offset) {
    using collide::Obstacle;
    const Collider& collider = world.get<Collider>(entity);
    const Hull here = collider.at(world.get<Transform>(entity).position);
    const Hull there = here.moved(offset);
    if (!is_finite(there.center)) return {};
    const float skin = collide::skin_of(there);

    std::optional<Entity> found;
    const auto test = [&](const Obstacle& obstacle) {
        if (found || obstacle.separation_from(there).distance >= -collide::skins_deep * skin)
            return;
        if (!obstacle.one_way || obstacle.first_block(here, offset, skin)) found = obstacle.entity;
    };
    const detail::BodyIndex* const rigid_bodies = detail::BodyIndex::of(world);
    world.resource<Colliders>().each_in(there, [&](Entity other) {
        if (rigid_bodies != nullptr && rigid_bodies->holds(other)) return;
        const auto* const its = world.find<Collider>(other);
        const auto* const place = world.find<Transform>(other);
        if (other == entity || its == nullptr || place == nullptr || !world.active(other)) return;
        if (!its->trigger && its->meets(collider))
            test(Obstacle::of(its->at(place->position), its->one_way, other));
    });
    if (rigid_bodies != nullptr)
        rigid_bodies->each_obstacle(collider, there.bounds().position, there.bounds().end(),
                                    [&](const Obstacle& slice) {
                                        if (slice.entity != entity && world.active(slice.entity))
                                            test(slice);
                                    });
    if (const auto* const mover = world.find<Mover>(entity); mover == nullptr || mover->heeds_grids)
        collide::each_cell_in(world, there.bounds().position, there.bounds().end(), test);
    return found;
}

}  // namespace loam
