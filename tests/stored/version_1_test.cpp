// Version 1 stored and hashed every system whole, under its C++ name.

#include "mill.hpp"
#include "support/files.hpp"
#include "support/results.hpp"

#include <loam/core/log.hpp>
#include <loam/sim/replay.hpp>

#include <functional>

namespace mill {
namespace {

using namespace loam;
using test::must;

using Update = std::function<void(Scene&)>;

struct Fan {
    int turns = 0;
    void process() { ++turns; }
};

/// The game, with what a later version adds to its scene.
struct Mill : Simulation {
    explicit Mill(const Update& update = [](Scene& /*scene*/) {})
        : Simulation({.game = "Mill",
                      .scenes = {{"mill",
                                  [update](Scene& scene) {
                                      mill::set_up(scene);
                                      update(scene);
                                  }}},
                      .seed = 5}) {}

    /// Plays on from the current tick, and stops at the first divergence.
    Result<> play(const Replay& replay, std::uint64_t until = 60) {
        Result<> same = started() ? Result<>{} : start();
        InputFrame frame;
        while (same && (same = replay.compare(ticks(), *this)) && ticks() < until) {
            replay.play(ticks(), frame);
            same = tick(frame);
        }
        return same;
    }

    void load_old_save() {
        must(load(must(read_bytes(TESTS "stored/fixtures/mill.1.save")), "mill.1.save"));
    }
};

class Version1 : public testing::Test {
protected:
    void TearDown() override { EXPECT_THAT(warnings, testing::IsEmpty()); }

    /// What the replay makes of a game that does `slip` in one tick.
    std::string divergence_after(void (*slip)(World&, Schedule&)) const {
        Mill game([slip](Scene& scene) {
            scene.add_system("slip", [slip](World& world, Schedule& schedule) {
                if (world.resource<Time>().tick == 33) slip(world, schedule);
            });
        });
        return test::error_of(game.play(replay));
    }

    std::vector<std::string> warnings;
    const LogSink sink{[this](LogLevel level, std::string_view line) {
        if (level == LogLevel::warning) warnings.emplace_back(line);
    }};
    const Replay replay = must(Replay::load(TESTS "stored/fixtures/mill.1.replay", "Mill"));
};

TEST_F(Version1, AReplayPlaysToTheStateThatTheReleaseReached) {
    Mill game;
    must(game.play(replay));
    EXPECT_EQ(game.world().hash(), 0x1179e9e3378778a6U);
    EXPECT_FALSE(game.schedule().find("loam::find_contacts").enabled());
}

TEST_F(Version1, AReplayIsNotDisturbedByNewSystemsOrByBeingSavedAgain) {
    const test::TemporaryFolder folder;
    must(replay.save(folder / "again"));
    Mill game([](Scene& scene) {
        scene.add_system("idle", [] {}).order(-1);
        scene.add_system<Fan>();
    });
    must(game.play(must(Replay::load(folder / "again", "Mill"))));
}

TEST_F(Version1, ARealDivergenceNamesItsPart) {
    const std::string lead = "diverged by tick 40, having matched at tick 30, in the ";
    EXPECT_EQ(divergence_after([](World& world, Schedule&) { ++world.resource<Flour>().sacks; }),
              lead + "resource mill::Flour");
    EXPECT_EQ(divergence_after([](World&, Schedule& schedule) {
                  ++schedule.find<Wheel>().fields<Wheel>()->turns;
              }),
              lead + "system mill::Wheel");
    EXPECT_EQ(divergence_after([](World&, Schedule& schedule) { schedule.find<sweep>().enable(); }),
              lead + "system mill::sweep");
    EXPECT_EQ(divergence_after([](World&, Schedule& schedule) {
                  schedule.find("loam::move_colliders").set_order(-500);
              }),
              lead + "system loam::move_colliders");
    EXPECT_THAT(divergence_after([](World& world, Schedule& schedule) {
                    world.spawn(Transform{}, Collider{.radius = 1});
                    must(schedule.find("loam::find_contacts").run());
                }),
                testing::HasSubstr("the resource loam::CollisionState"));
}

TEST_F(Version1, ASaveHasTheStateThatWasSavedAndGoesOn) {
    Mill played;
    must(played.play(replay, 40));
    Mill loaded;
    loaded.load_old_save();
    EXPECT_EQ(loaded.world().hash(), 0xdff5082f5d229a89U);
    EXPECT_EQ(loaded.hash(), played.hash());
    must(loaded.play(replay));
}

TEST_F(Version1, ASaveKeepsWhatWasChangedAtRunTimeButNotTheEnginesOldOrders) {
    Mill game([](Scene& scene) {
        for (const char* name : {"loam::propagate_transforms", "loam::move_colliders"})
            scene.schedule().find(name).set_order(300);
    });
    game.load_old_save();
    const Schedule& schedule = game.schedule();
    EXPECT_EQ(schedule.find("loam::propagate_transforms").order(), 300);
    EXPECT_EQ(schedule.find("loam::move_colliders").order(), 3);
    EXPECT_EQ(schedule.find<deliver>().order(), 7);
    EXPECT_FALSE(schedule.find<sweep>().enabled());
    EXPECT_FALSE(schedule.find("loam::find_contacts").enabled());
}

}  // namespace
}  // namespace mill
