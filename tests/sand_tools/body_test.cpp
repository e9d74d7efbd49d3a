#include "yard.hpp"

#include <loam/core/log.hpp>

namespace loam::test {
namespace {

using materials::air;
using materials::stone;
using materials::water;

WalkIntent any_intent(Random& random) {
    return {{random.integer(-1, 1), random.integer(-1, 1)}, random.chance(0.4F)};
}

TEST(SandBodies, FollowTheTransformUntilStoppedUnlessTeleported) {
    Yard yard;
    yard.sand().fill({{80, 0}, {1, floor_level}}, stone);
    yard.hero = yard.world().spawn(Transform{{20, 20}}, SandBody{});
    yard.run(1);
    yard.transform().position = {150, 40};
    yard.run(1);
    EXPECT_EQ(yard.cell(), IVec2(75, 40));
    EXPECT_TRUE(yard.body().contact.materials.contains(stone));
    EXPECT_TRUE(yard.is_whole());
    yard.transform().teleport({150, 40});
    yard.run(1);
    EXPECT_EQ(yard.cell(), IVec2(150, 40));
    EXPECT_TRUE(yard.is_whole());
}

TEST(SandBodies, GetTheirShapeBack) {
    Yard yard;
    yard.spawn();
    Random random(1);
    EXPECT_GT(explode(yard.sand(), yard.cell(), random, {.radius = 6, .spares = {}}).total(), 40);
    yard.run(1);
    EXPECT_TRUE(yard.is_whole());
    paint_circle(yard.sand(), yard.cell(), {.material = materials::earth, .radius = 2});
    yard.run(1);
    EXPECT_TRUE(yard.is_whole());
    EXPECT_EQ(yard.sand().count(materials::earth), 21);
}

TEST(SandBodies, LeaveNoCellsBehind) {
    Yard yard;
    yard.spawn();
    yard.body() = {.shape = SandShape::round(3)};
    yard.run(1);
    EXPECT_EQ(yard.sand().count(materials::player), 9);
    yard.world().set_active(yard.hero, false);
    EXPECT_EQ(yard.sand().count(materials::player), 0);
    yard.world().set_active(yard.hero, true);
    yard.run(1);
    yard.world().remove<SandBody>(yard.hero);
    EXPECT_EQ(yard.sand().count(materials::player), 0);
    yard.world().add(yard.hero, SandBody{});
    yard.run(1);
    EXPECT_TRUE(yard.is_whole());
    yard.world().destroy(yard.hero);
    EXPECT_EQ(yard.sand().count(materials::player), 0);
}

TEST(SandBodies, TakeNoCellsFromAWorldThatReplacedTheirs) {
    Yard yard;
    yard.spawn();
    Sand level({.size = {192, 128}});
    level.fill({yard.cell() - 2, {5, 5}}, materials::player);
    yard.sand() = level;
    yard.world().destroy(yard.hero);
    EXPECT_EQ(yard.sand().count(materials::player), 25);
}

TEST(SandBodies, LeaveAPuddleBehindWhenTheyWadeThroughIt) {
    Yard yard;
    yard.sand().fill({{40, floor_level - 2}, {40, 2}}, water);
    yard.spawn();
    yard.run(110, rightward);
    ASSERT_GT(yard.cell().x, 130);
    EXPECT_EQ(yard.sand().count(water, {{110, 0}, {82, floor_level}}), 0);
    EXPECT_EQ(yard.sand().count(water), 80);
}

TEST(SandBodies, HaveNoCellsWhileTheirMaterialCannotHoldAShape) {
    Yard yard;
    yard.spawn();
    int warnings = 0;
    const LogSink sink([&](LogLevel, std::string_view) { ++warnings; });
    for (const MaterialId material : {water, MaterialId{200}}) {
        yard.body().material = material;
        yard.run(3);
        EXPECT_EQ(yard.sand().count(air), 192 * floor_level);
        yard.body().material = materials::player;
        yard.run(1);
        EXPECT_TRUE(yard.is_whole());
    }
    EXPECT_EQ(warnings, 2);
}

TEST(SandBodies, ConserveAllThatTheyPush) {
    constexpr std::array stuff{water, materials::oil, materials::sand, materials::earth, stone};
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        Random random(seed);
        Yard yard;
        Sand& sand = yard.sand();
        // Every third world is full to the brim, so the only room is what the body leaves.
        if (seed % 3 == 0) sand.fill({{}, {192, floor_level}}, water);
        yard.spawn({96, 60});
        for (int blob = 0; blob < 50; ++blob)
            paint_circle(sand, cell_at(random.point_in({{40, 10}, {110, 90}})),
                         {stuff[blob % (blob < 15 ? 5 : 4)], random.integer(1, 9), seed % 3 != 0});
        yard.run(1);
        const auto census = [&] {
            std::vector<std::size_t> counts;
            counts.reserve(stuff.size());
            for (const MaterialId material : stuff) counts.push_back(sand.count(material));
            return counts;
        };
        const std::vector<std::size_t> before = census();
        for (int turn = 0; turn < 25; ++turn) {
            yard.run(12, any_intent(random));
            ASSERT_EQ(census(), before) << "seed " << seed;
            ASSERT_TRUE(yard.is_whole()) << "seed " << seed;
        }
    }
}

TEST(SandBodies, RaiseTheLakeThatTheyAppearIn) {
    Yard yard;
    yard.sand().fill({{0, 50}, {192, 50}}, water);
    yard.spawn({96, 80});
    EXPECT_EQ(yard.sand().count(water), 192 * 50);
    EXPECT_EQ(yard.body().contact.submerged, 1);
}

TEST(SandBodies, RestOnPackedPowderAndLetItSleep) {
    Yard yard;
    yard.sand().fill({{0, 80}, {192, 20}}, materials::sand);
    yard.spawn({96, 20});
    yard.run(120);
    EXPECT_EQ(yard.transform().position, center_of({96, 75}));
    EXPECT_TRUE(yard.body().contact.ground);
    EXPECT_EQ(yard.sand().awake_chunks(), 0);
}

}  // namespace
}  // namespace loam::test
