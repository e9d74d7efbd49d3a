// The pond, played through snapshots, saves, replays and threads.

#include "pond.hpp"
#include "support/allocations.hpp"
#include "support/files.hpp"
#include "support/results.hpp"

#include <loam/core/jobs.hpp>

namespace loam {
namespace {

using test::error_of;
using test::must;
using test::Pond;
using testing::HasSubstr;

TEST(StateThreads, TheHashIsPinnedAndTheSameWithAnyNumberOfThreads) {
    for (const int threads : {1, 2, 4}) {
        JobPool jobs(threads);
        Pond pond(1, &jobs);
        // A change of this number means that old replays now play differently, or hash differently.
        EXPECT_EQ(pond.play(150), 9432387494030830021U) << threads;
        const auto& harvest = pond.world().resource<pond::Harvest>();
        EXPECT_TRUE(harvest.starved > 0 && harvest.dazed > 0 && harvest.moved > 0);
    }
    EXPECT_NE(Pond(2).play(5), Pond(1).play(5));
}

TEST(State, ARestoreGoesOnLikeTheOriginalAlsoAcrossScenesAndSimulations) {
    // Before the switch of scenes, while it covers, while it uncovers, and after it.
    for (const int ticks : {0, 61, 113, 119, 130}) {
        Pond pond;
        const std::uint64_t at_snapshot = pond.play(ticks);
        Snapshot snapshot;
        pond.snapshot(snapshot);
        const std::uint64_t at_end = pond.play(140 - ticks);

        Pond stranger(9);
        stranger.play(3);
        for (Pond* target : {&pond, &stranger}) {
            must(target->restore(snapshot));
            EXPECT_EQ(target->hash(), at_snapshot) << ticks;
            EXPECT_EQ(target->play(140 - ticks), at_end) << ticks;
        }
    }
}

TEST(State, ASaveGoesOnLikeTheOriginal) {
    for (const int ticks : {0, 61, 113, 130}) {
        Pond pond;
        const std::uint64_t at_save = pond.play(ticks);
        Pond loaded(9);
        must(loaded.load(must(pond.save()), "slot"));
        EXPECT_EQ(loaded.hash(), at_save);
        EXPECT_EQ(loaded.play(40), pond.play(40)) << ticks;
    }
}

TEST(State, ASaveThatIsRefusedLeavesTheGameUntouched) {
    Pond pond;
    const std::uint64_t before = pond.play(5);
    Bytes save = must(Pond(2).save());
    EXPECT_THAT(error_of(pond.load(must(Pond(2, nullptr, "lake").save()), "slot")),
                HasSubstr("slot: this is a save of the game 'lake'; expected one of 'pond'"));
    save.resize(save.size() / 2);
    EXPECT_THAT(error_of(pond.load(save, "slot")), HasSubstr("cut short"));
    EXPECT_EQ(pond.hash(), before);
}

TEST(State, AReplayGivesTheSameHashWithTheBotOff) {
    const test::TemporaryFolder folder;
    Replay recording;
    recording.header = {.game = "pond", .seed = 5, .arguments = {"--deep"}};
    const std::uint64_t recorded = Pond(5).play(130, &recording);
    must(recording.save(folder / "run"));

    const Replay replay = must(Replay::load(folder / "run", "pond"));
    EXPECT_EQ(replay.header.arguments, std::vector<std::string>{"--deep"});
    Pond pond(replay.header.seed);
    InputFrame frame;
    for (std::uint64_t tick = 0; tick < replay.ticks(); ++tick) {
        replay.play(tick, frame);
        must(pond.tick(frame));
    }
    EXPECT_EQ(pond.hash(), recorded);
    EXPECT_THAT(error_of(Replay::load(folder / "run", "lake")),
                HasSubstr("a replay of the game 'pond'"));
}

TEST(State, ACommandIsNotRepeatedByTheIdleTicksAfterIt) {
    Replay replay;
    InputFrame frame;
    frame.send(pond::Stock{1});
    replay.record(frame);
    frame.clear();
    EXPECT_EQ(test::count_allocations([&] {
                  for (int i = 0; i < 1000; ++i) replay.record(frame);
              }),
              0U);
    replay.play(0, frame);
    EXPECT_EQ(frame.commands.size(), 1U);
    replay.play(1, frame);
    EXPECT_EQ(frame.commands.size(), 0U);
}

TEST(State, OnceEventsAreDroppedTheRunFollowsTheirRulesThroughScenesAndRestores) {
    const auto set_up = [](Scene& scene) {
        scene.add_system("restock", [](EventReader<pond::Stock>, Single<const pond::Fish>) {});
        scene.add_system<pond::move_on>();
    };
    Simulation game({.scenes = {{"shore", set_up}, {"pond", pond::set_up}}});
    must(game.start());
    must(game.tick());
    EXPECT_FALSE(game.rules().modules.contains("events"));
    Snapshot before;
    game.snapshot(before);

    InputFrame frame;
    frame.send(pond::Stock{1});
    must(game.tick(frame));
    while (game.scenes().current() != "pond") must(game.tick());
    EXPECT_TRUE(game.rules().modules.contains("events"));
    must(game.restore(before));
    EXPECT_TRUE(game.rules().modules.contains("events"));
}

TEST(State, WarmTicksSnapshotsAndHashesAllocateNothing) {
    Pond pond;
    pond.play(50);
    Snapshot start;
    Snapshot scratch;
    pond.snapshot(start);
    const auto run = [&] {
        pond.play(30);
        pond.snapshot(scratch);
    };
    run();
    must(pond.restore(start));
    // The one is the game's own Census, which a snapshot replaces by a new one.
    EXPECT_EQ(test::count_allocations(run), 1U);
}

}  // namespace
}  // namespace loam
