// What a scene's function gives has changed since the save.

#include "builds.hpp"

#include <loam/collide/collisions.hpp>
#include <loam/core/binary.hpp>
#include <loam/gfx/camera.hpp>
#include <loam/sand/sand_world.hpp>
#include <loam/sim/session.hpp>
#include <loam/tiles/tilemap.hpp>

#include <set>

namespace patches {
namespace {

void plain_hero(Scene& scene) {
    scene.spawn(Transform{}, Hero{});
}

TEST(SetUp, TheHeroGainsStaminaAndMovesOnFromWherePlayLeftHim) {
    Build old(plain_hero);
    const Entity hero = old.start().with<Hero>();
    old.world().get<Transform>(hero).position = {50, 5};

    Build patched([](Scene& scene) {
        scene.spawn(Transform{{7, 7}, 2}, Hero{}, Stamina{30});
        scene.add_system<steer>();
    });
    patched.load(old.save()).tick(2);
    EXPECT_EQ(patched.world().get<const Transform>(hero), (Transform{{52, 5}, 2}));
    EXPECT_EQ(patched.world().get<Stamina>(hero).left, 28);
    EXPECT_THAT(patched.warnings, IsEmpty());
}

TEST(SetUp, AColliderAndACameraTakeTheirNewSizes) {
    const auto sized = [](float side) {
        return [side](Scene& scene) {
            scene.use(Collisions{});
            add_camera_systems(scene);
            if (side > 10) scene.spawn(Transform{{0, 99}});
            const Entity hero = scene.spawn(Transform{}, Hero{}, Collider{.size = {side, side}});
            scene.spawn(Camera{.size = {16 * side, 9 * side}, .follow = {.target = hero}});
            scene.add_system("walk",
                             [](Single<Transform, With<Hero>> walker) { walker->position.x += 1; });
        };
    };
    Build old(sized(10));
    Build patched(sized(20));
    patched.load(old.start().tick(30).save());
    const auto& camera = patched.world().get<const Camera>(patched.with<Camera>());
    EXPECT_EQ(camera.size, Vec2(320, 180));
    EXPECT_EQ(camera.position, Vec2(30, 0));
    EXPECT_EQ(camera.follow.target, patched.with<Hero>());
    const auto hit = cast_ray(patched.tick().world(), Ray{{0, 0}, {1, 0}, 99});
    ASSERT_TRUE(hit);
    EXPECT_FLOAT_EQ(hit->distance, 21);
}

TEST(SetUp, AnUnchangedGameLoadsBitForBit) {
    const auto set_up = [](Scene& scene) {
        scene.world().destroy(scene.spawn(Coin{}));
        const Entity hero = scene.spawn(Transform{}, Hero{}, Stamina{});
        for (int coin = 0; coin < 9; ++coin) scene.spawn(Coin{}, Pet{hero});
        scene.add_system<steer>();
    };
    Build played(set_up);
    played.start().tick(3);
    played.world().destroy(played.world().entity_at(4));
    played.world().remove<Pet>(played.world().entity_at(2));
    Build loaded(set_up);
    loaded.load(played.save());
    EXPECT_EQ(loaded.game.hash(), played.game.hash());
    EXPECT_EQ(loaded.save(), played.save());
    EXPECT_EQ(loaded.world().spawn(), played.world().spawn());
}

struct Waves {
    int next = 0;
    int size = 0;
    void process() { ++next; }
};
struct Purse {
    int coins = 0;
};

TEST(SetUp, ResourcesAndSystemsFollowFieldByField) {
    Build old([](Scene& scene) {
        scene.insert_resource(Tuning{9, 1});
        scene.insert_resource(Health{});
        scene.persistent_resource(Purse{});
        scene.add_system(Waves{.size = 3});
    });
    old.start().tick(2).world().resource<Tuning>().jumps = 5;
    Build patched([](Scene& scene) {
        scene.spawn(Coin{});
        scene.insert_resource(Pet{scene.spawn(Hero{})});
        scene.insert_resource(Tuning{20, 2});
        scene.add_system(Waves{.next = 70, .size = 4});
    });
    old.world().spawn(Transform{});
    World& world = patched.load(old.save()).world();
    EXPECT_EQ(world.resource<Tuning>().gravity, 20);
    EXPECT_EQ(world.resource<Tuning>().jumps, 5);
    EXPECT_EQ(world.resource<Pet>().owner, patched.with<Hero>());
    EXPECT_EQ(world.find_resource<Health>(), nullptr);
    EXPECT_NE(world.find_resource<Purse>(), nullptr);
    const Waves& waves = *patched.game.schedule().find<Waves>().fields<Waves>();
    EXPECT_EQ(waves.next, 2);
    EXPECT_EQ(waves.size, 4);
}

struct Board {
    int width = 0;
    std::vector<int> cells;
};

TEST(SetUp, ATableThatPlayHasWrittenIntoMergesByCellOrElseKeepsItsShape) {
    const auto with = [](const Board& board) {
        return [board](Scene& scene) { scene.insert_resource(board); };
    };
    Build old(with({2, {1, 1}}));
    old.start().world().resource<Board>().cells[0] = 0;
    Build repainted(with({2, {2, 2}}));
    EXPECT_THAT(repainted.load(old.save()).world().resource<Board>().cells, ElementsAre(0, 2));
    Build widened(with({3, {1, 1, 1}}));
    EXPECT_EQ(widened.load(old.save()).world().resource<Board>().width, 2);
    EXPECT_THAT(repainted.warnings, IsEmpty());
    EXPECT_THAT(
        widened.warnings,
        ElementsAre(HasSubstr(
            "the list 'cells' in Board stays as it was saved, and so do the fields beside it")));
}

TEST(SetUp, AListThatBothSidesHaveChangedStaysAndIsNamed) {
    const auto with = [](const Board& board) {
        return [board](Scene& scene) { scene.spawn(board); };
    };
    Build old(with({2, {1, 1}}));
    const Entity board = old.start().with<Board>();
    old.world().get<Board>(board).cells.push_back(7);
    Build patched(with({3, {2, 2}}));
    const Board& merged = patched.load(old.save()).world().get<Board>(board);
    EXPECT_EQ(merged.width, 3);
    EXPECT_THAT(merged.cells, ElementsAre(1, 1, 7));
    EXPECT_THAT(patched.warnings,
                ElementsAre(HasSubstr("the list 'cells' in the Board of entity 0")));
    EXPECT_THAT(Build(with({2, {1, 1, 7}})).load(old.save()).warnings, IsEmpty());
    EXPECT_THAT(Build(with({3, {1, 1}})).load(old.save()).warnings, IsEmpty());
}

TEST(SetUp, AnIdThatALambdaHasCapturedStaysRightThroughLoadsAndRewinds) {
    const auto with_coins = [](int coins) {
        return [coins](Scene& scene) {
            scene.world().destroy(scene.spawn());
            for (int coin = 0; coin < coins; ++coin) scene.spawn(Coin{});
            const Entity hero = scene.spawn(Hero{});
            scene.add_system("hurry", [hero](World& world) { ++world.get<Hero>(hero).speed; });
        };
    };
    Build first(with_coins(1));
    Build second(with_coins(3));
    second.load(first.start().tick().save()).tick();
    Snapshot snapshot;
    second.game.snapshot(snapshot);

    Build rewound(with_coins(3));
    must(rewound.game.restore(snapshot));
    Build third(with_coins(2));
    third.load(rewound.tick().save()).tick();
    EXPECT_EQ(third.with<Hero>(), first.with<Hero>());
    EXPECT_EQ(third.world().get<Hero>(third.with<Hero>()).speed, 5);
    EXPECT_EQ(third.count<Coin>(), 2);
}

SetUpScene coins_at(std::vector<float> places) {
    return [places = std::move(places)](Scene& scene) {
        for (const float x : places) scene.spawn(Transform{{x, 0}}, Coin{});
    };
}

/// Where the coins lie once the third has been taken and the game has been patched.
std::multiset<float> coins_left(std::vector<float> patched_places) {
    Build old(coins_at({10, 20, 30, 40, 50}));
    old.start().world().destroy(old.world().entity_at(2));
    Build patched(coins_at(std::move(patched_places)));
    std::multiset<float> left;
    for (const Transform& coin : patched.load(old.save()).world().query<const Transform>())
        left.insert(coin.position.x);
    return left;
}

TEST(SetUp, WhatPlayDestroyedStaysAwayHoweverTheListIsEdited) {
    EXPECT_THAT(coins_left({5, 10, 20, 30, 40, 50}), ElementsAre(5, 10, 20, 40, 50));
    EXPECT_THAT(coins_left({20, 30, 40, 50, 60}), ElementsAre(20, 40, 50, 60));
    EXPECT_THAT(coins_left({50, 30, 20, 40, 10}), ElementsAre(10, 20, 40, 50));
    EXPECT_THAT(coins_left({10, 20, 33, 40, 50}), ElementsAre(10, 20, 40, 50));
    EXPECT_THAT(coins_left({11, 21, 31, 41, 51}), ElementsAre(11, 21, 41, 51));
    EXPECT_THAT(coins_left({10, 20, 40, 50, 77}), ElementsAre(10, 20, 40, 50, 77));
}

TEST(SetUp, AMatchThatOnlyTheOrderSuggestsIsNamed) {
    Build old(coins_at({10, 20}));
    old.start().world().destroy(old.world().entity_at(0));
    Build patched(coins_at({1, 2, 3}));
    EXPECT_THAT(patched.load(old.save()).warnings,
                ElementsAre(HasSubstr(
                    "play has destroyed entity 0 (Coin, Transform), and the load has guessed")));
}

TEST(SetUp, ChildrenStayWithTheirParentsAndOutliveOneThatHasGone) {
    const auto tanks = [](const std::vector<float>& places, bool hero_rides) {
        return [=](Scene& scene) {
            Entity tank;
            for (const float x : places) {
                tank = scene.spawn(Transform{{x, 0}});
                scene.spawn(Health{}, Parent{tank});
            }
            const Entity hero = scene.spawn(Hero{});
            if (hero_rides) scene.world().add(hero, Parent{tank});
        };
    };
    Build old(tanks({1, 2, 3}, true));
    const Entity turret = old.start().world().entity_at(3);
    old.world().get<Health>(turret).now = 7;
    Build patched(tanks({2, 1}, false));
    World& world = patched.load(old.save()).world();
    EXPECT_EQ(world.entity_count(), 5);
    EXPECT_EQ(world.get<Transform>(world.get<Parent>(turret).entity).position.x, 2);
    EXPECT_EQ(patched.with<Hero>(), old.with<Hero>());
}

TEST(SetUp, WhatItNoLongerGivesStaysIfPlayChangedItAndIsNamed) {
    Build old([](Scene& scene) {
        scene.spawn(Hero{}, Stamina{}, Health{});
        scene.spawn(Name{"rat"}, Health{3, 3});
        scene.spawn(Name{"bat"}, Health{3, 3});
    });
    old.start().world().get<Health>(old.named("rat")).now = 1;
    old.world().get<Health>(old.with<Hero>()).now = 1;
    Build patched([](Scene& scene) { scene.spawn(Hero{}); });
    patched.load(old.save());
    EXPECT_EQ(patched.count<Stamina>(), 0);
    EXPECT_EQ(patched.count<Health>(), 2);
    EXPECT_FALSE(patched.named("bat"));
    EXPECT_THAT(patched.warnings,
                ElementsAre(HasSubstr("('rat') stays"), HasSubstr("keeps its Health")));
}

TEST(SetUp, EntitiesThatMayHaveMovedIntoStartupStay) {
    Build old([](Scene& scene) {
        scene.spawn(Hero{});
        scene.spawn(Coin{});
    });
    Build patched([](Scene& scene) {
        scene.spawn(Hero{});
        scene.add_system("mint", [](World& world) { world.spawn(Coin{}); }).in(Stage::startup);
    });
    EXPECT_EQ(patched.load(old.start().save()).count<Coin>(), 1);
    EXPECT_THAT(patched.warnings, ElementsAre(HasSubstr("the new system 'mint'")));
}

struct Census {
    int coins = 0;
    void on_added(OnAdded<const Pet> pet, const World& world) {
        coins += world.alive(pet->owner) ? 1 : 100;
    }
    void on_removed(OnRemoved<const Pet> /*pet*/) { --coins; }
};

TEST(SetUp, HooksHearOnceOfWhatComesAndGoesAndFindItWhole) {
    Build old([](Scene& scene) {
        const Entity hero = scene.spawn(Hero{});
        scene.spawn(Name{"cat"}, Pet{hero});
        scene.spawn(Name{"dog"});
        scene.add_system<Census>();
    });
    Build patched([](Scene& scene) {
        scene.spawn(Hero{});
        const Entity dog = scene.spawn(Name{"dog"});
        const Entity owl = scene.spawn(Name{"owl"}, Coin{});
        const Entity witch = scene.spawn(Name{"witch"}, Health{});
        for (const Entity pet : {dog, owl}) scene.world().add(pet, Pet{witch});
        scene.add_system<Census>();
    });
    patched.load(old.start().save());
    EXPECT_EQ(patched.game.schedule().find<Census>().fields<Census>()->coins, 2);
}

TEST(SetUp, ASystemThatFindsItsSingleNoMoreIsNamed) {
    Build old([](Scene& scene) { scene.add_system("steer", [](Single<Transform> /*hero*/) {}); });
    old.start().world().spawn(Transform{});
    Build patched([](Scene& scene) { scene.add_system<steer>().named("steer"); });
    EXPECT_THAT(patched.load(old.save()).warnings,
                ElementsAre(AllOf(HasSubstr("'steer'"), HasSubstr("Single<Transform, Stamina>"))));

    const auto mortal = [](Scene& scene) {
        scene.spawn(Transform{}, Stamina{});
        scene.add_system<steer>();
    };
    Build dead(mortal);
    dead.start().world().destroy(dead.with<Stamina>());
    EXPECT_THAT(Build(mortal).load(dead.save()).warnings, IsEmpty());
}

TEST(SetUp, AQueryThatANewTypeHasEmptiedIsNamed) {
    const auto tiring = [](Scene& scene) {
        scene.spawn(Transform{}, Hero{}, Stamina{});
        scene.add_system("each", [](Each<Hero, Stamina> /*hero*/) {});
        scene.add_system(
            "query", [](Query<Coin, Stamina> /*none*/, Query<Hero, With<Stamina>> /*heroes*/) {});
    };
    Build old(plain_hero);
    Build patched(tiring);
    EXPECT_THAT(patched.load(old.start().save()).warnings, IsEmpty());
    old.world().destroy(old.with<Hero>());
    old.world().spawn(Transform{}, Hero{});
    EXPECT_THAT(Build(tiring).load(old.save()).warnings,
                ElementsAre(HasSubstr("'each' finds no entity with <Hero, Stamina>"),
                            HasSubstr("'query' finds no entity with <Hero, Stamina>")));

    patched.world().destroy(patched.with<Hero>());
    EXPECT_THAT(Build(tiring).load(patched.save()).warnings, IsEmpty());
}

TEST(SetUp, AMigrationSeesTheVersionAndTheSaveAsItWas) {
    const auto two_rats = [](int health) {
        return [health](Scene& scene) {
            scene.spawn(Name{"hurt"}, Health{health, health});
            scene.spawn(Name{"well"}, Health{health, health});
            scene.on_load([](const LoadedSave& save) -> Result<> {
                if (save.version < 2)
                    for (Health& each : save.world.query<Health>()) each.now *= 10;
                return {};
            });
        };
    };
    Build old(two_rats(3));
    old.start().world().get<Health>(old.named("hurt")).now = 1;
    Build patched(two_rats(30), {}, {.version = 2});
    patched.load(old.save()).load(patched.save());
    EXPECT_EQ(patched.world().get<Health>(patched.named("hurt")).now, 10);
    EXPECT_EQ(patched.world().get<Health>(patched.named("well")).now, 30);
    EXPECT_EQ(patched.world().get<Health>(patched.named("well")).most, 30);
    EXPECT_EQ(must(summary_of_save(patched.save(), "save")).version, 2);
    EXPECT_THAT(test::error_of(old.game.load(patched.save(), "save")),
                HasSubstr("from version 2 of the game"));
}

TEST(SetUp, AMigrationCanKeepTheSaveFromBeingMergedForGood) {
    Build old(plain_hero);
    Build patched(
        [](Scene& scene) {
            scene.spawn(Coin{});
            scene.spawn(Transform{}, Hero{9});
            scene.on_load([](const LoadedSave& save) -> Result<> {
                save.merge = save.version == 2;
                return {};
            });
        },
        {}, {.version = 2});
    EXPECT_EQ(patched.load(old.start().save()).game.hash(), old.game.hash());
    EXPECT_EQ(patched.load(patched.save()).game.hash(), old.game.hash());
}

TEST(SetUp, TilesThatPlayLeftAloneFollowAndNoSaveHoldsCellsTwice) {
    const auto noisy = [](std::uint64_t seed) {
        return [seed](Scene& scene) {
            scene.use(Tiles{});
            Random random(seed);
            TileGrid grid({256, 256});
            for (int cell = 0; cell < 256 * 256; ++cell)
                grid.set({cell % 256, cell / 256},
                         {static_cast<std::uint16_t>(random.integer(1, 255))});
            scene.spawn(Tilemap{.grid = std::move(grid)});
        };
    };
    const auto cells_of = [](Build& build) -> TileGrid& {
        return build.world().get<Tilemap>(build.with<Tilemap>()).grid;
    };
    Build old(noisy(1));
    Build patched(noisy(2));
    const std::uint64_t repainted = hash_value(AnyRef::to(cells_of(patched.start())));
    EXPECT_EQ(hash_value(AnyRef::to(cells_of(patched.load(old.start().save())))), repainted);

    cells_of(old).set({}, {});
    EXPECT_LT(old.save().size(), 256 * 256 * 3 / 2);
    EXPECT_EQ(hash_value(AnyRef::to(cells_of(patched.load(old.save())))),
              hash_value(AnyRef::to(cells_of(old))));
    EXPECT_THAT(patched.warnings, ElementsAre(HasSubstr("the cells in the Tilemap")));
}

TEST(SetUp, SandOfAnotherSizeArrivesOnlyWherePlayHasNotTouchedIt) {
    const auto sized = [](int side) {
        return [side](Scene& scene) { scene.use(SandWorld{.size = {side, side}}); };
    };
    Build old(sized(64));
    Build patched(sized(128));
    EXPECT_EQ(patched.load(old.start().save()).world().resource<Sand>().bounds().size.x, 128);
    EXPECT_EQ(patched.load(old.tick().save()).world().resource<Sand>().bounds().size.x, 64);
}

TEST(SetUp, AModuleCanGoTogetherWithItsComponents) {
    Build old([](Scene& scene) {
        scene.use(Collisions{});
        scene.spawn(Transform{}, Hero{}, Collider{.radius = 1});
    });
    Build patched(plain_hero);
    EXPECT_EQ(patched.load(old.start().save()).tick().count<Collider>(), 0);
}

TEST(SetUp, AReplayThatBeginsWithAnOlderSaveAndLoadsAnotherPlaysAsItWasRecorded) {
    Build old(plain_hero);
    const Bytes save = old.start().tick(3).save();
    const SimulationOptions patched{.scenes = {{"level", [](Scene& scene) {
                                                    scene.spawn(Coin{});
                                                    scene.spawn(Transform{}, Hero{}, Stamina{});
                                                    scene.add_system<steer>();
                                                }}}};
    InputFrame input;
    Session played(patched);
    must(played.start({.save = save, .history = {}, .recording = Recording::whole}));
    for (int tick = 0; tick < 80; ++tick) {
        must(played.tick(input));
        if (tick == 35) must(played.load(save, "save"));
        if (tick == 50) must(played.seek(5));
    }
    Session replayed(patched);
    must(replayed.start({.replay = *played.recording()}));
    while (!replayed.over()) must(replayed.tick(input));
    EXPECT_FALSE(replayed.divergence());
    EXPECT_EQ(replayed.simulation().hash(), played.simulation().hash());
    EXPECT_EQ(replayed.simulation().world().get<Stamina>(old.with<Hero>()).left, 10 - 2 - 29);
}

}  // namespace
}  // namespace patches
