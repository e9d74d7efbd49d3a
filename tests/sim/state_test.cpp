// One small game that uses every kind of state, played through snapshots, saves, replays and
// threads.

#include "support/allocations.hpp"
#include "support/files.hpp"
#include "support/results.hpp"

#include <loam/core/jobs.hpp>
#include <loam/core/trig.hpp>
#include <loam/sim/replay.hpp>
#include <loam/sim/simulation.hpp>

namespace pond {

using namespace loam;

constexpr Axis2Id current{"current"};
constexpr ButtonId feed{"feed"};

struct Fish {
    float heading = 0;
    int hunger = 0;
};
struct Shy {};
struct Dazed {
    static constexpr bool sparse = true;
    int ticks = 0;
};
struct Starved {
    Entity fish;
};
struct Stock {
    int fish = 0;
};
struct Harvest {
    int starved = 0;
    int dazed = 0;
    int moved = 0;
};
struct Census {
    static constexpr bool transient = true;
    std::unique_ptr<std::size_t> fish = std::make_unique<std::size_t>();
};

void swim(Each<Transform, Fish, Without<Dazed>> each, const Input& input, Random& random,
          Commands& commands) {
    auto [transform, fish] = *each;
    fish.heading += random.real(-0.2F, 0.2F);
    transform.position += (direction(fish.heading) + input[current]) * Time::dt;
    if (random.chance(0.01F)) commands.add(each.entity(), Dazed{random.integer(1, 9)});
    if (random.chance(0.01F)) commands.add(each.entity(), Shy{});
    if (++fish.hunger > 40 && random.chance(0.05F)) commands.send(Starved{each.entity()});
}

void recover(Query<Entity, Dazed> dazed, Commands& commands) {
    for (auto [entity, daze] : dazed)
        if (--daze.ticks == 0) commands.remove<Dazed>(entity);
}

void bury(EventReader<Starved> deaths, Commands& commands, Harvest& harvest) {
    for (const Starved death : deaths) {
        commands.destroy(death.fish);
        ++harvest.starved;
    }
}

void count_dazed(OnAdded<const Dazed> dazed, Harvest& harvest) {
    harvest.dazed += dazed->ticks;
}

void count_moved(Query<Entity, Changed<Transform>> moved, Harvest& harvest) {
    harvest.moved += static_cast<int>(moved.count());
}

void take_census(Query<const Fish> fish, Census& census) {
    *census.fish = fish.count();
}

struct Hatchery {
    int hatched = 0;

    void process(Commands& commands, const Input& input, const Census& census) {
        for (int left = input[feed].held ? 12 : 2; left > 0 && *census.fish < 900; --left)
            commands.spawn(Transform{}, Fish{static_cast<float>(++hatched)})
                .spawn_child(Transform{}, LocalTransform{{1, 0}});
    }
};

void move_on(EventReader<Stock> orders, Scenes& scenes) {
    for (const Stock stock : orders) scenes.go("pond", stock, Transition::fade(0.1F));
}

struct Angler {
    int patience = 0;

    void play(BotInput& input, Random& random) {
        input.set(current, random.direction());
        if (++patience % 20 < 8) input.hold(feed);
        if (patience == 110) input.send(Stock{random.integer(300, 400)});
    }
};

void set_up(Scene& scene, const Stock& stock) {
    for (int i = 0; i < stock.fish; ++i) scene.spawn(Transform{scene.random().direction()}, Fish{});
    scene.persistent_resource<Harvest>();
    scene.insert_resource(Census{});
    scene.add_system<swim>().parallel();
    scene.add_system<recover>();
    scene.add_system(Hatchery{});
    scene.add_system<bury>().every(0.07);
    scene.add_system<count_dazed>();
    scene.add_system<count_moved>().every(0.05);
    scene.add_system<move_on>();
    scene.add_system<take_census>().in(Stage::cleanup);
    scene.add_system<take_census>().in(Stage::restore).named("rebuild_census");
    scene.set_bot(Angler{});
}

}  // namespace pond

namespace loam {
namespace {

using test::error_of;
using test::must;
using testing::HasSubstr;

class Pond : public Simulation {
public:
    explicit Pond(std::uint64_t seed = 1, JobPool* jobs = nullptr, const char* game = "pond")
        : Simulation(
              {.game = game, .scenes = {{"pond", pond::set_up}}, .seed = seed, .jobs = jobs}) {
        must(start("pond", pond::Stock{600}));
    }

    /// Lets the bot play, and returns the hash.
    std::uint64_t play(int ticks, Replay* replay = nullptr) {
        for (int i = 0; i < ticks; ++i) {
            frame_.clear();
            must(bot_frame(frame_));
            if (replay != nullptr) replay->record(frame_);
            must(tick(frame_));
        }
        return hash();
    }

private:
    InputFrame frame_;
};

TEST(StateThreads, TheHashIsPinnedAndTheSameWithAnyNumberOfThreads) {
    for (const int threads : {1, 2, 4}) {
        JobPool jobs(threads);
        Pond pond(1, &jobs);
        // A change of this number means that old replays now play differently, or hash differently.
        EXPECT_EQ(pond.play(150), 15839451072049666058U) << threads;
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
        must(loaded.load(pond.save(), "slot"));
        EXPECT_EQ(loaded.hash(), at_save);
        EXPECT_EQ(loaded.play(40), pond.play(40)) << ticks;
    }
}

TEST(State, ASaveThatIsRefusedLeavesTheGameUntouched) {
    Pond pond;
    const std::uint64_t before = pond.play(5);
    Bytes save = Pond(2).save();
    EXPECT_THAT(error_of(pond.load(Pond(2, nullptr, "lake").save(), "slot")),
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
