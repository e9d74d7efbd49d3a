// No cell is made or lost, and there is one hash, however the state was reached.

#include "havoc.hpp"
#include "quarry.hpp"
#include "support/allocations.hpp"

#include <loam/core/jobs.hpp>

#include <hwy/targets.h>

namespace loam::test {
namespace {

struct Havoc {
    explicit Havoc(std::uint64_t seed, int threads = 1)
        : jobs(threads), game({.scenes = {{"havoc", add_havoc}}, .seed = seed, .jobs = &jobs}) {
        must(game.start());
    }

    std::uint64_t run(int ticks = 1) {
        for (int tick = 0; tick < ticks; ++tick) must(game.tick());
        return game.hash();
    }
    HavocTally& tally() { return game.world().resource<HavocTally>(); }
    Sand& cells() { return game.world().resource<Sand>(); }

    JobPool jobs;
    Simulation game;
};

TEST(Havoc, MakesAndLosesNoCellOfAnyMaterial) {
    using namespace materials;
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        Havoc havoc(seed);
        for (int tick = 0; tick < 700; ++tick) {
            must(havoc.game.tick());
            // A new piece has its cells after the next step.
            bool is_waiting = false;
            for (const Piece& piece : havoc.game.world().query<const Piece>())
                is_waiting |= piece.cells == 0;
            if (is_waiting) continue;
            for (const MaterialId material : {stone, wood, glass, water, sand})
                ASSERT_EQ(std::int64_t(havoc.cells().count(material)),
                          havoc.tally().cells[std::size_t(material)])
                    << "material " << int(material) << ", seed " << seed << ", tick " << tick;
        }
        EXPECT_GT(havoc.tally().formed, 10);
        EXPECT_GT(havoc.tally().shattered, 1);
        EXPECT_GT(havoc.tally().flights, 1000);
    }
}

TEST(Havoc, ThatIsLoadedAnewAtAnyTickGoesOnAlike) {
    for (const std::uint64_t seed : {7, 8}) {
        Havoc straight(seed);
        Random random(seed);
        while (straight.game.ticks() < 400) {
            Havoc loaded(99);
            must(loaded.game.load(must(straight.game.save()), "save"));
            for (int left = random.integer(1, 20); left > 0; --left)
                ASSERT_EQ(loaded.run(), straight.run()) << seed << " at " << straight.game.ticks();
        }
    }
}

TEST(Havoc, RollingBackFromAnotherFutureAtEveryTickLeavesNoTrace) {
    Havoc straight(9);
    Havoc rolled(9);
    Random random(9);
    Snapshot snapshot;
    for (int tick = 0; tick < 400; ++tick) {
        rolled.game.snapshot(snapshot);
        explode(rolled.cells(), random.point_in({{}, rolled.cells().bounds().size}), random);
        rolled.run(random.integer(0, 3));
        must(rolled.game.restore(snapshot));
        ASSERT_EQ(rolled.run(), straight.run()) << tick;
    }
}

TEST(Havoc, IsTheSameOnAnyNumberOfThreads) {
    const std::uint64_t expected = Havoc(10).run(200);
    for (const int threads : {2, 5}) EXPECT_EQ(Havoc(10, threads).run(200), expected);
}

// tests/arm and the browser's tests compare their own runs. This number is for Windows.
TEST(Havoc, IsTheSameOnEveryInstructionSetAndSystem) {
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        const std::uint64_t hash = Havoc(11).run(400);
        hwy::SetSupportedTargetsForTest(0);
        EXPECT_EQ(hash, 0xafbab0d30d4b634cU) << hwy::TargetName(target);
    }
}

TEST(Waves, OnTheWorldsOwnFloorAreSavedAtAnyTick) {
    Quarry straight;
    straight.cells().fill(straight.cells().bounds(), materials::air);
    straight.cells().fill({{10, 40}, {40, 40}}, materials::water);
    for (int tick = 0; tick < 150; ++tick, straight.run()) {
        Quarry loaded;
        must(loaded.game.load(must(straight.game.save()), "save"));
        ASSERT_EQ(loaded.game.hash(), straight.game.hash());
    }
}

TEST(Rubble, AWarmTickAllocatesNothing) {
    Quarry quarry;
    quarry.cells().fill({{0, 90}, {200, 30}}, materials::water);
    for (const float x : {40.0F, 100.0F, 160.0F})
        quarry.block({x, 40}, {24, 12}, x < 50 ? materials::iron : materials::wood,
                     RigidBody{.angular_velocity = 4});
    quarry.run();
    Snapshot start;
    quarry.game.snapshot(start);
    for (int round = 0; round < 4; ++round) {
        must(quarry.game.restore(start));
        quarry.run(2);
        const std::size_t allocations = count_allocations([&] {
            for (int tick = 0; tick < 150; ++tick) std::ignore = quarry.game.tick();
        });
        if (round == 3) EXPECT_EQ(allocations, 0U);
    }
}

}  // namespace
}  // namespace loam::test
