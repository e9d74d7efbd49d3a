#include "jumble.hpp"

#include <loam/collide/mover.hpp>
#include <loam/core/trig.hpp>
#include <loam/physics/physics.hpp>
#include <loam/sim/solids.hpp>

#include <bit>

namespace loam::test {
namespace {

constexpr GridFrame jumble_frame{{100, 3}, {1000, 0}, {16, 16}};

struct JumbleGround {
    std::vector<std::uint8_t> cells;
};
struct Loose {};

Vec2 somewhere(Random& random) {
    return random.point_in({{1040, -150}, {1520, 140}});
}

Entity add_body(World& world, Random& random) {
    const Entity body = world.spawn(Transform{somewhere(random), random.real(-3, 3)},
                                    Collider{.size = {random.real(5, 16), random.real(5, 16)},
                                             .radius = random.chance(0.7F) ? 0.0F : 2.5F},
                                    RigidBody{.bullet = random.chance(0.1F),
                                              .group = random.chance(0.2F) ? 1 : 0,
                                              .angular_damping = 1},
                                    Loose{});
    switch (random.integer(0, 7)) {
    case 0: world.add(body, Collider{.radius = random.real(3, 8)}); break;
    case 1: world.add(body, PolygonShape{{{-8, -6}, {0, -1}, {8, -6}, {5, 6}, {-5, 6}}}); break;
    case 2:
        world.spawn(Transform{}, Parent{body}, LocalTransform{{7, 2}, 1}, Collider{.size = {9, 4}},
                    Loose{});
        break;
    case 3:
        world.add(body, PhysicsMaterial{.restitution = 0.5F, .rolling_resistance = 0.1F});
        break;
    default: break;
    }
    return body;
}

void add_joint(World& world, Random& random, Entity a) {
    const Vec2 place = world.get<const Transform>(a).position + random.direction() * 12.0F;
    const Entity b = world.spawn(Transform{place}, Collider{.size = {9, 5}}, RigidBody{}, Loose{},
                                 Joint{.a = a, .break_force = random.real(200, 3000)});
    switch (random.integer(0, 5)) {
    case 0: return world.add(b, DistanceJoint{.spring = {3, 0.5F}, .limits = {4.0F, 20.0F}});
    case 1: return world.add(b, RevoluteJoint{.motor = {0, 50}, .limits = {-1.0F, 1.0F}});
    case 2: return world.add(b, PrismaticJoint{.limits = {-4.0F, 4.0F}});
    case 3: return world.add(b, WeldJoint{});
    case 4: return world.add(b, WheelJoint{});
    default: return world.add(b, MotorJoint{100, 300, {2, 1}});
    }
}

void meddle_with(World& world, Random& random, Entity entity, Entity other) {
    auto* const body = world.find<RigidBody>(entity);
    switch (random.integer(0, 15)) {
    case 0: return world.destroy(entity);
    case 1: return world.set_active(entity, !world.active(entity));
    case 2: return world.get<Transform>(entity).teleport(somewhere(random));
    case 3: return world.remove<RigidBody>(entity);
    case 4: return world.add(entity, RigidBody{.velocity = random.direction() * 3000.0F});
    case 5: return world.remove<PolygonShape>(entity);
    case 6: return world.remove<PhysicsMaterial>(entity);
    case 7: return world.remove<Parent>(entity);
    case 8: return world.remove<WeldJoint>(entity);
    case 9: return add_joint(world, random, entity);
    case 10: return world.send(Explosion{world.get<const Transform>(entity).position, 30, 100});
    case 11: world.get<Collider>(entity).trigger ^= true; return;
    case 12:
        if (body != nullptr)
            *body = {.kind = static_cast<BodyKind>(random.integer(0, 2)),
                     .group = random.integer(0, 1)};
        return;
    case 13:
        if (entity == other || world.has<Parent>(other) || !world.children(entity).empty()) return;
        world.remove<RigidBody>(entity);
        world.add(entity, LocalTransform{random.direction() * 8.0F});
        return world.add(entity, Parent{other});
    case 14: random.pick(world.resource<JumbleGround>().cells) ^= 1; return;
    default: add_body(world, random);
    }
}

void meddle(World& world, Random& random, const JumbleTally& tally) {
    if (!tally.meddles || !random.chance(0.3F)) return;
    std::vector<Entity> loose;
    for (const Entity entity : world.query<Entity, With<Loose>, IncludeInactive>())
        loose.push_back(entity);
    if (!loose.empty()) meddle_with(world, random, random.pick(loose), random.pick(loose));
}

void ask(const World& world, Random& random, JumbleTally& tally) {
    const auto note = [&](Entity entity) { tally.answers = tally.answers * 31 + entity.index; };
    const auto note_hit = [&](const std::optional<EntityHit>& hit) {
        if (hit) note({hit->entity.index + std::bit_cast<std::uint32_t>(hit->distance)});
    };
    const Colliders& colliders = world.resource<Colliders>();
    note_hit(cast_ray(world, {somewhere(random), random.direction(), 300}));
    note_hit(cast_shape(world, Convex::of(Hull{somewhere(random), {4, 2}}, 1), {40, 160}));
    note(colliders.nearest(somewhere(random)));
    colliders.each_in(Hull::circle(somewhere(random), 80), note);
    for (const Contact& contact : colliders.contacts()) note({contact.a.index + contact.b.index});
}

void count(EventReader<ContactHit> hits, EventReader<JointBroke> breaks,
           EventReader<ContactEntered> entered, EventReader<ContactExited> exited,
           Query<const RigidBody> bodies, JumbleTally& tally) {
    tally.hits += static_cast<int>(hits.size());
    tally.breaks += static_cast<int>(breaks.size());
    tally.answers += entered.size() * 7 + exited.size();
    for (const RigidBody& body : bodies) tally.sleeping += body.asleep ? 1 : 0;
}

struct Stroller {};

void stroll(Query<Mover, With<Stroller>> movers, Random& random) {
    for (Mover& mover : movers) {
        mover.velocity.y += 900 * Time::dt;
        if (random.chance(0.03F))
            mover.velocity = {random.real(-80, 80), mover.on_ground ? -200 : 0};
    }
}

}  // namespace

void add_jumble(Scene& scene, int bodies) {
    scene.use(Physics{});
    scene.insert_resource(JumbleTally{});
    scene.insert_resource(JumbleGround{std::vector<std::uint8_t>(jumble_frame.size.x, 1)});
    add_solid_source(scene, [](const World& world, SolidVisitor visit) {
        const auto& ground = world.resource<JumbleGround>();
        visit(SolidsFrom(jumble_frame,
                         [&](IVec2 cell) {
                             return cell.y > 0 || ground.cells[cell.x] != 0 ? SolidCell::wall()
                                                                            : SolidCell{};
                         }),
              {});
    });
    scene.spawn(Transform{{1000, 0}}, Collider{},
                ChainShape{{{200, 0}, {0, -30}, {0, -400}, {1600, -400}, {1600, -30}, {1400, 0}}});
    scene.spawn(Transform{{1300, -30}}, Collider{.size = {50, 4}},
                RigidBody{.kind = BodyKind::kinematic, .angular_velocity = 1});
    scene.spawn(Transform{{1500, -15}}, Collider{.size = {90, 30}, .trigger = true}, Buoyancy{},
                Loose{});
    scene.spawn(Transform{{1700, -40}}, Collider{.size = {90, 3}, .one_way = true}, Loose{});
    scene.spawn(Transform{{1900, -60}}, Collider{.size = {40, 3}},
                MovingPlatform{.velocity = {5, 1}});
    for (const float x : {1200.0F, 2100.0F})
        scene.spawn(Transform{{x, -180}}, Collider{.size = {8, 14}}, Mover{.step_height = 2},
                    Stroller{});
    for (int index = 0; index < bodies; ++index) {
        const Entity body = add_body(scene.world(), scene.random());
        if (index % 8 == 0) add_joint(scene.world(), scene.random(), body);
    }

    scene.add_system<ask>();
    scene.add_system<stroll>();
    // Before the step, between that and the contacts, and after all of it.
    scene.add_system<meddle>().named("meddle_early");
    scene.add_system<meddle>().named("meddle_between").in(Stage::post_update);
    scene.add_system<meddle>().named("meddle_late").in(Stage::cleanup);
    scene.add_system<count>().in(Stage::cleanup);
}

}  // namespace loam::test
