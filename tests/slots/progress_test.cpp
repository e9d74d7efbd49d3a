// Saves that hold only the scene, its argument and the persistent resources.

#include "support/archives.hpp"
#include "support/files.hpp"
#include "support/results.hpp"

#include <loam/app/play_replay.hpp>
#include <loam/app/save_slots.hpp>
#include <loam/core/log.hpp>
#include <loam/loam.hpp>
#include <loam/sim/requests.hpp>

#include <algorithm>

namespace progress {

using namespace loam;
using test::error_of;
using test::must;
using testing::HasSubstr;

struct Cave {
    int number = 1;
};
struct Pouch {
    int gems = 0;
    int visits = 0;
    int rope = 7;
};
struct Bat {
    int flaps = 0;
    std::uint64_t perch = 0;
};
struct Heard {
    std::vector<std::string> answers;
    int starts = 0;
};
struct Fanfare {};

// Commands
struct FindGem {};
struct Leave {
    int to = 0;
};

// What an earlier version had. A test takes the "Xx" out of the names in its save.
struct XxSack {
    int jewels = 0;
    int visits = 0;
};
struct XxLamp {
    int oil = 0;
};
inline void describe_past(Past<Pouch>& past) {
    past.name("MySack");
    past.rename("jewels", "gems");
}

void flap(Each<Bat> bat) {
    ++bat->flaps;
}

void explore(EventReader<FindGem> finds, EventReader<Leave> leavings, EventReader<SlotUsed> answers,
             Pouch& pouch, Heard& heard, Scenes& scenes, Cues& cues) {
    if (!finds.empty()) ++pouch.gems;
    for (const Leave& leave : leavings) {
        scenes.go("cave", Cave{leave.to}, Transition::fade());
        cues.emit(SaveProgress{"auto"});
    }
    for (const SlotUsed& answer : answers)
        heard.answers.push_back(
            format_text("{} {}{}", answer.loaded ? "loaded" : "saved", answer.slot, answer.error));
}

struct Greeter {
    void init(Heard& heard, Cues& cues) {
        ++heard.starts;
        cues.emit(Fanfare{});
    }
};

void cave(Scene& scene, const Cave& which) {
    ++scene.persistent_resource<Pouch>().visits;
    scene.insert_resource(which);
    scene.insert_resource(Heard{});
    scene.spawn(Bat{.perch = scene.random().bits()});
    scene.add_system<flap>();
    scene.add_system<explore>();
    scene.add_system<Greeter>();
}

Bat bat_in(const World& world) {
    for (const Bat& bat : world.query<const Bat>()) return bat;
    return {};
}

class Progress : public testing::Test {
public:
    [[nodiscard]] Game game() const {
        return {.title = "Caves", .scenes = {{"cave", cave}}, .user_folder = home.path()};
    }
    static void order(App& app, const auto& command) {
        app.next_input().send(command);
        app.step(1);
    }
    /// Of the first cave, with one gem.
    static Bytes saved_by(const SceneDefinition& scene) {
        Simulation first({.scenes = {scene}});
        must(first.start());
        InputFrame frame;
        frame.send(FindGem{});
        must(first.tick(frame));
        return must(first.save({}, SaveKind::progress));
    }

