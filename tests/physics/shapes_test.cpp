// Shapes, their masses, and the queries that see them.

#include "yard.hpp"

#include <set>

namespace loam::test {
namespace {

using testing::ElementsAre;

/// A star with random spikes, which is concave almost everywhere.
std::vector<Vec2> random_star(Random& random, int points) {
    std::vector<Vec2> outline;
    outline.reserve(points);
    for (int point = 0; point < points; ++point)
        outline.push_back(around(point, points) * random.real(8, 40));
    if (random.chance(0.5F)) std::ranges::reverse(outline);
    return outline;
}

bool encloses(std::span<const Vec2> outline, Vec2 point) {
    bool inside = false;
    Vec2 from = outline.back();
    for (const Vec2 to : outline) {
        if ((from.y > point.y) != (to.y > point.y))
            inside ^= point.x < lerp(from.x, to.x, (point.y - from.y) / (to.y - from.y));
        from = to;
    }
    return inside;
}

Convex random_convex(Random& random) {
    const Vec2 center = random.point_in({{-15, -15}, {30, 30}});
    const float turn = random.real(0, tau);
    const Vec2 size{random.real(2, 12), random.real(2, 12)};
    std::vector<Vec2> corners(random.integer(1, 8));
    for (std::size_t corner = 0; corner < corners.size(); ++corner)
        corners[corner] = center + rotated(around(corner, corners.size()) * size, turn);
    return Convex::of(corners, random.chance(0.5F) ? 0 : random.real(0, 4));
}

TEST(Convex, SeparationIsTheWidestGapInAnyDirection) {
    Random random(1);
    for (int round = 0; round < 1000; ++round) {
        const Convex a = random_convex(random);
        const Convex b = random_convex(random);
        const auto reach = [](const Convex& shape, Vec2 way) {
            float most = -any_distance;
            for (int corner = 0; corner < shape.count; ++corner)
                most = std::max(most, dot(shape.corners[corner], way) + shape.radius);
            return most;
        };
        float widest = -any_distance;
        for (int part = 0; part < 2000; ++part) {
            const Vec2 way = around(part, 2000);
            widest = std::max(widest, -reach(b, -way) - reach(a, way));
        }
        const Separation found = separation(a, b);
        ASSERT_NEAR(found.distance, widest, 0.06) << round;
        ASSERT_NEAR(-reach(b, -found.normal) - reach(a, found.normal), widest, 0.06) << round;
    }
}

TEST(Convex, ARayStopsWhereItFirstTouches) {
    Random random(2);
    int hits = 0;
    for (int round = 0; round < 1000; ++round) {
        const Convex shape = random_convex(random);
        const Ray ray = Ray::between(random.direction() * 50.0F, random.direction() * 50.0F);
        const auto gap_at = [&](Vec2 point) {
            return separation(shape, Convex::of(Hull::point(point))).distance;
        };
        const std::optional<RayHit> hit = cast_ray(shape, ray);
        hits += hit.has_value();
        if (hit) ASSERT_NEAR(gap_at(hit->point), 0, 1e-3) << round;
        for (int along = 0; along < static_cast<int>(hit ? hit->distance : ray.length); ++along)
            ASSERT_GT(gap_at(ray.origin + normalized(ray.direction) * along), -1e-3) << round;
    }
    EXPECT_GT(hits, 50);
}

TEST(Outline, IsSplitIntoPiecesThatCoverJustItsArea) {
    Random random(3);
    for (int round = 0; round < 40; ++round) {
        const std::vector<Vec2> outline = random_star(random, random.integer(3, 40));
        Yard yard(weightless);
        const Entity star =
            yard.world().spawn(Transform{}, Collider{}, PolygonShape{outline}, RigidBody{});
        yard.run();
        float area = 0;
        for (std::size_t at = 0; at < outline.size(); ++at) {
            const Vec2 next = outline[(at + 1) % outline.size()];
            area += (outline[at].x * next.y - outline[at].y * next.x) / 2;
        }
        EXPECT_NEAR(yard.world().resource<Bodies>().mass_of(star).mass, std::abs(area) / 1024,
                    1e-4);
        for (int sample = 0; sample < 200; ++sample) {
            const Vec2 point = random.point_in({{-40, -40}, {80, 80}});
            int found = 0;
            yard.world().resource<Colliders>().each_in(Hull::point(point),
                                                       [&](Entity) { ++found; });
            ASSERT_EQ(found, encloses(outline, point) ? 1 : 0);
        }
    }
}

TEST(Mass, FollowsFromAreaAndDensityOrIsGiven) {
    Yard yard({.gravity = {}, .meter = 1});
    World& world = yard.world();
    const Entity disc =
        world.spawn(Transform{}, Collider{.radius = 2}, RigidBody{}, PhysicsMaterial{.density = 3});
    const Entity capsule =
        world.spawn(Transform{{20, 0}}, Collider{.size = {6, 2}, .radius = 1}, RigidBody{});
    const Entity hammer =
        world.spawn(Transform{{40, 0}, pi / 2}, Collider{.size = {2, 2}}, RigidBody{});
    const Entity head = world.spawn(Parent{hammer}, LocalTransform{{4, 0}},
                                    Collider{.size = {2, 2}}, PhysicsMaterial{.density = 3});
    world.spawn(Parent{hammer}, LocalTransform{}, Collider{.radius = 9, .trigger = true});
    const Entity given = world.spawn(Transform{{60, 0}}, Collider{.size = {2, 2}},
                                     RigidBody{.mass = 12, .center_shift = {0, 1}});
    yard.run();
    const Bodies& bodies = world.resource<Bodies>();
    EXPECT_NEAR(bodies.mass_of(disc).mass, 12 * pi, 1e-4);
    EXPECT_NEAR(bodies.mass_of(disc).inertia, 24 * pi, 1e-3);
    EXPECT_NEAR(bodies.mass_of(capsule).mass, 8 + pi, 1e-4);
    EXPECT_NEAR(bodies.mass_of(capsule).inertia, 8 * 20 / 12.0 + pi * 4.5 + 16 / 3.0, 1e-3);
    EXPECT_NEAR(bodies.mass_of(hammer).mass, 16, 1e-4);
    EXPECT_THAT(bodies.mass_of(hammer).center, is_near(Vec2(40, 3), 1e-4F));
    EXPECT_NEAR(bodies.mass_of(hammer).inertia, 16 * 2 / 3.0 + 4 * 9 + 12, 1e-3);
    EXPECT_EQ(bodies.body_of(head), hammer);
    EXPECT_NEAR(bodies.mass_of(given).inertia, 8, 1e-4);
    EXPECT_THAT(bodies.mass_of(given).center, is_near(Vec2(60, 1), 1e-4F));

    // It turns about that center, and a part that is set free is a wall.
    world.get<RigidBody>(hammer).angular_velocity = 2;
    yard.run(40);
    EXPECT_THAT(bodies.mass_of(hammer).center, is_near(Vec2(40, 3), 1e-3F));
    world.remove<Parent>(head);
    yard.run();
    EXPECT_NEAR(bodies.mass_of(hammer).mass, 4, 1e-4);
    EXPECT_FALSE(bodies.body_of(head));
}

TEST(Shape, EachKindComesToRestAtItsOwnHeight) {
    Yard yard;
    yard.floor();
    World& world = yard.world();
    const std::vector<Vec2> cup{{-20, -20}, {-16, -20}, {-16, 0}, {16, 0},
                                {16, -20},  {20, -20},  {20, 4},  {-20, 4}};
    const std::vector<std::pair<Entity, float>> heights{
        {world.spawn(Transform{{-200, -30}, 0.4F}, Collider{.size = {30, 10}, .radius = 5},
                     RigidBody{}),
         5},
        {world.spawn(Transform{{-100, -30}, 0.2F}, Collider{.size = {30, 12}, .radius = 3},
                     RigidBody{}),
         6},
        {world.spawn(Transform{{0, -30}, 0.1F}, Collider{.radius = 2},
                     PolygonShape{{{0, -9}, {9, 7}, {-9, 7}}}, RigidBody{}),
         9},
        {world.spawn(Transform{{100, -10}}, Collider{}, PolygonShape{cup}, RigidBody{}), 4},
        {yard.box({100, -60}), 12}};
    yard.run(300);
    for (const auto& [body, height] : heights) {
        EXPECT_NEAR(yard.position(body).y, -height, 0.1);
        EXPECT_TRUE(yard.body(body).asleep);
    }
}

TEST(Chain, HasNoGhostCollisionsFromEitherSide) {
    for (const bool backward : {false, true}) {
        Yard yard;
        ChainShape ground;
        for (int point = 0; point <= 200; ++point) ground.points.emplace_back(point * 7 - 100, 0);
        if (backward) std::ranges::reverse(ground.points);
        yard.world().spawn(Transform{}, Collider{}, ground, PhysicsMaterial{.friction = 0});
        const std::array bodies{yard.box({0, -8}, {.velocity = {170, 0}}),
                                yard.ball({40, -8}, {.velocity = {170, 0}})};
        for (int tick = 0; tick < 300; ++tick) {
            yard.run();
            for (const Entity body : bodies)
                ASSERT_THAT(yard.body(body).velocity, is_near(Vec2(170, 0), 1.5F)) << tick;
        }
        EXPECT_NEAR(yard.position(bodies[0]).x, 850, 0.5);
        EXPECT_EQ(yard.diary().entered.size(), 2U);
    }
}

TEST(Chain, ALoopKeepsBodiesInOrOutAndBearsThemOnItsCorners) {
    Yard yard;
    yard.world().spawn(Transform{}, Collider{},
                       ChainShape{{{-50, -100}, {50, -100}, {50, 0}, {-50, 0}}, /*loop=*/true});
    const Entity inside =
        yard.ball({0, -50}, {.velocity = {400, -300}}, PhysicsMaterial{.restitution = 0.8F});
    const Entity on_the_corner = yard.box({45, -140});
    yard.run(400);
    EXPECT_TRUE(Rect({-43, -93}, {86, 86}).contains(yard.position(inside)));
    EXPECT_THAT(yard.position(on_the_corner), is_near(Vec2(45, -108), 1.0F));
}

TEST(Seams, BetweenPlainBoxesCatchNoBox) {
    Yard yard;
    for (int block = 0; block < 60; ++block)
        yard.world().spawn(Transform{{block * 16, 8}}, Collider{.size = {16, 16}});
    const Entity box = yard.box({0, -8}, {.velocity = {130, 0}}, PhysicsMaterial{.friction = 0});
    yard.run(300);
    EXPECT_THAT(yard.position(box), is_near(Vec2(650, -8), 1.0F));
}

TEST(Queries, SeeTurnedBodiesAndTheNewShapesBesidePlainColliders) {
    Yard yard(weightless);
    World& world = yard.world();
    const Entity diamond =
        world.spawn(Transform{{50, 0}, pi / 4}, Collider{.size = {20, 20}}, RigidBody{});
    const Entity wall = world.spawn(Transform{{100, 0}}, Collider{.size = {10, 200}, .layer = 2});
    const Entity ramp = world.spawn(Transform{{50, 60}}, Collider{},
                                    PolygonShape{{{-20, 20}, {20, -20}, {20, 20}}});
    yard.run();
    const Colliders& colliders = world.resource<Colliders>();
    const float tip = 50 - std::sqrt(200.0F);
    EXPECT_NEAR(cast_ray(world, {.origin = {0, 0}})->distance, tip, 1e-3);
    EXPECT_EQ(cast_ray(world, {.origin = {0, 0}, .mask = 2})->entity, wall);
    EXPECT_EQ(cast_ray(world, {.origin = {50, 0}})->entity, wall);
    EXPECT_EQ(cast_ray(world, {.origin = {200, 0}, .direction = {-1, 0}})->entity, wall);
    EXPECT_THAT(cast_ray(world, {.origin = {0, 60}})->normal, is_near(normalized({-1, -1}), 1e-4F));
    EXPECT_EQ(colliders.nearest({70, 0}), diamond);
    EXPECT_EQ(colliders.nearest({85, 0}), wall);
    EXPECT_FALSE(colliders.nearest({0, 0}, 30));

    std::set<Entity> found;
    const auto note = [&](Entity entity) { EXPECT_TRUE(found.insert(entity).second); };
    colliders.each_in(Hull::point({41, 9}), note);
    EXPECT_TRUE(found.empty());
    colliders.each_in(Hull::box({{45, 0}, {60, 70}}), note);
    EXPECT_THAT(found, ElementsAre(diamond, wall, ramp));
    found.clear();
    world.resource<Bodies>().each_in(Convex::of(Hull{{75, 25}, {40, 1}}, pi / 4), note);
    EXPECT_THAT(found, ElementsAre(diamond, wall));

    const auto hit = cast_shape(world, Convex::of(Hull::circle({}, 5)), {200, 0});
    ASSERT_TRUE(hit);
    EXPECT_EQ(hit->entity, diamond);
    EXPECT_NEAR(hit->distance, tip - 5, 0.02);
    EXPECT_THAT(hit->point, is_near(Vec2(tip, 0), 0.02F));
    EXPECT_FALSE(cast_shape(world, Convex::of(Hull::circle({}, 5)), {20, 0}));
}

TEST(CompoundShape, MayHaveAHoleAndSaysWhatIsWrongWithIt) {
    Yard yard;
    yard.floor();
    CompoundShape frame{.counts = {4, 4, 4, 4}};
    for (int side = 0; side < 4; ++side)
        for (const Vec2 corner : {Vec2{-30, -30}, Vec2{30, -30}, Vec2{24, -24}, Vec2{-24, -24}})
            frame.points.push_back(glm::round(rotated(corner, static_cast<float>(side) * pi / 2)));
    const Entity outer = yard.world().spawn(Transform{{0, -40}}, Collider{}, frame, RigidBody{});
    const Entity inner = yard.ball({0, -40});
    yard.run(90);
    EXPECT_THAT(yard.position(outer), is_near(Vec2(0, -30), 0.5F));
    EXPECT_THAT(yard.position(inner), is_near(Vec2(0, -14), 0.5F));

    EXPECT_EQ(frame.flaw(), "");
    EXPECT_NE((CompoundShape{frame.points, {4, 4}}.flaw()), "");
    EXPECT_NE((CompoundShape{frame.points, {16}}.flaw()), "");
    EXPECT_NE((CompoundShape{{{0, 0}, {9, 0}, {2, 2}, {0, 9}}, {4}}.flaw()), "");
}

}  // namespace
}  // namespace loam::test
