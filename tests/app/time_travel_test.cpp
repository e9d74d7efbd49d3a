// Slots, rewinding, and replays as bug reports, as a game gets them from App.

#include "garden.hpp"
#include "support/programs.hpp"
#include "support/results.hpp"

#include <loam/app/play_replay.hpp>
#include <loam/core/json.hpp>
#include <loam/sim/replay.hpp>

#include <csignal>

namespace garden {

using test::must;
using testing::HasSubstr;

class TimeTravel : public testing::Test {
protected:
    [[nodiscard]] Game game() {
        plot_ = 0;  // As in a program that has just started.
        return {.title = "Garden",
                .scenes = {{"garden", set_up}},
                .actions = {sow, undo},
                .window = {.size = {32, 32}, .offscreen = true},
                .history = HistoryOptions{},
                .rewind = undo,
                .user_folder = folder / "user",
                .options = {{"--plot", &plot_}}};
    }

    static const Diary& diary(App& app) { return app.simulation().world().resource<Diary>(); }

    static void send(App& app, const auto& command) {
        app.next_input().send(command);
        app.step(2);
    }

    std::uint64_t hash_after(const test::Words& flags) {
        App app(game(), flags);
        while (app.frame()) {
        }
        const std::uint64_t hash = app.simulation().hash();
        EXPECT_EQ(app.close(), 0);
        return hash;
    }

