// One hash, however the state was reached and whatever computes it.

#include "jumble.hpp"
#include "support/allocations.hpp"
#include "yard.hpp"

#include <loam/core/jobs.hpp>

#include <hwy/targets.h>

namespace loam::test {
namespace {

struct Jumble {
    explicit Jumble(std::uint64_t seed, int bodies = 80, int threads = 1)
        : jobs(threads),
          game({.scenes = {{"jumble", [=](Scene& scene) { add_jumble(scene, bodies); }}},
                .seed = seed,
                .jobs = &jobs}) {
        must(game.start());
    }

    std::uint64_t run(int ticks = 1) {
        for (int tick = 0; tick < ticks; ++tick) must(game.tick());
        return game.hash();
    }
    JumbleTally& tally() { return game.world().resource<JumbleTally>(); }

    JobPool jobs;
    Simulation game;
};

TEST(Exact, AGameThatIsLoadedAnewAtAnyTickGoesOnAlike) {
    for (const std::uint64_t seed : {1, 2, 3}) {
        Jumble straight(seed);
        Random random(seed);
        while (straight.game.ticks() < 500) {
            Jumble loaded(99);
            must(loaded.game.load(must(straight.game.save()), "save"));
            for (int left = random.integer(1, 12); left > 0; --left)
                ASSERT_EQ(loaded.run(), straight.run()) << seed << " at " << straight.game.ticks();
        }
        EXPECT_GT(straight.tally().sleeping, 2000);
        EXPECT_GT(straight.tally().hits, 100);
        EXPECT_GT(straight.tally().breaks, 0);
    }
}

TEST(Exact, RollingBackFromAnotherFutureAtEveryTickLeavesNoTrace) {
    for (const std::uint64_t seed : {4, 5}) {
        Jumble straight(seed);
        Jumble rolled(seed);
        Random random(seed);
        Snapshot snapshot;
        for (int tick = 0; tick < 500; ++tick) {
            rolled.game.snapshot(snapshot);
            rolled.game.world().send(Explosion{{random.real(1000, 2600), 0}, 200, 300});
            rolled.run(random.integer(0, 4));
            must(rolled.game.restore(snapshot));
            ASSERT_EQ(rolled.run(), straight.run()) << seed << " at " << tick;
        }
        EXPECT_GT(straight.tally().sleeping, 2000);
    }
}

TEST(Exact, OnAnyNumberOfThreads) {
    const std::uint64_t expected = Jumble(6, 900).run(60);
    for (const int threads : {2, 3, 11}) EXPECT_EQ(Jumble(6, 900, threads).run(60), expected);
}

// tests/arm and the browser's tests compare their own runs. This number is for Windows.
TEST(Exact, OnEveryInstructionSetAndSystem) {
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        const std::uint64_t hash = Jumble(7, 200).run(300);
        hwy::SetSupportedTargetsForTest(0);
        EXPECT_EQ(hash, 0x6a74ed46a8cfb21eU) << hwy::TargetName(target);
    }
}

TEST(Exact, AWarmStepAllocatesNothing) {
    Jumble jumble(8, 400);
    jumble.tally().meddles = false;
    // A restore empties the memory of Collisions, which grows again for movers and overlaps.
    World& world = jumble.game.world();
    for (const auto [entity, collider] : world.query<Entity, const Collider>())
        if (collider.trigger || world.has<Mover>(entity) || world.has<MovingPlatform>(entity))
            world.destroy(entity);
    Snapshot start;
    jumble.game.snapshot(start);
    for (int round = 0; round < 6; ++round) {
        must(jumble.game.restore(start));
        jumble.run(2);
        const std::size_t allocations = count_allocations([&] {
            for (int tick = 0; tick < 200; ++tick) std::ignore = jumble.game.tick();
        });
        if (round == 5) EXPECT_EQ(allocations, 0U);
    }
    EXPECT_GT(jumble.tally().sleeping, 0);
}

// Small islands are solved in groups, and a joint among the first bodies makes one group of all.
TEST(PhysicsThreads, AndGroupsOfIslandsChangeNoResult) {
    const auto ends_of = [](bool has_joint, JobPool* jobs) {
        Yard yard({.sleep = false}, {}, jobs);
        yard.floor();
        const Entity hanging = yard.box({-9000, -500});
        std::vector<Entity> boxes;
        for (int box = 0; box < 1000; ++box) {
            const IVec2 place{box / 5 * 40 + box % 5 * 3, -9 - box % 5 * 17};
            boxes.push_back(yard.box(place, {}, PhysicsMaterial{.restitution = 0.3F}));
        }
        if (has_joint) yard.world().spawn(Joint{.b = hanging}, RevoluteJoint{});
        yard.run(25);
        std::vector<Vec2> ends;
        ends.reserve(boxes.size());
        for (const Entity box : boxes) ends.push_back(yard.position(box));
        return ends;
    };
    JobPool pool(3);
    const std::vector<Vec2> as_one = ends_of(true, nullptr);
    EXPECT_TRUE(ends_of(false, nullptr) == as_one);
    EXPECT_TRUE(ends_of(false, &pool) == as_one);
}

}  // namespace
}  // namespace loam::test
