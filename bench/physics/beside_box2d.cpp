// The same scenes in Box2D 3, with its default settings and four substeps.

#include "loam_world.hpp"

#include <box2d/box2d.h>

#include <algorithm>

namespace loam::bench::bodies {
namespace {

b2Vec2 theirs(Vec2 vector) {
    return {vector.x, vector.y};
}

class Box2dWorld {
public:
    explicit Box2dWorld(const ScenePlan& plan) {
        b2WorldDef settings = b2DefaultWorldDef();
        settings.gravity = {0, gravity};
        settings.enableSleep = plan.sleep;
        world_ = b2CreateWorld(&settings);
        for (const BodyPlan& body : plan.bodies) add(body);
        for (const auto& [a, b, pivot] : plan.hinges) {
            b2RevoluteJointDef hinge = b2DefaultRevoluteJointDef();
            hinge.base.bodyIdA = bodies_[a];
            hinge.base.bodyIdB = bodies_[b];
            hinge.base.localFrameA.p = theirs(pivot - plan.bodies[a].position);
            hinge.base.localFrameB.p = theirs(pivot - plan.bodies[b].position);
            b2CreateRevoluteJoint(world_, &hinge);
        }
    }
    Box2dWorld(const Box2dWorld&) = delete;
    Box2dWorld& operator=(const Box2dWorld&) = delete;
    ~Box2dWorld() { b2DestroyWorld(world_); }

    void step() { b2World_Step(world_, Time::dt, Physics{}.substeps); }

    /// Returns the snapshot's size.
    int snapshot_and_restore() {
        if (image_.empty()) image_.resize(std::size_t{2} * b2World_Snapshot(world_, nullptr, 0));
        const int size = b2World_Snapshot(world_, image_.data(), static_cast<int>(image_.size()));
        require(b2World_Restore(world_, image_.data(), size), "Box2D has refused its snapshot");
        return size;
    }

    [[nodiscard]] std::vector<Vec2> positions() const {
        std::vector<Vec2> all;
        all.reserve(bodies_.size());
        for (const b2BodyId body : bodies_)
            all.emplace_back(b2Body_GetPosition(body).x, b2Body_GetPosition(body).y);
        return all;
    }

private:
    void add(const BodyPlan& plan) {
        b2BodyDef body = b2DefaultBodyDef();
        body.type = plan.kind == BodyKind::dynamic     ? b2_dynamicBody
                    : plan.kind == BodyKind::kinematic ? b2_kinematicBody
                                                       : b2_staticBody;
        body.position = theirs(plan.position);
        body.angularVelocity = plan.angular_velocity;
        bodies_.push_back(b2CreateBody(world_, &body));

        b2ShapeDef shape = b2DefaultShapeDef();
        if (!plan.collides) shape.filter.maskBits = 0;
        for (const Hull& hull : plan.hulls) {
            if (hull.radius > 0) {
                const b2Circle circle{theirs(hull.center), hull.radius};
                b2CreateCircleShape(bodies_.back(), &shape, &circle);
            } else {
                const b2Polygon box =
                    b2MakeOffsetBox(hull.half.x, hull.half.y, theirs(hull.center), b2Rot_identity);
                b2CreatePolygonShape(bodies_.back(), &shape, &box);
            }
        }
    }

    b2WorldId world_{};
    std::vector<b2BodyId> bodies_;
    std::vector<std::uint8_t> image_;
};

/// Where a crowd is, and how far it is spread. Unlike a single body's place, that is not chaotic.
struct Crowd {
    Vec2 center{};
    float spread = 0;

    explicit Crowd(std::span<const Vec2> positions) {
        const auto count = static_cast<float>(positions.size());
        for (const Vec2 position : positions) center += position / count;
        for (const Vec2 position : positions) spread += distance(position, center) / count;
    }
};

Result<Times> check_alike(const ScenePlan& plan, const Box2dWorld& box2d, const LoamWorld& loam,
                          Times times) {
    const Crowd expected(box2d.positions());
    const Crowd found(loam.positions());
    const float difference = distance(expected.center, found.center);
    if (!(difference < plan.leeway * expected.spread &&
          std::abs(found.spread / expected.spread - 1) < 0.02F))
        return fail("the two sides end {} m apart, with spreads of {} and {}", difference,
                    expected.spread, found.spread);
    times.note += format_text("the sides end {:.3f} m apart", difference);
    return times;
}

Result<Times> measure_steps(const ScenePlan& plan) {
    Box2dWorld box2d(plan);
    LoamWorld loam(plan);
    return check_alike(plan, box2d, loam,
                       time_steps(plan.steps, [&] { box2d.step(); }, [&] { loam.step(); }));
}

/// A snapshot, a restore and the step after them, less the step after that.
Result<Times> measure_rollback() {
    const ScenePlan plan = large_pyramid();
    Box2dWorld box2d(plan);
    LoamWorld loam(plan);
    static_cast<void>(time_steps(100, [&] { box2d.step(); }, [&] { loam.step(); }));
    const auto extra_time = [](auto& world, const auto& roll_back) {
        world.step();  // The other side has had the cache.
        const double with_rollback = milliseconds_of([&] {
            roll_back();
            world.step();
        });
        return with_rollback - milliseconds_of([&] { world.step(); });
    };
    Snapshot snapshot;
    int their_size = 0;
    Times times = interleave(
        61, [&] { return extra_time(box2d, [&] { their_size = box2d.snapshot_and_restore(); }); },
        [&] {
            return extra_time(loam, [&] {
                loam.game.snapshot(snapshot);
                require(loam.game.restore(snapshot).has_value(), "a restore has failed");
            });
        });
    times.note = format_text("{} kB against {}; ", snapshot.size_bytes() / 1000, their_size / 1000);
    return check_alike(plan, box2d, loam, times);
}

constexpr const char* box2d = "Box2D 3";
const Comparison large("physics.large_pyramid", box2d,
                       [] { return measure_steps(large_pyramid()); });
const Comparison many("physics.many_pyramids", box2d,
                      [] { return measure_steps(many_pyramids(20, 20)); });
const Comparison drum("physics.tumbler", box2d, [] { return measure_steps(tumbler()); });
const Comparison grid("physics.joint_grid", box2d, [] { return measure_steps(joint_grid()); });
const Comparison rollback("physics.rollback", box2d, measure_rollback);

}  // namespace
}  // namespace loam::bench::bodies