    const test::TemporaryFolder folder;
    const std::string replay = folder / "run.replay";

private:
    int plot_ = 0;
};

TEST_F(TimeTravel, SlotsAreSavedByCueLoadedByCommandAndAnswered) {
    App app(game(), {"--headless", "--bot"});
    app.step(20);
    send(app, Note{"keep"});
    EXPECT_THAT(diary(app).notes, testing::ElementsAre("keep", "saved"));
    must(app.save_slot("tag 1: Ä/b"));
    EXPECT_THAT(app.slots().names(), testing::ElementsAre("Tag 1: ä/b", "tag 1: Ä/b"));
    EXPECT_EQ(must(app.slots().summary("Tag 1: ä/b")).tick, 21U);

    App later(game(), {"--headless"});
    send(later, LoadGame{"Tag 1: ä/b"});
    EXPECT_EQ(later.simulation().ticks(), 22U);
    EXPECT_THAT(diary(later).notes, testing::ElementsAre("keep", "loaded"));
    must(later.slots().remove("Tag 1: ä/b"));
    send(later, LoadGame{"Tag 1: ä/b"});
    EXPECT_THAT(diary(later).notes.back(), HasSubstr("nothing is saved in the slot"));
}

TEST_F(TimeTravel, TheLoopCommandRepeatsTheLastSecondsUntilItIsGivenAgain) {
    App app(game(), {"--headless", "--bot", "--exec", "step 100; loop 0.5", "--ticks", "200"});
    for (int frame = 0; frame < 100; ++frame) ASSERT_TRUE(app.frame());
    EXPECT_EQ(app.simulation().ticks(), 80U);
    app.execute("loop");
    while (app.frame()) {
    }
    EXPECT_EQ(app.simulation().hash(), hash_after({"--headless", "--bot", "--ticks", "200"}));
}

TEST_F(TimeTravel, ASlotThatIsRefusedLeavesTheGameUntouched) {
    must(App(game(), {"--headless", "--plot=2"}).save_slot("other"));
    App app(game(), {"--headless", "--bot"});
    app.step(15);
    must(app.save_slot("torn"));
    Bytes save = must(app.slots().read("torn"));
    save[save.size() / 2] ^= std::byte{1};
    must(app.slots().write("torn", save));
    app.step(5);

    const std::uint64_t before = app.simulation().hash();
    EXPECT_THAT(test::error_of(app.load_slot("torn")), HasSubstr("damaged"));
    EXPECT_THAT(test::error_of(app.load_slot("other")),
                HasSubstr("saved with --plot=2, and this run has no options"));
    EXPECT_THAT(test::error_of(app.save_slot("")), HasSubstr("cannot name a slot"));
    EXPECT_EQ(app.simulation().hash(), before);
    EXPECT_EQ(app.history()->first_tick(), 0U);
}

TEST_F(TimeTravel, ARecordingFollowsRewindsAndLoadsAndItsReplayTouchesNoSlot) {
    App app(game(), {"--headless", "--bot", "--record", replay});
    app.step(40);
    send(app, Note{"keep"});
    app.step(48);
    must(app.load_slot("Tag 1: ä/b"));
    app.step(50);
    must(app.seek(50));
    send(app, Note{"second thoughts"});
    app.step(40);
    must(app.seek(70));
    must(app.slots().remove("Tag 1: ä/b"));
    const std::uint64_t hash = app.simulation().hash();
    ASSERT_EQ(app.close(), 0);

    EXPECT_EQ(hash_after({"--headless", "--replay", replay}), hash);
    EXPECT_EQ(hash_after({"--headless", "--replay", replay, "--exec", "step 110; rewind 5"}), hash);
    EXPECT_TRUE(app.slots().names().empty());
}

TEST_F(TimeTravel, RewoundTicksDoNotCountAndAreCheckedLikeAnyOthers) {
    const std::uint64_t straight = hash_after({"--headless", "--bot", "--ticks=200"});
    EXPECT_EQ(hash_after({"--headless", "--bot", "--ticks=200", "--exec=step 150; rewind 1.5"}),
              straight);
    EXPECT_EQ(hash_after({"--headless", "--bot", "--ticks=200", "--check-determinism"}), straight);
}

TEST_F(TimeTravel, HoldingTheKeyRunsTimeBackwards) {
    App app(game(), {"--seed=1"});
    app.step(30);
    app.handle(KeyChanged{.key = Key::space, .down = true});
    app.step(10);
    app.handle(KeyChanged{.key = Key::space, .down = false});
    app.handle(KeyChanged{.key = Key::r, .down = true});
    app.step(1);
    ASSERT_EQ(diary(app).sown, 1);
    app.step(9);
    EXPECT_TRUE(app.rewinding());
    EXPECT_EQ(diary(app).sown, 0);
    app.step(50);
    EXPECT_EQ(app.simulation().ticks(), 0U);

    app.handle(KeyChanged{.key = Key::r, .down = false});
    app.step(3);
    EXPECT_FALSE(app.rewinding());
    EXPECT_EQ(app.history()->last_tick(), 3U);
}

TEST_F(TimeTravel, TheKeyAndTheCommandPassOverAPause) {
    Game pausing = game();
    pausing.history = {.seconds = 2};
    pausing.scenes = {{"garden", [](Scene& scene) {
                           scene
                               .add_system("menu",
                                           [](EventReader<Note> notes, Time& time) {
                                               time.paused = time.paused == notes.empty();
                                           })
                               .unscaled();
                       }}};
    App app(pausing, {"--seed=1"});
    const auto play_and_pause = [&] {
        app.step(40);
        send(app, Note{"open"});
        app.step(400);
        send(app, Note{"close"});
    };
    play_and_pause();
    app.handle(KeyChanged{.key = Key::r, .down = true});
    app.step(1);
    EXPECT_EQ(app.simulation().ticks(), 40U);
    app.handle(KeyChanged{.key = Key::r, .down = false});

    play_and_pause();
    app.execute("rewind 1");
    app.frame(0);
    EXPECT_EQ(app.simulation().ticks(), 22U);
}

TEST_F(TimeTravel, ARewindKeepsTheOpeningAndDropsTheAnswerToALaterSave) {
    Game greeted = game();
    greeted.prepare = [](Launch& launch) -> Result<> {
        launch.first_frame.send(Note{"welcome"});
        return {};
    };
    App app(greeted, {"--headless"});
    app.step(5);
    app.next_input().send(Note{"keep"});
    app.step(1);
    must(app.seek(0));
    app.step(1);
    EXPECT_THAT(diary(app).notes, testing::ElementsAre("welcome"));
}

TEST_F(TimeTravel, AButtonThatIsDownAtALoadIsNotPressedAgain) {
    App app(game(), {"--seed=1"});
    must(app.save_slot("bare"));
    for (const int sown : {0, 1}) {
        app.handle(KeyChanged{.key = Key::space, .down = true});
        app.step(2);
        if (sown == 0) must(app.load_slot("bare"));
        app.step(3);
        app.handle(KeyChanged{.key = Key::space, .down = false});
        app.step(1);
        EXPECT_EQ(diary(app).sown, sown);
    }
}

TEST_F(TimeTravel, TheFirstSceneCanSaveAsItStarts) {
    Game careful = game();
    careful.scenes = {{"garden", [](Scene& scene) {
                           set_up(scene);
                           scene
                               .add_system("keep", [](Cues& cues) { cues.emit(SaveGame{"start"}); })
                               .in(Stage::startup);
                       }}};
    App app(careful, {"--headless"});
    app.step(1);
    EXPECT_THAT(diary(app).notes, testing::ElementsAre("saved"));
}

TEST_F(TimeTravel, ATickThatFailsLeavesAReplay) {
    Game lonely = game();
    lonely.scenes = {{"garden", [](Scene& scene) {
                          set_up(scene);
                          scene.add_system("admire", [](Single<const Plant> /*plant*/) {});
                      }}};
    App app(lonely, {"--headless", "--bot"});
    app.step(50);
    ASSERT_TRUE(app.error());
    EXPECT_THAT(app.error()->message, HasSubstr("crash.replay"));
    EXPECT_THAT(test::error_of(play_replay(lonely, folder / "user/crash.replay")),
                HasSubstr("takes a Single"));
}

TEST_F(TimeTravel, TheDeterminismCheckNamesASystemThatSwitchesScenes) {
    Game restless = game();
    restless.scenes = {{"garden", [](Scene& scene) {
                            set_up(scene);
                            scene.add_system("leave", [](Scenes& scenes) {
                                static int calls = 0;
                                if (++calls % 2 == 0) scenes.restart(Transition::fade());
                            });
                        }}};
    App app(restless, {"--headless", "--check-determinism"});
    app.step(1);
    ASSERT_TRUE(app.error());
    EXPECT_THAT(app.error()->message, HasSubstr("the system 'leave'"));
}

TEST_F(TimeTravel, AReplayIsARegressionTestThatSaysWhereItDiverged) {
    hash_after({"--headless", "--bot", "--ticks=100", "--record", replay});
    EXPECT_TRUE(play_replay(game(), replay));

    Game changed = game();
    changed.scenes = {{"garden", [](Scene& scene) {
                           set_up(scene);
                           scene.world().resource<Sand>().paint({70, 0}, materials::iron);
                       }}};
    EXPECT_THAT(
        test::error_of(play_replay(changed, replay)),
        HasSubstr(
            "run.replay: diverged by tick 0, in the chunk at (64, 0) of the resource loam::Sand"));
    int sown = 0;
    must(play_replay(changed, replay, {.same_states = false, .at_end = [&](const World& world) {
                                           sown = world.resource<Diary>().sown;
                                       }}));
    EXPECT_EQ(sown, 10);
}

using TimeTravelDeathTest = TimeTravel;

TEST_F(TimeTravelDeathTest, APanicOrACrashLeavesAReplayThatRepeatsIt) {
    GTEST_FLAG_SET(death_test_style, "fast");  // The child must have the same folder.
    const std::string left = folder / "user/crash.replay";
    for (const char* words : {"panic", "crash"}) {
        must(remove_file(left));
        const auto play = [&] {
            App app(game(), {"--headless", "--bot", "--threads=1"});
            app.step(25);
            send(app, Note{words});
        };
        EXPECT_DEATH(play(), "the run up to here is in .*crash.replay");
        EXPECT_EQ(must(Replay::load(left, "Garden")).ticks(), 26U);
        EXPECT_DEATH(std::ignore = play_replay(game(), left), words[0] == 'p' ? "had enough" : "");
    }
}

TEST_F(TimeTravel, EveryWayOfLoadingTellsTheGameAndItsPlugins) {
    struct Listener : Plugin {
        explicit Listener(std::string& log) : heard(log) {}
        void after_load() override { heard += "load "; }
        void after_seek() override { heard += "seek "; }
        std::string& heard;
    };
    std::string heard;
    Game watched = game();
    watched.plugins = {[&](App&, Launch&) { return std::make_unique<Listener>(heard); }};
    App first(watched, {"--headless"});
    must(first.save_slot("bare"));
    const std::string path = must(first.slots().path_of("bare"));

    const std::vector<std::function<void(App&)>> ways{[](App& app) { send(app, LoadGame{"bare"}); },
                                                      [](App& app) { must(app.load_slot("bare")); },
                                                      [](App& app) { app.execute("load bare"); }};
    for (const auto& load : ways) {
        App app(watched, {"--headless", "--record", replay});
        load(app);
        app.frame();
        EXPECT_THAT(diary(app).notes, testing::ElementsAre("loaded"));
        EXPECT_EQ(std::exchange(heard, {}), "load ");
        ASSERT_EQ(app.close(), 0);
        must(play_replay(watched, replay));
        EXPECT_EQ(std::exchange(heard, {}), "load ");
    }

    App app(watched, {"--headless", "--load", path});
    app.step(5);
    EXPECT_THAT(diary(app).notes, testing::ElementsAre("loaded"));
    must(app.seek(5));
    must(app.seek(2));
    EXPECT_EQ(heard, "load seek ");
}

TEST_F(TimeTravel, ASlotIsSavedBeforeAPluginCanMoveTheState) {
    struct Rewinder : Plugin {
        explicit Rewinder(App& game) : app(game) {}
        void after_tick() override {
            if (app.simulation().ticks() == 6) must(app.seek(2));
        }
        App& app;
    };
    Game restless = game();
    restless.plugins = {[](App& app, Launch&) { return std::make_unique<Rewinder>(app); }};
    App app(restless, {"--headless"});
    app.step(5);
    send(app, Note{"keep"});
    EXPECT_EQ(must(app.slots().summary("Tag 1: ä/b")).tick, 6U);
}

/// The test speaks for player 1, whose input arrives when it says so.
class WithPeers : public TimeTravel {
protected:
    [[nodiscard]] Game networked() {
        Game shared = game();
        shared.prepare = [this](Launch& launch) -> Result<> {
            launch.peers = Peers{.window = 4,
                                 .send = [](int, std::uint64_t, const InputFrame&) {},
                                 .receive = [this](PlayerInputs& inputs) -> Result<> {
                                     for (std::size_t tick = 0; tick < arrived.size(); ++tick)
                                         must(inputs.set_input(1, tick, arrived[tick]));
                                     return line;
                                 }};
            return {};
        };
        return shared;
    }