    test::TemporaryFolder home;
};

TEST_F(Progress, ALoadStartsTheSceneAnewWithThePersistentResourcesAsTheyWereSaved) {
    App app(game(), {"--headless", "--seed=5"});
    order(app, Leave{2});
    app.step(60);
    const std::uint64_t perch = bat_in(app.simulation().world()).perch;
    order(app, FindGem{});
    order(app, SaveProgress{"camp"});
    order(app, FindGem{});
    EXPECT_EQ(app.simulation().world().resource<Heard>().answers.back(), "saved camp");

    App later(game(), {"--headless", "--seed=6"});
    order(later, LoadGame{"camp"});
    const World& world = later.simulation().world();
    EXPECT_EQ(world.resource<Cave>().number, 2);
    EXPECT_EQ(world.resource<Pouch>().gems, 1);
    EXPECT_EQ(world.resource<Heard>().starts, 1);
    EXPECT_EQ(std::pair(bat_in(world).flaps, bat_in(world).perch), std::pair(0, perch));
    EXPECT_EQ(later.simulation().ticks(), 63U);
    EXPECT_EQ(std::ranges::count_if(later.simulation().cues(), &AnyRef::find<Fanfare>), 1);
    later.step(1);
    EXPECT_THAT(world.resource<Heard>().answers, testing::ElementsAre("loaded camp"));
}

TEST_F(Progress, OnTheWayToAnotherSceneItHoldsThatOneAndNothingOfTheWorld) {
    App app(game(), {"--headless"});
    order(app, Leave{3});
    const SaveSummary summary = must(app.slots().summary("auto"));
    EXPECT_EQ(summary.kind, SaveKind::progress);
    EXPECT_THAT(summary.types, testing::AllOf(testing::Contains("progress::Pouch"),
                                              testing::Not(testing::Contains("progress::Bat"))));
    World saved;
    must(read_saved_world(must(app.slots().read("auto")), "auto", saved));
    EXPECT_EQ(saved.resource<Pouch>().visits, 1);
    EXPECT_EQ(saved.entity_count(), 0U);

    app.step(60);
    const std::uint64_t perch = bat_in(app.simulation().world()).perch;
    must(app.load_slot("auto"));
    EXPECT_EQ(app.simulation().world().resource<Cave>().number, 3);
    EXPECT_EQ(bat_in(app.simulation().world()).perch, perch);
    EXPECT_FALSE(app.simulation().scenes().switching());
}

TEST_F(Progress, ASlotTheFlagAReplayAndARewindAllReachTheSameState) {
    App app(game(),
            {"--headless", "--exec=saves", "--ticks=999", "--record", home / "slot.replay"});
    order(app, FindGem{});
    must(app.save_slot("camp", SaveKind::progress));
    app.step(40);
    must(app.load_slot("camp"));
    app.step(40);
    const std::uint64_t hash = app.simulation().hash();
    must(app.seek(10));
    app.step(31);
    EXPECT_EQ(app.simulation().hash(), hash);
    ASSERT_EQ(app.close(), 0);

    App by_flag(game(), {"--headless", "--load", must(app.slots().path_of("camp")), "--record",
                         home / "flag.replay"});
    by_flag.step(40);
    EXPECT_EQ(bat_in(by_flag.simulation().world()).flaps, 40);
    EXPECT_EQ(by_flag.simulation().world().resource<Pouch>().gems, 1);
    ASSERT_EQ(by_flag.close(), 0);

    must(app.slots().remove("camp"));
    for (const char* replay : {"slot.replay", "flag.replay"})
        must(play_replay(game(), home / replay, {.at_end = [](const World& world) {
                             EXPECT_EQ(bat_in(world).flaps, 40);
                             EXPECT_EQ(world.resource<Pouch>().visits, 2);
                         }}));
}

TEST_F(Progress, WithPeersItIsOfTheConfirmedTickAndHasItsCaption) {
    Game shared = game();
    shared.save_metadata = [](const World& world) {
        return SaveMetadata{.caption = format_text("cave {}", world.resource<Cave>().number)};
    };
    shared.prepare = [](Launch& launch) -> Result<> {
        launch.peers = Peers{.window = 4,
                             .send = [](int, std::uint64_t, const InputFrame&) {},
                             .receive =
                                 [](PlayerInputs& inputs) {
                                     InputFrame leaving;
                                     leaving.send(Leave{4});
                                     return inputs.set_input(1, 0, leaving);
                                 }};
        return {};
    };
    App app(shared, {"--headless"});
    app.step(10);
    const SaveSummary summary = must(app.slots().summary("auto"));
    EXPECT_EQ(std::tuple(summary.kind, summary.tick, summary.metadata.caption),
              std::tuple(SaveKind::progress, 1U, "cave 1"));
}

TEST_F(Progress, TypesMayHaveChangedAsInAnyOtherSave) {
    Bytes payload = test::payload_of(saved_by({"cave", [](Scene& scene) {
                                                   scene.persistent_resource(XxSack{9, 3});
                                                   scene.persistent_resource(XxLamp{1});
                                               }}));
    const auto old_name = std::as_bytes(std::span(std::string_view("::Xx")));
    while (const auto found = std::ranges::search(payload, old_name))
        std::ranges::copy(std::as_bytes(std::span(std::string_view("::My"))), found.begin());

    std::string warnings;
    const LogSink sink([&](LogLevel /*level*/, std::string_view line) { warnings += line; });
    Simulation next({.scenes = {{"cave", cave}}});
    must(next.load(test::archive_of("save", payload, 2), "old"));
    const Pouch& pouch = next.world().resource<Pouch>();
    EXPECT_EQ(std::tuple(pouch.gems, pouch.visits, pouch.rope), std::tuple(9, 4, 7));
    EXPECT_THAT(warnings, HasSubstr("MyLamp is dropped"));
}

void richer_cave(Scene& scene, const Cave& which) {
    cave(scene, which);
    scene.on_load([](const LoadedSave& save) -> Result<> {
        save.world.resource<Pouch>().gems *= 10;
        static_cast<Cave*>(save.argument.value())->number = 8;
        for (Bat& bat : save.world.query<Bat>()) bat.flaps = 99;
        return {};
    });
}

void first_cave(Scene& scene) {
    cave(scene, {});
}

TEST_F(Progress, AHookAdaptsWhatWasSavedAndNotWhatIsNew) {
    Simulation first({.scenes = {{"cave", cave}}});
    must(first.start("cave", Cave{2}));
    first.world().resource<Pouch>().gems = 3;
    Simulation next({.scenes = {{"cave", richer_cave}}});
    must(next.load(must(first.save({}, SaveKind::progress)), "old"));
    const World& world = next.world();
    EXPECT_EQ(world.resource<Pouch>().gems, 30);
    EXPECT_EQ(world.resource<Pouch>().visits, 2);
    EXPECT_EQ(world.resource<Cave>().number, 8);
    EXPECT_EQ(bat_in(world).flaps, 0);
}

TEST_F(Progress, ALoadThatFailsLeavesTheRunningGameUntouched) {
    const auto refusing = [](Scene& scene) {
        scene.on_load([](const LoadedSave& /*save*/) -> Result<> { return fail("too old"); });
    };
    const auto unstartable = [](Scene& scene) { scene.add_system<flap>().after("nobody"); };
    Simulation running(
        {.scenes = {{"cave", first_cave}, {"refusing", refusing}, {"unstartable", unstartable}}});
    must(running.start().and_then([&] { return running.tick(); }));
    const std::uint64_t hash = running.hash();
    for (const auto& [scene, cause] : {std::pair("refusing", "too old"),
                                       {"unstartable", "nobody"},
                                       {"gone", "there is no scene 'gone'"}}) {
        EXPECT_THAT(error_of(running.load(saved_by({scene, first_cave}), "old")),
                    testing::AllOf(testing::StartsWith("old: "), HasSubstr(cause)));
        EXPECT_EQ(running.hash(), hash) << scene;
    }
    must(running.tick());
    EXPECT_EQ(bat_in(running.world()).flaps, 2);
}

}  // namespace progress
