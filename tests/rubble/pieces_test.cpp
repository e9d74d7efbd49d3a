#include "quarry.hpp"
#include "support/files.hpp"

#include <loam/core/log.hpp>
#include <loam/core/trig.hpp>
#include <loam/media/image.hpp>
#include <loam/sand/sand_level.hpp>
#include <loam/sand/sand_solids.hpp>

namespace loam::test {
namespace {

using namespace materials;

const RigidBody hovering{.gravity_scale = 0};

TEST(Piece, AtAnyAngleHasEachCellOnceWithNoHoleAndItsOwnPattern) {
    Quarry quarry;
    const Entity piece = quarry.block({100, 60}, {41, 24}, wood, hovering);
    const auto shades = [&] {
        std::array<int, 16> counts{};
        for (int y = 0; y < Quarry::floor; ++y)
            for (int x = 0; x < 200; ++x)
                if (quarry.cells().material_at({x, y}) == wood)
                    ++counts.at(quarry.cells().at({x, y}).flags);
        return counts;
    };
    quarry.run();
    const auto at_first = shades();
    EXPECT_GT(std::ranges::count_if(at_first, [](int count) { return count > 0; }), 5);
    for (int turn = 0; turn < 100; ++turn) {
        const float angle = static_cast<float>(turn) * 0.37F;
        quarry.world().get<Transform>(piece).rotation = angle;
        quarry.run();
        ASSERT_EQ(shades(), at_first) << angle;
        for (int y = 0; y < Quarry::floor; ++y)
            for (int x = 60; x < 140; ++x) {
                const Vec2 out =
                    glm::abs(rotated(center_of({x, y}) - Vec2{100, 60}, -angle)) - Vec2{20.5F, 12};
                if (std::abs(std::max(out.x, out.y)) < 2) continue;
                ASSERT_EQ(quarry.cells().material_at({x, y}) == wood, std::max(out.x, out.y) < 0)
                    << angle;
            }
    }
}

TEST(Piece, ThatIsCutInTwoIsTwoBodiesAndEachKeepsItsJoint) {
    Quarry quarry;
    const Entity beam = quarry.block({100, 40}, {80, 6}, wood);
    const auto pin = [&](float x) {
        return quarry.world().spawn(Transform{{x, 40}}, Joint{.b = beam}, RevoluteJoint{});
    };
    const std::array pins{pin(62), pin(138)};
    quarry.run(60);
    EXPECT_EQ(quarry.top_of(wood), 37);
    const int dug = dig(quarry.cells(), {110, 40}, {.radius = 4, .strength = 999})[wood];
    quarry.run(40);
    ASSERT_EQ(quarry.log().formed.size(), 1U);
    EXPECT_EQ(quarry.log().formed[0].from, beam);
    EXPECT_EQ(quarry.world().get<Joint>(pins[0]).b, beam);
    EXPECT_EQ(quarry.world().get<Joint>(pins[1]).b, quarry.log().formed[0].piece);
    EXPECT_EQ(quarry.cells().count(wood), 480U - dug);
    EXPECT_GT(quarry.cells().count(wood, {{0, 55}, {200, 40}}), 100U);

    dig(quarry.cells(), {62, 40}, {.radius = 6, .strength = 999});
    quarry.run(120);
    ASSERT_EQ(quarry.log().breaks.size(), 1U);
    EXPECT_EQ(quarry.log().breaks[0].joint, pins[0]);
    EXPECT_GT(quarry.position(beam).y, 70);
}

TEST(Piece, BurnsMeltsAndCorrodesUntilItsEntityIsGone) {
    for (const auto& [material, foe] : {std::pair{wood, lava}, {ice, lava}, {stone, acid}}) {
        Quarry quarry;
        const Entity piece = quarry.block({100, 110}, {5, 4}, material, hovering);
        for (int tick = 0; tick < 3000 && quarry.world().alive(piece); ++tick) {
            if (tick % 20 == 0) paint_circle(quarry.cells(), {100, 110}, {foe, 14, true});
            quarry.run();
        }
        EXPECT_FALSE(quarry.world().alive(piece)) << int(material);
    }
}

TEST(Piece, ConductsHeatAndBlocksLightWhileItMoves) {
    Quarry quarry;
    const Entity bar =
        quarry.block({40, 60}, {30, 8}, iron, RigidBody{.velocity = {60, 0}, .gravity_scale = 0});
    quarry.run();
    quarry.cells().set({{30, 58}, {4, 4}}, std::vector(16, SandCell{iron, 255, 140}));
    quarry.run(8);
    const IVec2 beside = cell_at(quarry.position(bar)) + IVec2{-6, 0};
    EXPECT_EQ(quarry.world().get<Piece>(bar).cells, 240);
    EXPECT_GT(quarry.cells().at(beside).temperature, 25);
    EXPECT_TRUE(SandSolids(quarry.cells()).at(beside).opaque);
}

TEST(Piece, ShattersOnlyUnderABlowThatItsMaterialCannotBear) {
    for (const auto& [material, height, breaks] :
         {std::tuple{glass, 8, false}, {glass, 60, true}, {wood, 60, false}, {iron, 100, false}}) {
        Quarry quarry;
        quarry.block({100, Quarry::floor - 8 - height}, {24, 16}, material);
        quarry.run();
        const std::size_t before = quarry.cells().count(material);
        quarry.run(120);
        EXPECT_EQ(!quarry.log().shattered.empty(), breaks) << height;
        EXPECT_EQ(quarry.pieces() > 1, breaks);
        EXPECT_EQ(quarry.cells().count(material), before);
    }
}

TEST(Piece, AStackOfThemStandsAndSettlesFromTheBottomUp) {
    Quarry quarry;
    for (int level = 0; level < 8; ++level)
        quarry.world().spawn(Transform{{100 + level % 2 * 4, 115 - level * 9}},
                             Piece::box({30, 8}, wood));
    quarry.run(720);
    EXPECT_EQ(quarry.pieces(), 0U);
    EXPECT_NEAR(quarry.top_of(wood), Quarry::floor - 64, 3);
    EXPECT_GT(quarry.cells().count(wood, {{83, 0}, {38, 128}}), 1900U);
}

TEST(Piece, ThatIsHollowHoldsABody) {
    Quarry quarry;
    Piece room = Piece::box({50, 40}, iron);
    for (int y = 3; y < 37; ++y)
        for (int x = 3; x < 47; ++x) room.picture[{x, y}] = air;
    room.settles = false;
    const Entity outer = quarry.world().spawn(Transform{{100, 60}}, room);
    const Entity ball =
        quarry.world().spawn(Transform{{100, 60}}, Collider{.radius = 5}, RigidBody{});
    quarry.run(180);
    EXPECT_NEAR(quarry.position(outer).y, 100, 1.5F);
    EXPECT_NEAR(quarry.position(ball).y - quarry.position(outer).y, 12, 1);
}

TEST(Piece, ThatIsSealedKeepsItsOilHoweverItIsThrown) {
    Quarry quarry;
    Piece barrel = Piece::box({14, 16}, iron);
    for (int y = 2; y < 14; ++y)
        for (int x = 2; x < 12; ++x) barrel.picture[{x, y}] = y > 3 ? oil : air;
    barrel.settles = false;
    const Entity piece = quarry.world().spawn(Transform{{30, 30}}, barrel);
    quarry.run(10);
    quarry.world().get<RigidBody>(piece).velocity = {150, -60};
    quarry.world().get<RigidBody>(piece).angular_velocity = 7;
    quarry.run(200);
    EXPECT_EQ(
        quarry.cells().count(oil, IRect::from_center(cell_at(quarry.position(piece)), {15, 15})),
        100U);
}

TEST(Piece, ThatIsADiscRolls) {
    for (const int diameter : {7, 10, 24}) {
        Quarry quarry;
        const Entity wheel =
            quarry.world().spawn(Transform{{20, Quarry::floor - diameter / 2 - 1}},
                                 Piece::disc(diameter, wood), RigidBody{.velocity = {45, 0}});
        quarry.run(180);
        EXPECT_GT(quarry.position(wheel).x, 100) << diameter;
    }
}

TEST(Piece, FromAPaintingHasItsMaterialsAndOneBodyForEachPart) {
    Quarry quarry;
    const std::vector<Color> colors = painting_colors(quarry.cells().materials());
    Image painting({30, 10});
    for (int y = 0; y < 10; ++y)
        for (int x = 0; x < 30; ++x)
            painting[{x, y}] = x < 10   ? colors[int(wood)]
                               : x < 12 ? colors[int(water)]
                               : x < 20 ? colors::transparent
                                        : colors[int(stone)];
    quarry.world().spawn(Transform{{100, 60}},
                         Piece::painted(painting, quarry.cells().materials()));
    quarry.run(2);
    EXPECT_EQ(quarry.pieces(), 2U);
    EXPECT_EQ(quarry.cells().count(wood, {{85, 55}, {10, 11}}), 100U);
    EXPECT_EQ(quarry.cells().count(stone, {{105, 55}, {10, 11}}), 100U);
    EXPECT_EQ(quarry.cells().count(water), 20U);
}

TEST(Piece, WithAMistakeInItsPictureSaysSo) {
    for (const auto& [piece, message] : {std::pair{Piece{}, "no cell"},
                                         {Piece::box({600, 2}, wood), "600x2"},
                                         {Piece::disc(9, MaterialId{99}), "no material 99"}}) {
        Quarry quarry;
        std::string log;
        const LogSink sink([&](LogLevel /*level*/, std::string_view line) { log += line; });
        const Entity entity = quarry.world().spawn(Transform{{50, 50}}, piece, RigidBody{});
        quarry.run();
        EXPECT_THAT(log, testing::HasSubstr(message));
        EXPECT_THAT(log, testing::Not(testing::HasSubstr("no mass")));
        EXPECT_FALSE(quarry.world().alive(entity));
    }
}

TEST(Piece, ItsCellsGoWhileItIsInactiveOrOutsideAndComeBack) {
    Quarry quarry;
    const Entity piece = quarry.block({100, 60}, {10, 10}, wood,
                                      RigidBody{.heeds_grids = false, .gravity_scale = 0});
    quarry.run();
    quarry.world().set_active(piece, false);
    quarry.run();
    EXPECT_EQ(quarry.cells().count(wood), 0U);
    quarry.world().set_active(piece, true);
    for (const Vec2 place : {Vec2{-1e7F, 3}, Vec2{1, 1}, Vec2{30, 30}}) {
        quarry.world().get<Transform>(piece).teleport(place);
        quarry.run(2);
        EXPECT_EQ(quarry.cells().count(wood), 100U);
    }
    EXPECT_EQ(quarry.cells().count(wood, {{25, 25}, {10, 10}}), 100U);
    quarry.world().destroy(piece);
    EXPECT_EQ(quarry.cells().count(wood), 0U);
}

TEST(Piece, MayBeGivenToABodyOrReplacedAndGetsBackWhatItNeeds) {
    Quarry quarry;
    World& world = quarry.world();
    const Entity body = world.spawn(Transform{{100, 20}}, Collider{.size = {8, 8}}, RigidBody{});
    quarry.run(3);
    world.add(body, Piece::box({20, 20}, wood));
    quarry.run();
    EXPECT_EQ(quarry.cells().count(wood), 400U);
    world.add(body, Piece::box({10, 10}, iron));
    quarry.run();
    world.remove<RigidBody>(body);
    quarry.run();
    world.remove<Collider>(body);
    quarry.run(80);
    EXPECT_EQ(quarry.cells().count(iron, {{90, 109}, {20, 12}}), 100U + 20);
    EXPECT_EQ(quarry.cells().count(wood) + quarry.cells().count(wall), 0U);
}

TEST(Piece, OfASandThatIsPutBackLaterIsTerrain) {
    Quarry quarry;
    quarry.block({60, 20}, {10, 10}, wood);
    quarry.world().spawn(Transform{{140, 20}}, Collider{.size = {10, 10}}, RigidBody{});
    quarry.run(20);
    const Sand kept = std::exchange(quarry.cells(), Sand({.size = {200, 128}}));
    quarry.run(5);
    quarry.cells() = kept;
    quarry.run(90);
    EXPECT_EQ(quarry.cells().count(wall), 100U);
    quarry.cells().paint({60, quarry.top_of(wood)}, air);
    quarry.run(90);
    EXPECT_GT(quarry.top_of(wood), 105);
}

TEST(Piece, GoesWithTheSandThatItWasIn) {
    for (const bool is_a_copy : {false, true}) {
        Quarry quarry;
        quarry.block({60, 20}, {10, 10}, wood);
        quarry.world().spawn(Transform{{140, 20}}, Collider{.size = {10, 10}}, RigidBody{});
        quarry.run(5);
        const Sand other = is_a_copy ? quarry.cells() : Sand({.size = {180, 100}});
        quarry.run(20);
        quarry.cells() = other;
        quarry.run(2);
        EXPECT_EQ(quarry.pieces(), 0U);
        EXPECT_EQ(quarry.cells().count(wood), is_a_copy ? 100U : 0U);
        EXPECT_EQ(quarry.cells().count(wall), 100U);
    }
}

TEST(Piece, KeepsItsMaterialsWhenTheirFileIsReordered) {
    Quarry quarry;
    quarry.use_materials(R"({"version": 2, "materials": {"gold": {}, "lead": {}}})");
    quarry.block({100, 118}, {10, 10}, must(quarry.cells().materials().find("gold")));
    quarry.world().spawn(Transform{{40, 20}}, Collider{.size = {10, 10}}, RigidBody{});
    quarry.cells().launch({{20, 20}, {}, {must(quarry.cells().materials().find("lead"))}});
    quarry.run();
    quarry.use_materials(R"({"version": 2, "materials": {"lead": {}, "gold": {}}})");
    quarry.run(90);
    EXPECT_EQ(quarry.cells().count(must(quarry.cells().materials().find("gold"))), 100U);
    EXPECT_EQ(quarry.cells().count(must(quarry.cells().materials().find("lead"))), 1U);
}

TEST(Piece, ALevelHasEachOfItsCellsOnceWhereItLies) {
    Quarry quarry;
    quarry.block({60, 118}, {20, 10}, wood);  // Some of its cells are under the floor's.
    quarry.block({140, 30}, {20, 10}, stone, RigidBody{.angular_velocity = 5});
    quarry.world().spawn(Transform{{100, 20}}, Collider{.size = {10, 10}}, RigidBody{});
    for (int drop = 0; drop < 30; ++drop) quarry.cells().launch({{20, 20}, {}, {water}});
    quarry.run(2);
    const TemporaryFolder folder;
    must(save_sand_level(folder / "level.png", quarry.cells()));
    const Sand level = must(load_sand_level(folder / "level.png"));
    EXPECT_TRUE(level.flying().empty());
    EXPECT_EQ(level.count(wood, {{45, 100}, {30, 20}}), 200U);
    EXPECT_EQ(level.count(stone, {{127, 20}, {26, 22}}), 200U);
    EXPECT_EQ(level.count(water), 30U);
    EXPECT_EQ(level.count(air), 200U * Quarry::floor - 430);
}

}  // namespace
}  // namespace loam::test
