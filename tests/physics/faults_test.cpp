// A mistake is named once, and harms nothing else.

#include "support/archives.hpp"
#include "yard.hpp"

namespace loam::test {
namespace {

constexpr float no_number = std::numeric_limits<float>::quiet_NaN();

struct Fault {
    std::string_view message;
    /// It gets a box that lies between two others.
    std::function<void(World&, Entity)> commit;
};

TEST(Faults, AreNamedOnceAndSpreadNoNan) {
    const auto joined = [](auto kind) {
        return [kind](World& world, Entity box) { world.spawn(Joint{.b = box}, kind); };
    };
    const auto given = [](auto component) {
        return [component](World& world, Entity box) { world.add(box, component); };
    };
    const std::vector<Fault> faults{
        {"no mass", given(Collider{})},
        {"no mass", given(PhysicsMaterial{.density = 0})},
        {"no mass", [](World& world, Entity box) { world.remove<Collider>(box); }},
        {"must be 0 or more", given(RigidBody{.mass = -1})},
        {"must be finite", given(RigidBody{.gravity_scale = no_number})},
        {"not finite", given(RigidBody{.velocity = {no_number, 0}})},
        {"not finite", given(RigidBody{.angular_velocity = any_distance})},
        {"not finite", given(RigidBody{.force = {0, any_distance}})},
        {"not finite", given(RigidBody{.kind = BodyKind::kinematic, .velocity = {no_number, 0}})},
        {"not finite", given(Transform{{no_number, 0}})},
        {"not finite", given(Transform{{}, any_distance})},
        {"must be finite", given(Collider{.size = {no_number, 1}})},
        {"restitution", given(PhysicsMaterial{.restitution = 2})},
        {"three points", given(PolygonShape{{{0, 0}, {1, 1}, {2, 2}}})},
        {"cross or touch", given(PolygonShape{{{0, 0}, {9, 9}, {9, 0}, {0, 7}}})},
        {"must be finite", given(PolygonShape{{{0, 0}, {9, no_number}, {9, 0}}})},
        {"two different points", given(ChainShape{{{1, 1}, {1, 1}}})},
        {"cannot have one too", given(Mover{})},
        {"must be a trigger", given(Buoyancy{})},
        {"exactly one kind", given(Joint{})},
        {"must be finite", joined(MouseJoint{.target = {no_number, 0}})},
        {"must be finite", joined(RevoluteJoint{.motor = {no_number, 1}})},
        {"hertz is above 0", joined(MouseJoint{.spring = {}})},
        {"length must be", joined(DistanceJoint{.length = -1})},
        {"the Buoyancy of",
         [](World& world, Entity) {
             world.spawn(Transform{}, Collider{.radius = 50, .trigger = true},
                         Buoyancy{.density = no_number});
         }},
        {"the Explosion:", [](World& world, Entity) { world.send(Explosion{.speed = 9}); }},
        {"lower limit", joined(RevoluteJoint{.limits = {1.0F, 0.0F}})},
        {"axis", joined(PrismaticJoint{.axis = {}})},
        {"to itself", [](World& world, Entity box) { world.spawn(Joint{box, box}, WeldJoint{}); }},
        {"no body",
         [](World& world, Entity box) {
             world.spawn(Joint{world.spawn(Transform{}), box}, WeldJoint{});
         }},
        {"is dead",
         [](World& world, Entity box) {
             const Entity gone = world.spawn(Transform{});
             world.spawn(Joint{gone, box}, WeldJoint{});
             world.destroy(gone);
         }},
        {"substeps", [](World& world, Entity) { world.resource<Physics>().substeps = 0; }}};

    for (const auto& [message, commit] : faults) {
        Yard yard;
        yard.floor();
        const std::array boxes{yard.box({0, -8}), yard.box({0, -24}), yard.box({0, -40})};
        yard.run(5);
        std::vector<std::string> errors;
        const LogSink sink([&](LogLevel, std::string_view line) { errors.emplace_back(line); });
        commit(yard.world(), boxes[1]);
        yard.run(90);
        EXPECT_EQ(std::ranges::count_if(errors,
                                        [&](const std::string& line) {
                                            return line.find(message) != std::string::npos;
                                        }),
                  1)
            << message << " in " << testing::PrintToString(errors);
        EXPECT_THAT(yard.position(boxes[0]), is_near(Vec2(0, -8), 1.0F)) << message;
        EXPECT_THAT(yard.position(boxes[2]), is_near(Vec2(0, -24), 30.0F)) << message;
    }
}

TEST(Faults, AJointSaysSoWhenItsBodyDiesLater) {
    Yard yard;
    const Entity hook = yard.box({}, {.kind = BodyKind::fixed});
    const Entity lamp = yard.ball({0, 30}, {}, Name{"lamp"}, Joint{.a = hook}, DistanceJoint{});
    yard.run(60);
    ASSERT_TRUE(yard.body(lamp).asleep);
    std::string error;
    const LogSink sink([&](LogLevel, std::string_view line) { error = line; });
    yard.world().destroy(hook);
    yard.run(30);
    EXPECT_THAT(error, testing::HasSubstr(
                           "the Joint of entity 1 ('lamp'): it names an entity that is dead"));
    EXPECT_GT(yard.position(lamp).y, 60);
}

TEST(Faults, HugeNumbersLeaveEverythingFinite) {
    Random random(6);
    for (int round = 0; round < 100; ++round) {
        const auto huge = [&] { return std::pow(10.0F, random.real(-9, 9)); };
        Yard yard;
        yard.floor();
        std::vector<Entity> bodies;
        for (int index = 0; index < 6; ++index) {
            bodies.push_back(yard.box(random.point_in({{-9, -30}, {18, 30}}),
                                      {.velocity = random.direction() * huge() * huge(),
                                       .angular_velocity = huge(),
                                       .mass = huge(),
                                       .impulse = random.direction() * huge()}));
            if (index > 3)
                yard.world().spawn(Joint{bodies[index - 1], bodies[index], Vec2(huge())},
                                   RevoluteJoint{.motor = {huge(), huge()}});
        }
        yard.run(20);
        for (const Entity body : bodies)
            ASSERT_TRUE(std::isfinite(length(yard.position(body)) + yard.rotation(body) +
                                      yard.body(body).velocity.x))
                << round;
    }
}

TEST(Faults, NoDamagedSaveCrashesAStep) {
    const auto build = [](Scene& scene) {
        scene.spawn(Transform{{0, 8}}, Collider{.size = {200, 16}});
        for (int index = 0; index < 4; ++index)
            scene.spawn(Transform{{index / 2 * 40, -8 - index % 2 * 16}},
                        Collider{.size = {16, 16}}, RigidBody{.can_sleep = index < 2});
        scene.spawn(Transform{{80, -40}}, Collider{.radius = 4}, RigidBody{}, Joint{},
                    WheelJoint{});
    };
    Yard yard({}, build);
    yard.run(60);
    const Bytes payload = payload_of(must(yard.game.save()));
    Random random(7);
    int loaded = 0;
    for (int round = 0; round < 600; ++round) {
        Bytes damaged = payload;
        random.pick(damaged) =
            static_cast<std::byte>(random.chance(0.3F) ? 0xff : random.integer(0, 255));
        if (!yard.game.load(archive_of("save", damaged, 2), "save")) continue;
        ++loaded;
        for (int tick = 0; tick < 2; ++tick) std::ignore = yard.game.tick();
    }
    EXPECT_GT(loaded, 60);
}

}  // namespace
}  // namespace loam::test
