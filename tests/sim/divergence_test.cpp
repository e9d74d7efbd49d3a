// Replays that say where they diverge, and the check that says why.

#include "pond.hpp"
#include "support/files.hpp"

#include <loam/sand/sand_world.hpp>
#include <loam/sim/determinism.hpp>
#include <loam/tiles/tile_grid.hpp>

namespace leaky {

using namespace loam;
using testing::AllOf;
using testing::HasSubstr;

struct Gold {
    int coins = 0;
};
struct Health {
    int points = 0;
};
struct Ground {
    TileGrid tiles{{400, 400}, {1}};
};
struct Ping {};

/// What the state does not hold. Every run of tick 44 after the first does `slip`.
struct Outside {
    std::function<void(World&)> slip{};
    int runs = 0;

    bool slips_at(const Time& time) { return time.tick == 44 && ++runs > 1; }
};

void earn(Gold& gold, Cues& cues) {
    ++gold.coins;
    cues.emit(Ping{});
}

void spend(Gold& gold) {
    gold.coins -= gold.coins / 10;
}

void meddle(World& world, Outside& outside) {
    if (outside.slips_at(world.resource<Time>())) outside.slip(world);
}

void heal(Query<Health> all, const Time& time, Outside& outside) {
    if (outside.slips_at(time))
        for (Health& health : all) ++health.points;
}

void recruit(Commands& commands, const Time& time, Outside& outside) {
    if (outside.slips_at(time)) commands.spawn(Health{});
}

bool slips(const Time& time, Outside& outside) {
    return outside.slips_at(time);
}

struct Dreamer {
    int dreams = 0;
    void process(const Time& time, Outside& outside) { dreams += outside.slips_at(time) ? 1 : 0; }
};

struct Game : Simulation {
    Game(Outside& outside, const std::function<void(Scene&)>& add_culprit)
        : Simulation({.scenes = {{"leaky", [add_culprit](Scene& scene) {
                                      scene.use(SandWorld{.size = {200, 200}});
                                      scene.insert_resource(Gold{});
                                      scene.spawn(Health{}, Ground{});
                                      scene.add_system<earn>();
                                      add_culprit(scene);
                                      scene.add_system<spend>();
                                  }}}}) {
        provide(outside);
        test::must(start());
    }
};

std::string divergence_after(std::function<void(World&)> slip) {
    const test::TemporaryFolder folder;
    Outside outside{std::move(slip)};
    const auto add_culprit = [](Scene& scene) { scene.add_system<meddle>(); };
    Game first(outside, add_culprit);
    Replay recording;
    for (int tick = 1; tick <= 70; ++tick) {
        recording.record({});
        test::must(first.tick());
        if (tick % 10 == 0) recording.add_checkpoint(first);
    }
    test::must(recording.save(folder / "run"));

    const Replay replay = test::must(Replay::load(folder / "run", ""));
    Game second(outside, add_culprit);
    Result<> same;
    while (same && second.ticks() < replay.ticks())
        same = second.tick().and_then([&] { return replay.compare(second.ticks(), second); });
    return test::error_of(same);
}

TEST(Divergence, NamesTheTicksAndTheComponentResourceOrChunk) {
    const std::string lead = "diverged by tick 50, having matched at tick 40, in ";
    EXPECT_EQ(divergence_after([](World&) {}), "(no error)");
    EXPECT_EQ(divergence_after([](World& world) { world.resource<Gold>().coins += 1000; }),
              lead + "the resource leaky::Gold");
    EXPECT_EQ(
        divergence_after([](World& world) { world.get<Health>(world.entity_at(0)).points = 1; }),
        lead + "the component leaky::Health");
    EXPECT_EQ(divergence_after([](World& world) {
                  world.resource<Sand>().fill({{130, 120}, {1, 20}}, materials::iron);
              }),
              lead + "the chunk at (128, 64) and 1 more of the resource loam::Sand");
    EXPECT_EQ(divergence_after([](World& world) {
                  world.get<Ground>(world.entity_at(0)).tiles.set({330, 5}, {2});
              }),
              lead + "the chunk at (320, 0) of the component leaky::Ground");
    EXPECT_EQ(divergence_after([](World& world) { world.spawn(Ping{}); }),
              lead + "the component leaky::Ping and the entities");
}

std::string complaint_about(const std::function<void(Scene&)>& add_culprit) {
    Outside outside{[](World& world) { world.resource<Gold>().coins += 50; }};
    Game game(outside, add_culprit);
    DeterminismCheck check;
    Result<> same;
    while (same && game.ticks() < 50) {
        same = check.tick(game);
        EXPECT_TRUE(!same || game.cues().size() == 1);
    }
    return test::error_of(same);
}

TEST(Determinism, NamesTheSystemThatKeptStateOutsideTheWorld) {
    EXPECT_EQ(complaint_about([](Scene&) {}), "(no error)");
    EXPECT_THAT(complaint_about([](Scene& scene) { scene.add_system<meddle>(); }),
                AllOf(HasSubstr("tick 45 "), HasSubstr("system 'leaky::meddle'"),
                      HasSubstr("the resource leaky::Gold")));
    EXPECT_THAT(complaint_about([](Scene& scene) { scene.add_system<heal>(); }),
                HasSubstr("system 'leaky::heal'"));
    EXPECT_THAT(complaint_about([](Scene& scene) { scene.add_system<recruit>(); }),
                HasSubstr("system 'leaky::recruit'"));
    EXPECT_THAT(complaint_about([](Scene& scene) { scene.add_system<Dreamer>(); }),
                HasSubstr("system 'leaky::Dreamer'"));
    EXPECT_THAT(complaint_about([](Scene& scene) {
                    scene.add_system("gift", [](Gold& gold) { gold.coins += 50; }).run_if<slips>();
                }),
                HasSubstr("system 'gift'"));
}

TEST(Determinism, ChangesNothingInAGameThatPasses) {
    test::Pond checked;
    DeterminismCheck check;
    for (int tick = 0; tick < 120; ++tick) {
        InputFrame frame;
        test::must(checked.bot_frame(frame));
        test::must(check.tick(checked, frame));
    }
    EXPECT_EQ(checked.play(3), test::Pond().play(123));
}

}  // namespace leaky
