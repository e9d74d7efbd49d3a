#include "model.hpp"
#include "yard.hpp"

namespace loam::test {
namespace {

TEST(Model, HeapsOfDiscsFallAsInPlainScalarCode) {
    std::vector<float> errors;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        Random random(seed);
        Yard yard({.gravity = {0, 10}, .meter = 1, .sleep = false});
        yard.world().spawn(Transform{{0, 0.5F}}, Collider{.size = {40, 1}});
        DiscModel model;
        std::vector<Entity> discs;
        for (int index = 0; index < 30; ++index) {
            const int row = index / 6;
            const Vec2 place{index % 6 + row % 2 / 2.0, -0.5 - 0.87 * row};
            const float radius = random.real(0.48F, 0.51F);
            const RigidBody body{.velocity = random.direction() * 0.5F,
                                 .angular_velocity = random.real(-1, 1),
                                 .mass = random.real(0.5F, 3)};
            discs.push_back(yard.world().spawn(Transform{place}, Collider{.radius = radius}, body));
            model.discs.push_back({place, body.velocity, body.angular_velocity, radius, body.mass});
        }
        // A heap is chaotic, so each step starts from the same bodies. The impulses are the model's
        // own.
        for (int step = 0; step < 30; ++step) {
            model.step();
            yard.run();
            for (std::size_t index = 0; index < discs.size(); ++index) {
                DiscModel::Disc& disc = model.discs[index + 1];
                const RigidBody& body = yard.body(discs[index]);
                errors.push_back(distance(body.velocity, Vec2(disc.velocity)) +
                                 std::abs(body.angular_velocity - static_cast<float>(disc.spin)));
                ASSERT_THAT(yard.position(discs[index]), is_near(Vec2(disc.position), 1e-3F))
                    << seed;
                disc = {yard.position(discs[index]), body.velocity, body.angular_velocity,
                        disc.radius, disc.mass};
            }
        }
        ASSERT_GT(yard.diary().entered.size(), 40U);
    }
    // Rounding decides whether a contact with no gap is hard or soft, which shows in a few.
    std::ranges::sort(errors);
    EXPECT_LT(errors[errors.size() / 2], 3e-4F);
    EXPECT_LT(errors[errors.size() * 99 / 100], 0.03F);
}

/// The velocities that one step gives a pair which overlaps a little.
std::array<RigidBody, 2> step_pair(const std::array<Transform, 2>& places,
                                   const std::array<Hull, 2>& hulls, bool as_polygons) {
    Yard yard(weightless);
    std::array<Entity, 2> pair{};
    for (const int each : {0, 1}) {
        const Hull& hull = hulls[each];
        pair[each] = yard.world().spawn(
            places[each], Collider{.size = hull.reach() * 2, .radius = hull.radius},
            RigidBody{.velocity = (places[1 - each].position - places[each].position) * 0.5F});
        if (as_polygons && hull.half.x > 0 && hull.half.y > 0)
            yard.world().add(pair[each], PolygonShape{{-hull.half,
                                                       {hull.half.x, -hull.half.y},
                                                       hull.half,
                                                       {-hull.half.x, hull.half.y}}});
    }
    yard.run();
    return {yard.body(pair[0]), yard.body(pair[1])};
}

// Boxes, circles and capsules go through the vector kernel, and polygons through scalar code.
TEST(Model, HullsCollideAsTheSamePolygonsDo) {
    Random random(2);
    int different = 0;
    for (int round = 0; round < 400; ++round) {
        const auto side = [&] { return random.chance(0.7F) ? random.real(2, 12) : 0; };
        std::array hulls{Hull{{}, {random.real(2, 12), random.real(2, 12)}, side() / 3},
                         Hull{{}, {side(), side()}, side() / 3}};
        if (hulls[1].half.x * hulls[1].half.y == 0) hulls[1].radius = random.real(2, 6);
        if (random.chance(0.5F)) std::swap(hulls[0], hulls[1]);
        std::array places{Transform{{}, random.real(-3, 3)},
                          Transform{random.direction() * 40.0F, random.real(-3, 3)}};
        const Separation apart =
            separation(Convex::of(hulls[0], places[0].rotation),
                       Convex::of(hulls[1].moved(places[1].position), places[1].rotation));
        places[1].position -= apart.normal * (apart.distance + random.real(0.2F, 0.6F));

        const auto quick = step_pair(places, hulls, false);
        const auto plain = step_pair(places, hulls, true);
        ASSERT_NE(quick[0].velocity, places[1].position * 0.5F) << round;
        different += distance(quick[0].velocity, plain[0].velocity) > 0.02F ||
                     std::abs(quick[1].angular_velocity - plain[1].angular_velocity) > 0.01F;
    }
    // Rounding can tip a near tie between two sides.
    EXPECT_LE(different, 2);
}

}  // namespace
}  // namespace loam::test
