// What happens in and between ticks: input, clocks, scenes and cues.

#include "support/results.hpp"

#include <loam/sim/simulation.hpp>

namespace loam {
namespace {

using test::error_of;
using test::must;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr ButtonId jump{"jump"};
constexpr Axis2Id walk{"walk"};

struct Tally {
    int steps = 0;
    int presses = 0;
    int releases = 0;
    int ticks = 0;
    int unscaled_presses = 0;
};

void count_steps(Tally& tally, const Input& input) {
    ++tally.steps;
    tally.presses += input[jump].pressed ? 1 : 0;
    tally.releases += input[jump].released ? 1 : 0;
}

void count_ticks(Tally& tally, const Input& input) {
    ++tally.ticks;
    tally.unscaled_presses += input[jump].pressed ? 1 : 0;
}

struct Go {
    std::string scene;
    int floor = 0;
    float seconds = 0;
};

struct Floor {
    int number = 7;
};

struct Gold {
    int coins = 0;
};

struct Chime {
    int pitch = 0;
};

void obey(EventReader<Go> orders, Scenes& scenes) {
    for (const Go& go : orders) scenes.go(go.scene, Floor{go.floor}, Transition::fade(go.seconds));
}

void ring(EventReader<Chime> chimes, Cues& cues) {
    for (const Chime chime : chimes) cues.emit(chime);
}

void tower(Scene& scene, const Floor& floor) {
    scene.insert_resource(floor);
    scene.insert_resource(Tally{});
    scene.persistent_resource(Gold{10}).coins += 1;
    scene.add_system<count_steps>();
    scene.add_system<count_ticks>().unscaled();
    scene.add_system<obey>().unscaled();
    scene.add_system<ring>();
}

struct Ticks : testing::Test {
    Simulation simulation{{.scenes = {{"tower", tower}, {"plain", [](Scene&) {}}}}};

    void SetUp() override { must(simulation.start()); }
    Time& time() { return simulation.world().resource<Time>(); }
    const Tally& tally() { return simulation.world().resource<Tally>(); }
    int floor() { return simulation.world().resource<Floor>().number; }

    /// A tick for each letter, with the button down for '#'.
    void play(std::string_view pattern) {
        for (const char letter : pattern) {
            InputFrame frame;
            if (letter == '#') frame.hold(jump);
            must(simulation.tick(frame));
        }
    }

    template <class... Command>
    Result<> send(const Command&... commands) {
        InputFrame frame;
        (frame.send(commands), ...);
        return simulation.tick(frame);
    }