    std::vector<InputFrame> arrived;
    Result<> line;
};

TEST_F(WithPeers, ATapAndACommandOutlastAStallWhichTicksDoesNotCount) {
    App app(networked(), {"--seed=1", "--ticks=8"});
    app.step(10);
    ASSERT_EQ(app.simulation().ticks(), 4U);
    app.handle(KeyChanged{.key = Key::space, .down = true});
    app.handle(KeyChanged{.key = Key::space, .down = false});
    send(app, Note{"mine"});

    arrived.resize(7);
    arrived[0].send(Note{"theirs"});
    app.step(20);
    EXPECT_EQ(diary(app).sown, 1);
    EXPECT_THAT(diary(app).notes, testing::ElementsAre("theirs", "mine"));
    EXPECT_EQ(app.simulation().ticks(), 8U);
    EXPECT_EQ(app.confirmed_ticks(), 7U);
    EXPECT_TRUE(app.running());
    arrived.resize(8);
    app.step(1);
    EXPECT_FALSE(app.running());
}

TEST_F(WithPeers, SlotsRecordingsAndTheLastStateHoldOnlyConfirmedTicks) {
    App app(networked(), {"--headless", "--bot", "--record", replay, "--save", folder / "end"});
    arrived.resize(40);
    arrived[30].send(Note{"keep"});
    app.step(50);
    ASSERT_EQ(app.simulation().ticks(), 44U);
    EXPECT_EQ(must(app.slots().summary("Tag 1: ä/b")).tick, 31U);
    must(app.save_slot("now"));
    EXPECT_EQ(must(app.slots().summary("now")).tick, 40U);
    EXPECT_THAT(test::error_of(app.load_slot("now")), HasSubstr("the peers cannot follow a load"));
    EXPECT_EQ(app.simulation().ticks(), 44U);

    ASSERT_EQ(app.close(), 0);
    const std::uint64_t hash = must(app.slots().summary("now")).hash;
    EXPECT_EQ(hash_after({"--headless", "--replay", replay}), hash);
    EXPECT_EQ(hash_after({"--headless", "--load", folder / "end", "--ticks=0"}), hash);
}

TEST_F(WithPeers, ALostConnectionIsAnErrorThatCostsNoOutput) {
    App app(networked(), {"--headless", "--bot", "--record", replay, "--save", folder / "end"});
    arrived.resize(20);
    app.step(30);
    line = fail("the line is dead");
    app.step(1);
    EXPECT_EQ(app.close(), 1);
    EXPECT_THAT(app.error().value().message, HasSubstr("the line is dead"));
    const SaveSummary saved = must(summary_of_save(must(read_bytes(folder / "end")), "end"));
    EXPECT_EQ(saved.tick, 20U);
    EXPECT_EQ(hash_after({"--headless", "--replay", replay}), saved.hash);
}

TEST_F(WithPeers, APlayerCanQuitWhileTheGameWaits) {
    App app(networked(), {"--headless"});
    app.step(10);
    send(app, Quit{});
    EXPECT_FALSE(app.running());
    EXPECT_EQ(app.simulation().ticks(), 0U);
}

TEST_F(WithPeers, EachMachineLooksAndPointsThroughItsOwnCamera) {
    Game shared = networked();
    shared.scenes = {
        {"garden", [](Scene& scene) {
             scene.spawn(Camera{.position = {100, 0}, .background = colors::white}, PlayerView{0});
             scene.spawn(Camera{.background = colors::black, .order = 1}, PlayerView{1});
         }}};
    App app(shared, {"--seed=1"});
    app.handle(PointerMoved{{16, 16}});
    app.step(1);
    EXPECT_EQ(app.simulation().world().resource<Input>().pointer(), Vec2(100, 0));
    EXPECT_EQ((must(app.take_picture())[{16, 16}]), colors::white);
}

using WithPeersDeathTest = WithPeers;

TEST_F(WithPeersDeathTest, ACrashInAGuessedTickLeavesAReplayThatRepeatsIt) {
    GTEST_FLAG_SET(death_test_style, "fast");
    const auto play = [&] {
        App app(networked(), {"--headless", "--threads=1"});
        app.step(3);
        arrived.resize(1);
        arrived[0].hold(sow);
        send(app, Note{"panic"});
    };
    EXPECT_DEATH(play(), "the run up to here is in .*crash.replay");
    EXPECT_DEATH(std::ignore = play_replay(networked(), folder / "user/crash.replay"),
                 "had enough");
}

// A format's version gets a save at tick 100 and a replay of 100 ticks, both by the bot, which stay
// as they are for ever. With LOAM_WRITE_FIXTURES=N, this writes those of version N.
TEST_F(TimeTravel, OpensTheFilesOfEveryFormatVersion) {
    const auto path = [](std::string_view version, std::string_view kind) {
        return format_text("{}garden.{}.{}", FIXTURES, version, kind);
    };
    if (const char* version = std::getenv("LOAM_WRITE_FIXTURES"))
        hash_after({"--headless", "--bot", "--ticks=100", "--plot=4", "--save",
                    path(version, "save"), "--record", path(version, "replay")});

    const auto expect_the_garden = [](const World& world) {
        const auto& diary = world.resource<Diary>();
        EXPECT_EQ(diary.sown, 10);
        EXPECT_THAT(diary.notes, testing::ElementsAre("rain"));
        EXPECT_EQ(diary.beds.count(), 10U);
        EXPECT_EQ(world.resource<Sand>().count(materials::sand), 10U);
        const auto& elder = world.get<Plant>(world.get<Plant>(diary.youngest).elder);
        EXPECT_EQ(elder.age, 19);
        EXPECT_EQ(elder.look, leaf);
    };
    for (const char* version : {"1", "2"}) {
        App app(game(), {"--headless", "--load", path(version, "save")});
        expect_the_garden(app.simulation().world());
        must(play_replay(game(), path(version, "replay"), {.at_end = expect_the_garden}));
    }
}

TEST_F(TimeTravel, LoamInspectDescribesSavesAndReplays) {
    const auto inspect = [](const std::string& file) {
        return test::run_program({INSPECTOR, "inspect", file});
    };
    EXPECT_THAT(
        inspect(FIXTURES "garden.1.save").output,
        testing::AllOf(testing::StartsWith("kind: save\nversion: 1\ngame: Garden\narguments: 1\n  "
                                           "--plot=4\nseed: 1\ntick: 100\nscene: garden\n"),
                       HasSubstr("game_version: 1\n"), HasSubstr("entities: 10\n"),
                       HasSubstr("  garden::Plant\n")));
    EXPECT_THAT(inspect(FIXTURES "garden.1.replay").output,
                testing::AllOf(HasSubstr("ticks: 100\n"), HasSubstr("checkpoints: 5\n"),
                               HasSubstr("type garden::Note, count 1")));

    Bytes save = must(read_bytes(FIXTURES "garden.1.save"));
    save.pop_back();
    must(write_bytes(replay, save));
    EXPECT_THAT(inspect(replay).errors, HasSubstr("cut short"));
}

}  // namespace garden
