// Resources that a patch adds, and Game::migrate, in whole saves and in saves of progress.

#include "builds.hpp"

#include <loam/sim/session.hpp>

#include <array>

namespace patches {
namespace {

struct Difficulty {
    int level = 2;
};
struct Bag {
    int coins = 5;
    int checkpoint = 0;
};
struct Savings {
    int cents = 0;
};
struct Visits {
    int count = 0;
};
struct Floor {
    int number = 0;
};
struct Depth {
    int metres = 0;
};

void speed_up(Each<Hero> hero, const Difficulty& difficulty) {
    hero->speed = static_cast<float>(difficulty.level);
}

void hard_title(Scene& scene) {
    scene.persistent_resource(Difficulty{7});
}

void easy_level(Scene& scene) {
    scene.spawn(Hero{});
    scene.add_system("wait", [](const Time& /*time*/) {});
}

void hard_level(Scene& scene) {
    easy_level(scene);
    scene.add_system<speed_up>();
}

SimulationOptions game_of(const SetUpScene& title, const SetUpScene& level) {
    return {.scenes = {{"title", title}, {"level", level}}};
}

float speed_in(Build& build) {
    return build.world().get<Hero>(build.with<Hero>()).speed;
}

class Persistent : public testing::TestWithParam<SaveKind> {
protected:
    static Bytes save_of(const Build& build) { return must(build.game.save({}, GetParam())); }
    static Bytes easy_save(bool live = false) {
        Build old(easy_level);
        old.game.set_live(live);
        return save_of(old.start().tick());
    }
    static auto supplied(const std::string& from) {
        return ElementsAre(AllOf(HasSubstr("needs the resource Difficulty"), HasSubstr(from)));
    }
};

TEST_P(Persistent, ANewOneThatSystemsTakeComesFromTheRunningGameOrIsTheDefault) {
    for (const bool live : {false, true}) {
        Build running(game_of(hard_title, hard_level), {});
        EXPECT_EQ(speed_in(running.start().load(easy_save(live)).tick()), 7);
        EXPECT_THAT(running.warnings, supplied("running game"));

        Build cold(game_of(hard_title, hard_level), {});
        EXPECT_EQ(speed_in(cold.load(easy_save(live)).tick()), 2);
        EXPECT_THAT(cold.warnings, supplied("default value"));
        EXPECT_THAT(cold.load(save_of(running)).warnings, IsEmpty());
        EXPECT_EQ(speed_in(cold.tick()), 7);
    }
}

TEST_P(Persistent, ANewOneThatTheFunctionReadsIsThereForEveryLaterSetUp) {
    const SimulationOptions game = game_of(hard_title, [](Scene& scene) {
        scene.spawn(Coin{});
        scene.spawn(Hero{static_cast<float>(scene.world().resource<Difficulty>().level)});
    });
    Build running(game, {});
    EXPECT_EQ(speed_in(running.start().load(easy_save())), 7);
    EXPECT_THAT(running.warnings, supplied("running game"));

    Snapshot snapshot;
    running.game.snapshot(snapshot);
    Build other(game, {});
    must(other.game.restore(snapshot));
    EXPECT_EQ(other.load(must(running.game.save())).game.hash(), running.game.hash());
    EXPECT_THAT(other.warnings, IsEmpty());
}

struct Booter {
    void init(World& world) { world.insert_resource(Difficulty{}); }
};

TEST_P(Persistent, ANewOneFromAnInitHookOrAStartupSystemIsThere) {
    Build hooked([](Scene& scene) {
        hard_level(scene);
        scene.add_system<Booter>();
    });
    EXPECT_EQ(speed_in(hooked.load(easy_save()).tick()), 2);
    Build booted([](Scene& scene) {
        hard_level(scene);
        scene.add_system("boot", [](World& world) { Booter{}.init(world); }).in(Stage::startup);
    });
    EXPECT_EQ(speed_in(booted.load(easy_save()).tick()), 2);
    EXPECT_EQ(booted.warnings.size(), GetParam() == SaveKind::whole ? 1 : 0);
}

TEST_P(Persistent, ANewOneThatOnlyDrawingTakesIsThere) {
    int shown = 0;
    Build patched([&](Scene& scene) {
        easy_level(scene);
        scene
            .add_system("show",
                        [&shown](const Difficulty& difficulty) { shown = difficulty.level; })
            .in(Stage::draw);
    });
    must(patched.load(easy_save()).game.draw());
    EXPECT_EQ(shown, 2);
}

TEST_P(Persistent, NoneIsSuppliedThatTheSavedGameDidWithout) {
    const auto level = [](Scene& scene) {
        easy_level(scene);
        scene.add_system("show", [](const Difficulty& /*later*/) {}).in(Stage::draw).disabled();
    };
    Build build(level);
    const Bytes save = save_of(build.start());
    const std::uint64_t hash = build.game.hash();
    build.world().persistent_resource(Difficulty{7});
    build.world().persistent_resource(Bag{});
    EXPECT_EQ(build.load(save).game.hash(), hash);
    EXPECT_THAT(build.warnings, IsEmpty());
}

TEST_P(Persistent, ANeedThatCannotBeSuppliedRefusesTheSave) {
    struct Service {};
    Build running(game_of(nothing,
                          [](Scene& scene) {
                              easy_level(scene);
                              scene.add_system("ask", [](const Service& /*service*/) {});
                          }),
                  {});
    EXPECT_THAT(test::error_of(running.start().game.load(easy_save(), "save")),
                HasSubstr("system 'ask' needs"));
    EXPECT_EQ(running.tick().game.scenes().current(), "title");
}

TEST_P(Persistent, ARecordingHoldsWhatALoadTookFromTheRunningGame) {
    for (const Recording recording : {Recording::recent, Recording::whole}) {
        Session played(game_of(hard_title, hard_level));
        must(played.start({.recording = recording}));
        must(played.load(easy_save(), "save"));
        InputFrame input;
        must(played.tick(input));

        Session replayed(game_of(hard_title, hard_level));
        must(replayed.start({.replay = *played.recording()}));
        while (!replayed.over()) must(replayed.tick(input));
        EXPECT_EQ(replayed.simulation().world().resource<Difficulty>().level, 7);
        EXPECT_EQ(replayed.simulation().hash(), played.simulation().hash());
    }
}

TEST_P(Persistent, SetUpChangesANewOneOnceWhateverTheHooksDo) {
    for (const int bonus : {0, 10}) {
        Build patched([bonus](Scene& scene) {
            ++scene.persistent_resource(Visits{100}).count;
            scene.on_load([bonus](const LoadedSave& save) -> Result<> {
                save.world.resource<Visits>().count += bonus;
                return {};
            });
        });
        EXPECT_EQ(patched.load(easy_save()).world().resource<Visits>().count, 101 + bonus);
    }
}

/// A game that has come to its level with `first` as its checkpoint, and has gone on to `last`.
Bytes save_at_checkpoint(SaveKind kind, int first, int last) {
    Build old(game_of(
                  [first](Scene& scene) {
                      scene.persistent_resource(Bag{5, first});
                      scene.add_system("leave", [](Scenes& scenes) { scenes.go("level"); });
                  },
                  nothing),
              {});
    old.start().tick().world().resource<Bag>() = {7, last};
    return must(old.game.save({}, kind));
}

TEST_P(Persistent, TheMigrationRunsBeforeTheScenesFunction) {
    SimulationOptions game = game_of(nothing, [](Scene& scene) {
        constexpr std::array checkpoints{0.0F, 200.0F};
        const auto reached = static_cast<std::size_t>(scene.world().resource<Bag>().checkpoint);
        scene.spawn(Hero{checkpoints.at(reached)});
    });
    game.version = 2;
    game.migrate = [](const SavedProgress& save) -> Result<> {
        Bag& bag = save.world.resource<Bag>();
        if (save.version < 2) bag = {bag.coins * 100, std::max(bag.checkpoint - 1, 0)};
        return {};
    };
    // From 1 to 2, the migrated checkpoint equals the one that the scene began with.
    for (const int first : {1, 2}) {
        Build patched(game, {});
        patched.load(save_at_checkpoint(GetParam(), first, 2));
        const std::uint64_t hash = patched.game.hash();
        const Bag bag = patched.world().resource<Bag>();
        EXPECT_EQ(std::pair(bag.coins, bag.checkpoint), std::pair(700, 1));
        EXPECT_THAT(patched.warnings, IsEmpty());
        EXPECT_EQ(patched.load(patched.save()).game.hash(), hash);
    }
}

TEST_P(Persistent, TheMigrationCanReplaceOneThatTheSceneItselfCreated) {
    Build old([](Scene& scene) {
        scene.persistent_resource(Bag{});
        scene.persistent_resource(Visits{});
    });
    old.start().world().resource<Bag>().coins = 7;
    old.world().resource<Visits>().count = 3;
    const auto migrate = [](const SavedProgress& save) -> Result<> {
        save.world.persistent_resource<Savings>().cents += 100 * save.world.resource<Bag>().coins;
        save.world.remove_resource<Bag>();
        save.world.remove_resource<Visits>();
        return {};
    };
    Build patched(
        [](Scene& scene) {
            scene.persistent_resource<Savings>();
            scene.persistent_resource(Visits{50});
        },
        {}, {.migrate = migrate});
    const World& world = patched.load(save_of(old)).world();
    EXPECT_EQ(world.resource<Savings>().cents, 700);
    EXPECT_EQ(world.resource<Visits>().count, 50);
    EXPECT_EQ(world.find_resource<Bag>(), nullptr);
}

void old_floor(Scene& scene, const Floor& floor) {
    scene.add_system("descend", [floor](Scenes& scenes, const Time& time) {
        if (time.tick == 0) scenes.go("level", Floor{floor.number + 1}, Transition::fade());
    });
}

void cave(Scene& scene, const Depth& depth) {
    scene.insert_resource(depth);
}

TEST_P(Persistent, TheMigrationRenamesASceneAndConvertsItsArgument) {
    Build old({.scenes = {{"level", old_floor}}}, {});
    must(old.game.start("level", Floor{3}));
    const Bytes staying = save_of(old);
    const Bytes leaving = save_of(old.tick());

    SimulationOptions game{.scenes = {{"cave", cave}}};
    EXPECT_THAT(test::error_of(Build(game, {}).game.load(staying, "save")),
                AllOf(HasSubstr("no scene 'level'"), HasSubstr("Game::migrate")));
    game.migrate = [](const SavedProgress& save) -> Result<> {
        if (save.scene != "level") return {};
        save.scene = "cave";
        save.argument = Any::of(Depth{10 * save.argument.ref().find<Floor>()->number});
        return {};
    };
    Build patched(game, {});
    EXPECT_EQ(patched.load(staying).world().resource<Depth>().metres, 30);
    EXPECT_EQ(patched.load(leaving).tick(30).world().resource<Depth>().metres, 40);
}

TEST_P(Persistent, AMigrationThatOnlyReadsChangesNothingAndOneThatFailsRefusesTheSave) {
    bool refuses = false;
    const auto migrate = [&](const SavedProgress& save) -> Result<> {
        if (refuses) return fail("{} coins are too few", save.world.resource<Bag>().coins);
        std::ignore = save.world.resource<Bag>().coins + save.world.resource<Savings>().cents;
        return {};
    };
    Build build([](Scene& scene) { scene.persistent_resource(Bag{9}); }, {}, {.migrate = migrate});
    const Bytes save = save_of(build.start());
    std::uint64_t hash = build.game.hash();
    EXPECT_EQ(build.load(save).game.hash(), hash);

    hash = build.tick().game.hash();
    refuses = true;
    EXPECT_THAT(test::error_of(build.game.load(save, "save")), HasSubstr("coins are too few"));
    EXPECT_EQ(build.game.hash(), hash);
}

INSTANTIATE_TEST_SUITE_P(In, Persistent, testing::Values(SaveKind::whole, SaveKind::progress),
                         [](const auto& test) {
                             return test.param == SaveKind::whole ? "Whole" : "Progress";
                         });

TEST(PersistentInWholeSaves, ASwitchToASceneThatHasGoneRefusesTheSave) {
    const auto leaving = [](Scene& scene) {
        scene.add_system("leave", [](Scenes& scenes) { scenes.go("title", Transition::fade()); });
    };
    Build old(game_of(nothing, leaving), {});
    must(old.game.start("level"));
    EXPECT_THAT(test::error_of(Build(nothing).game.load(old.tick().save(), "save")),
                AllOf(HasSubstr("no scene 'title'"), HasSubstr("Game::migrate")));
}

}  // namespace
}  // namespace patches