    std::vector<int> chimes() {
        std::vector<int> pitches;
        for (const AnyRef cue : simulation.cues()) pitches.push_back(cue.find<Chime>()->pitch);
        return pitches;
    }
};

TEST_F(Ticks, AHeldButtonIsPressedOnceAndReleasedOnce) {
    play(".###..#.");
    EXPECT_EQ(tally().presses, 2);
    EXPECT_EQ(tally().releases, 2);
    EXPECT_EQ(time().tick, 8U);
}

TEST_F(Ticks, PlayersHaveTheirOwnActions) {
    InputFrame frame;
    frame.set(walk, {0, 1}, 1);
    frame.hold(jump, 1);
    frame.pointer = {3, 4};
    must(simulation.tick(frame));
    const Input& input = simulation.world().resource<Input>();
    EXPECT_EQ(input[walk], Vec2{});
    EXPECT_FALSE(input[jump].held);
    EXPECT_EQ(input.get(walk, 1), Vec2(0, 1));
    EXPECT_TRUE(input.get(jump, 1).held);
    EXPECT_EQ(input.pointer(), Vec2(3, 4));
}

TEST_F(Ticks, ABufferedPressCountsOnceAndOnlyForAWhile) {
    Input& input = simulation.world().resource<Input>();
    play("#.....");
    EXPECT_TRUE(input.take_press(jump, 0.1F));
    EXPECT_FALSE(input.take_press(jump, 0.1F));
    play("#......");
    EXPECT_FALSE(input.take_press(jump, 0.1F));
}

TEST_F(Ticks, SlowMotionTakesFewerStepsAndLosesNoPress) {
    time().scale = 0.25F;
    EXPECT_TRUE(simulation.between_steps());
    play("#.#.....");
    EXPECT_EQ(tally().steps, 2);
    EXPECT_EQ(tally().ticks, 8);
    EXPECT_EQ(tally().presses, 2);
    play("..");
    EXPECT_FLOAT_EQ(simulation.step_alpha(0.5F), 0.625F);
}

TEST_F(Ticks, FastForwardTakesMoreStepsAndDoublesNoPress) {
    time().scale = 3;
    play("#.");
    EXPECT_EQ(tally().steps, 6);
    EXPECT_EQ(tally().ticks, 2);
    EXPECT_EQ(tally().presses, 1);
    EXPECT_DOUBLE_EQ(time().seconds(), 0.1);
}

TEST(Steps, ChildrenKeepUpInFastForward) {
    Simulation simulation({.scenes = {{"main", [](Scene& scene) {
                                           scene.world().resource<Time>().scale = 4;
                                           scene.spawn(Parent{scene.spawn(Transform{}, Gold{})},
                                                       LocalTransform{}, Transform{});
                                           scene.add_system("move",
                                                            [](Each<Transform, With<Gold>> each) {
                                                                ++each->position.x;
                                                            });
                                       }}}});
    must(simulation.start());
    must(simulation.tick());
    EXPECT_EQ((*simulation.world().query<const Transform, With<Parent>>().begin()).position.x, 4);
}

void mint(Scene& scene) {
    const int wage = scene.persistent_resource(Gold{1}).coins;
    scene.add_system("earn", [wage](Gold& gold) { gold.coins += wage; });
}

TEST(Loading, SetsASceneUpFromWhatItInheritedAlsoAfterAStop) {
    Simulation first({.scenes = {{"mint", mint}}});
    must(first.start());
    must(first.tick());
    must(first.stop());
    Simulation second({.scenes = {{"mint", mint}}});
    must(second.load(must(first.save()), "slot"));
    must(second.tick());
    EXPECT_EQ(second.world().resource<Gold>().coins, 3);
}

TEST(Loading, KeepsAResourceThatTheGameHasGainedButNotOneThatWasRemoved) {
    Simulation older({.scenes = {{"main", [](Scene& scene) { scene.insert_resource(Gold{}); }}}});
    must(older.start());
    older.world().remove_resource<Gold>();
    Simulation newer({.scenes = {{"main", [](Scene& scene) {
                                      scene.insert_resource(Gold{});
                                      scene.insert_resource(Floor{3});
                                  }}}});
    must(newer.load(must(older.save()), "slot"));
    EXPECT_EQ(newer.world().resource<Floor>().number, 3);
    EXPECT_EQ(newer.world().find_resource<Gold>(), nullptr);
}

TEST_F(Ticks, APauseKeepsPressesFromTheGameButNotARelease) {
    play("#");
    time().paused = true;
    play(".#.#.");
    time().paused = false;
    play("..");
    EXPECT_EQ(tally().steps, 3);
    EXPECT_EQ(tally().presses, 1);
    EXPECT_EQ(tally().releases, 1);
    EXPECT_EQ(tally().unscaled_presses, 3);
}

TEST_F(Ticks, HitStopEndsByItself) {
    time().hit_stop = 3;
    play("#....");
    EXPECT_EQ(tally().steps, 2);
    EXPECT_EQ(tally().presses, 1);
}

TEST_F(Ticks, ASwitchWaitsForTheEndOfTheTickAndKeepsOnlyPersistentResources) {
    EXPECT_EQ(floor(), 7);
    play("##");
    simulation.world().spawn(Transform{});
    const std::uint64_t cuts = simulation.cuts();
    must(send(Go{"tower", 1}, Go{"tower", 2}));
    EXPECT_EQ(floor(), 2);
    EXPECT_EQ(simulation.cuts(), cuts + 1);
    EXPECT_EQ(simulation.world().entity_count(), 0U);
    EXPECT_EQ(tally().steps, 0);
    EXPECT_EQ(simulation.world().resource<Gold>().coins, 12);
    EXPECT_EQ(time().tick, 3U);
}

TEST_F(Ticks, ATransitionCoversSwapsAndUncoversEvenWhilePaused) {
    time().paused = true;
    std::vector<std::pair<float, int>> seen;
    const auto note = [&] { seen.emplace_back(simulation.scenes().coverage(), floor()); };
    must(send(Go{"tower", 1, 4 * Time::dt}));
    note();
    must(send(Go{"tower", 2, 9.0F}));  // Changes the target, and nothing else.
    for (int i = 0; i < 8; ++i, play(".")) {
        note();
        if (seen.back() == std::pair(1.0F, 2)) {
            EXPECT_EQ(simulation.scenes().coverage(0), 1);
        }
    }
    const std::vector<std::pair<float, int>> expected{{0.25F, 7}, {0.5F, 7},  {0.75F, 7},
                                                      {1, 7},     {1, 2},     {0.75F, 2},
                                                      {0.5F, 2},  {0.25F, 2}, {0, 2}};
    EXPECT_EQ(seen, expected);
}

TEST_F(Ticks, ASwitchWhileUncoveringTurnsBackFromWhereItIs) {
    must(send(Go{"tower", 1, 4 * Time::dt}));
    play("......");
    ASSERT_EQ(simulation.scenes().coverage(), 0.5F);
    must(send(Go{"tower", 2}));
    EXPECT_EQ(simulation.scenes().coverage(), 0.75F);
    play("..");
    EXPECT_EQ(floor(), 2);
}

TEST_F(Ticks, ABadSwitchIsAnErrorAndTheSceneGoesOn) {
    EXPECT_THAT(error_of(send(Go{"towr"})), HasSubstr("no scene 'towr'; did you mean 'tower'?"));
    EXPECT_THAT(error_of(send(Go{"plain"})),
                HasSubstr("was given a loam::Floor, but takes no argument"));
    play(".");
    EXPECT_EQ(tally().steps, 3);
}

TEST_F(Ticks, SimulatingATickAgainEmitsOnlyItsNewCues) {
    Snapshot before;
    simulation.snapshot(before);
    must(send(Chime{1}, Chime{1}, Chime{2}));
    EXPECT_THAT(chimes(), ElementsAre(1, 1, 2));

    must(simulation.roll_back(before));
    must(send(Chime{1}, Chime{3}, Chime{1}, Chime{1}));
    EXPECT_THAT(chimes(), ElementsAre(3, 1));
    must(send(Chime{4}));
    EXPECT_THAT(chimes(), ElementsAre(3, 1, 4));
    must(send(Chime{1}));
    EXPECT_THAT(chimes(), ElementsAre(1));

    // A restore is a new take.
    must(simulation.restore(before));
    must(send(Chime{2}));
    EXPECT_THAT(chimes(), ElementsAre(2));
}

struct Speaker {
    std::vector<int> heard;
};

TEST(Cues, AFrameHearsTheCuesOfAllItsTicksOnce) {
    Speaker speaker;
    Simulation simulation(
        {.scenes = {{"main", [](Scene& scene) {
                         scene.add_system("ring", [](Cues& cues, const Time& time) {
                             cues.emit(Gold{});
                             cues.emit(Chime{static_cast<int>(time.tick)});
                         });
                         scene
                             .add_system("listen",
                                         [](CueReader<Chime> chimes, Speaker& out) {
                                             for (const Chime& chime : chimes)
                                                 out.heard.push_back(chime.pitch);
                                         })
                             .in(Stage::draw);
                     }}}});
    simulation.provide(speaker);
    must(simulation.start());
    for (const int ticks : {2, 0, 1}) {
        for (int i = 0; i < ticks; ++i) must(simulation.tick());
        must(simulation.draw());
    }
    EXPECT_THAT(speaker.heard, ElementsAre(0, 1, 2));
}

struct Wind {
    void install(Scene& scene) const { scene.insert_resource(Gold{}); }
};

struct Sail {
    static constexpr std::string_view needs = "Wind";
};

Result<> shaky_bridge(Scene& /*scene*/, const int& planks) {
    if (planks < 3) return fail("{} planks are too few", planks);
    return {};
}

TEST(SceneFunctions, MayFailWithAMessage) {
    Simulation bridge({.scenes = {{"bridge", shaky_bridge}}});
    EXPECT_EQ(error_of(bridge.start("bridge", 2)), "scene 'bridge': 2 planks are too few");
    EXPECT_TRUE(Simulation({.scenes = {{"bridge", shaky_bridge}}}).start("bridge", 3));

    Simulation ford({.scenes = {{"ford", [](Scene& scene) { return shaky_bridge(scene, 0); }}}});
    EXPECT_EQ(error_of(ford.start()), "scene 'ford': 0 planks are too few");
}

TEST(Modules, AComponentWhoseModuleWasForgottenGivesAMessage) {
    Simulation forgetful({.scenes = {{"sea", [](Scene& scene) { scene.spawn(Sail{}); }}}});
    EXPECT_EQ(error_of(forgetful.start()), "scene 'sea': Sail does nothing without its module; add "
                                           "scene.use(Wind{}) where the scene is set up");
    Simulation careful({.scenes = {{"sea", [](Scene& scene) { scene.spawn(Sail{}); }}},
                        .every_scene = [](Scene& scene) { scene.use(Wind{}); }});
    must(careful.start());
    EXPECT_NE(careful.world().find_resource<Gold>(), nullptr);
}

}  // namespace
}  // namespace loam
