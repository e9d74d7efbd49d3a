// Bodies on tiles and on sand.

#include "yard.hpp"

#include <loam/sand/sand_world.hpp>
#include <loam/sim/solids.hpp>

namespace loam::test {
namespace {

/// Tiles of 16: `#` is a wall, `_` its lower half, `-` a one-way ledge, and `/` and `\` are slopes.
struct Letters {
    std::vector<std::string> rows;

    [[nodiscard]] SolidCell read(IVec2 cell) const {
        const Rect whole{{0, 0}, {1, 1}};
        switch (rows[cell.y][cell.x]) {
        case '#': return SolidCell::wall();
        case '_': return {{{0, 0.5F}, {1, 0.5F}}};
        case '-': return {.box = {{0, 0}, {1, 0.25F}}, .one_way = true};
        case '/': return {whole, 1, 0};
        case '\\': return {whole, 0, 1};
        default: return {};
        }
    }
};

Yard tiled(const std::vector<std::string>& rows, Physics physics = {}) {
    return Yard(physics, [rows](Scene& scene) {
        scene.insert_resource(Letters{rows});
        add_solid_source(scene, [](const World& world, SolidVisitor visit) {
            const auto& map = world.resource<Letters>();
            const GridFrame frame{{map.rows[0].size(), map.rows.size()}, {}, {16, 16}};
            visit(SolidsFrom(frame, [&](IVec2 cell) { return map.read(cell); }), {});
        });
    });
}

constexpr PhysicsMaterial ice{.friction = 0};

TEST(Tiles, HaveNoSeamsAlongFloorsLedgesOrWalls) {
    for (const char tile : {'#', '_', '-'}) {
        Yard yard = tiled({std::string(80, ' '), std::string(80, tile)});
        const float rest = tile == '_' ? 16 : 8;
        const std::array bodies{yard.box({20, rest}, {.velocity = {190, 0}}, ice),
                                yard.ball({60, rest}, {.velocity = {190, 0}}, ice)};
        for (int tick = 0; tick < 300; ++tick) {
            yard.run();
            for (const Entity body : bodies)
                ASSERT_THAT(yard.body(body).velocity, is_near(Vec2(190, 0), 1.5F)) << tile << tick;
        }
        EXPECT_EQ(yard.diary().entered.size(), 2U);
    }
    Yard yard = tiled(std::vector<std::string>(60, " #"), {.gravity = {200, 320}});
    const Entity box = yard.box({8, 20}, {}, ice);
    yard.run(120);
    EXPECT_THAT(yard.body(box).velocity, is_near(Vec2(0, 640), 1.0F));
}

TEST(Tiles, ABallRollsDownASlopeAndUpTheNextWithoutABump) {
    Yard yard = tiled({R"(\           /)", R"(#\         /#)", R"(##\       /##)",
                       R"(###\     /###)", R"(#############)"});
    const Entity ball = yard.ball(Vec2{8, 8} + normalized({1, -1}) * 8.0F, {}, ice);
    for (int tick = 0; tick < 35; ++tick) {
        yard.run();
        const Vec2 velocity = yard.body(ball).velocity;
        ASSERT_NEAR(velocity.x, velocity.y, 1.5) << tick;
    }
    float rightmost = 0;
    for (int tick = 0; tick < 200; ++tick) {
        yard.run();
        rightmost = std::max(rightmost, yard.position(ball).x);
        ASSERT_LT(yard.position(ball).y, 57.5F);
    }
    EXPECT_GT(rightmost, 145);
}

TEST(Tiles, ALedgeLetsABodyUpAndAStepStopsOne) {
    Yard yard = tiled({"      ", "---   ", "      ", "     _", "######"});
    const Entity thrown = yard.box({24, 56}, {.velocity = {0, -220}});
    const Entity slid = yard.box({60, 56}, {.fixed_rotation = true, .velocity = {60, 0}}, ice);
    yard.run(200);
    EXPECT_THAT(yard.position(thrown), is_near(Vec2(24, 8), 0.3F));
    EXPECT_THAT(yard.position(slid), is_near(Vec2(72, 56), 0.3F));
}

TEST(Tiles, ASleeperWakesWhenTheCellUnderItGoes) {
    Yard yard = tiled({"       ", "#######", "#######"});
    const std::array boxes{yard.ball({24, 8}), yard.box({88, 8})};
    const Entity ghost = yard.box({56, 8}, {.heeds_grids = false});
    yard.run(60);
    ASSERT_TRUE(yard.body(boxes[0]).asleep);
    EXPECT_GT(yard.position(ghost).y, 100);
    yard.world().resource<Letters>().rows[1] = "   ####";
    yard.run();
    EXPECT_FALSE(yard.body(boxes[0]).asleep);
    EXPECT_TRUE(yard.body(boxes[1]).asleep);
    yard.run(60);
    EXPECT_NEAR(yard.position(boxes[0]).y, 24, 0.1);
}

TEST(Tiles, ASleeperThatTouchesNoneWakesWhenOneIsPutOnIt) {
    Yard yard = tiled({"   ", "   ", "   "}, weightless);
    const Entity box = yard.box({12, 24});
    yard.run(60);
    ASSERT_TRUE(yard.body(box).asleep);
    yard.world().resource<Letters>().rows[1] = " # ";
    yard.run(60);
    EXPECT_LT(yard.position(box).x, 8.3F);
}

TEST(Tiles, StopAShapeCastAndLetABuriedBodyOut) {
    Yard yard = tiled({"      ", "    ##", "######", "######", "######"});
    const Entity buried = yard.box({24, 58});
    yard.run(120);
    EXPECT_THAT(yard.position(buried), is_near(Vec2(24, 24), 1.0F));
    const auto hit = cast_shape(yard.world(), Convex::of(Hull{{40, 28}, {4, 4}}), {100, 0});
    ASSERT_TRUE(hit);
    EXPECT_NEAR(hit->distance, 20, 0.02);
    EXPECT_THAT(hit->normal, is_near(Vec2(-1, 0), 1e-4F));
}

TEST(Sand, BearsABodyUntilItIsDugAwayAndItsStaircaseIsASlope) {
    Yard yard({}, [](Scene& scene) { scene.use(SandWorld{.size = {256, 192}}); });
    Sand& sand = yard.world().resource<Sand>();
    sand.fill({{0, 160}, {256, 32}}, materials::stone);
    sand.fill({{180, 140}, {60, 20}}, materials::stone);
    for (int x = 0; x < 100; ++x) sand.fill({{x, 110 + x / 2}, {1, 50}}, materials::stone);
    const Entity box = yard.box({210, 100});
    const Entity sled = yard.world().spawn(Transform{{20, 108}, std::atan(0.5F)},
                                           Collider{.size = {16, 8}}, RigidBody{}, ice);
    yard.run(80);
    EXPECT_GT(yard.position(sled).x, 100);
    yard.world().destroy(sled);
    yard.run(60);
    ASSERT_TRUE(yard.body(box).asleep);
    EXPECT_THAT(yard.position(box), is_near(Vec2(210, 132.5F), 0.7F));

    sand.fill({{180, 140}, {60, 20}}, materials::air);
    yard.run(90);
    EXPECT_THAT(yard.position(box), is_near(Vec2(210, 152.5F), 0.7F));
}

}  // namespace
}  // namespace loam::test
