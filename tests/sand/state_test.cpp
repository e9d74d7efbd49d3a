#include "support/allocations.hpp"
#include "support/results.hpp"
#include "worlds.hpp"

#include <loam/core/binary.hpp>
#include <loam/sim/simulation.hpp>

namespace loam {
namespace {

using namespace materials;
using namespace test;

void flow(Sand& world) {
    world.step();
}

Sand spill() {
    Sand world({.size = {150, 100},
                .materials = must(Materials::parse(
                    R"({"version": 1, "materials": {"mud": {"motion": "liquid"}}})", "mud")),
                .seed = 9});
    Random random(1);
    scatter(world, random, {{50, 10}, {40, 30}},
            std::array{water, lava, wood, sand, MaterialId{17}});
    return world;
}

void beach(Scene& scene) {
    scene.insert_resource(spill());
    scene.add_system<flow>();
}

std::uint64_t hash_after(Simulation& game, int ticks) {
    while (ticks-- > 0) must(game.tick());
    return game.hash();
}

TEST(SandState, GoesOnTheSameFromASnapshotAndFromASave) {
    Simulation game({.scenes = {{"beach", beach}}});
    must(game.start());
    const std::uint64_t halfway = hash_after(game, 30);
    Snapshot snapshot;
    game.snapshot(snapshot);
    const Bytes save = test::must(game.save());
    const std::uint64_t end = hash_after(game, 40);
    ASSERT_NE(end, halfway);

    // Another future, whose chunks have changed as often.
    must(game.restore(snapshot));
    game.world().resource<Sand>().fill({{0, 0}, {150, 5}}, oil);
    EXPECT_NE(hash_after(game, 40), end);
    must(game.restore(snapshot));
    EXPECT_EQ(hash_after(game, 40), end);

    Simulation other({.scenes = {{"beach", beach}}});
    must(other.load(save, "save"));
    EXPECT_EQ(other.hash(), halfway);
    EXPECT_EQ(hash_after(other, 40), end);
}

TEST(SandState, DamagedBytesAreRefusedOrMakeAWorldThatRuns) {
    BinaryWriter writer;
    writer.write(spill());
    Random random(2);
    int refused = 0;
    for (int round = 0; round < 100; ++round) {
        Bytes bytes(writer.bytes().begin(), writer.bytes().end());
        bytes[random.index(round % 2 == 0 ? 260 : bytes.size())] ^= std::byte{1} << random.index(8);
        BinaryReader reader(bytes);
        auto world = reader.read<Sand>();
        if (reader.ok()) world.step();
        refused += reader.ok() ? 0 : 1;
    }
    EXPECT_GT(refused, 20);
}

TEST(SandState, OnlyWhatIsAwakeGetsANewStamp) {
    Sand world({.size = {256, 64}});
    ASSERT_TRUE(falls_asleep(world, 1));
    const Sand before = world;
    world.paint({96, 0}, sand);
    run(world, 5);
    EXPECT_EQ(world.awake_chunks(), 1);
    for (int x = 0; x < 4; ++x)
        EXPECT_EQ(world.cells().stamp({x, 0}) != before.cells().stamp({x, 0}), x == 1);
}

TEST(SandState, AFocusFreezesTheRestUntilItMoves) {
    Sand world({.size = {256, 256}});
    world.paint({10, 10}, sand);
    world.paint({200, 10}, sand);
    world.set_focus(IRect{{-50, -50}, {100, 100}});
    EXPECT_TRUE(falls_asleep(world, 100));
    EXPECT_EQ(top_of(world, sand, 10), 63);
    EXPECT_EQ(top_of(world, sand, 200), 10);
    world.set_focus({});
    run(world, 10);
    EXPECT_EQ(top_of(world, sand, 10), 73);
    EXPECT_EQ(top_of(world, sand, 200), 20);
}

TEST(SandState, AllOutsideIsWallAndTheDefaultWorldTakesUnderFiveBytesACell) {
    Sand world(SandOptions{});
    world.fill({{-5, -5}, {6, 6}}, water);
    EXPECT_EQ(world.count(water), 1);
    EXPECT_EQ(world.material_at({-1, 0}), wall);
    EXPECT_EQ(world.at({4096, 3071}).material, wall);
    EXPECT_LT(world.size_bytes(), std::size_t{5} * 4096 * 3072);
}

TEST(SandState, OnceWarmNeitherAStepNorACopyAllocates) {
    const Sand start = spill();
    Sand world = start;
    run(world, 50);
    EXPECT_EQ(count_allocations([&] {
                  world = start;
                  run(world, 50);
              }),
              0);
}

}  // namespace
}  // namespace loam
