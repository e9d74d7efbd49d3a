// Prefabs that have changed since the save, and assets that were renamed.

#include "builds.hpp"
#include "support/allocations.hpp"
#include "support/archives.hpp"

#include <loam/sim/session.hpp>

#include <algorithm>

namespace patches {
namespace {

constexpr auto orc = Handle<Prefab>::of("orc.prefab");

Files orc_of(std::string_view entities, std::string_view path = "orc.prefab") {
    register_type<Health>();
    register_type<Stamina>();
    register_type<Pet>();
    return {{std::string(path), format_text(R"({{"entities": [{}]}})", entities)}};
}

Files orc_with_health(int health, std::string_view path = "orc.prefab") {
    return orc_of(format_text(R"({{"Health": {{"now": {0}, "most": {0}}}}})", health), path);
}

TEST(Prefabs, NewHealthReachesAllButWhatPlayChangedOrASpawnOverrode) {
    const auto set_up = [](Scene& scene) {
        scene.service<const Assets>().get(orc).spawn(scene.world(), Name{"placed"});
    };
    Build old(set_up, orc_with_health(5));
    World& world = old.start().world();
    const Entity well = old.assets.get(orc).spawn(world);
    const Entity hurt = old.assets.get(orc).spawn(world);
    const Entity boss = old.assets.get(orc).spawn(world, Health{5, 5});
    world.get<Health>(hurt).now = 2;

    Build same(set_up, orc_with_health(5));
    EXPECT_EQ(same.load(old.save()).game.hash(), old.game.hash());
    Build second(set_up, orc_with_health(8));
    Build third(set_up, orc_with_health(9));
    third.load(second.load(same.save()).save());
    const auto health_of = [&](Entity entity) {
        const auto [now, most] = third.world().get<const Health>(entity);
        return std::pair(now, most);
    };
    EXPECT_EQ(health_of(third.named("placed")), std::pair(9, 9));
    EXPECT_EQ(health_of(well), std::pair(9, 9));
    EXPECT_EQ(health_of(hurt), std::pair(2, 9));
    EXPECT_EQ(health_of(boss), std::pair(5, 5));
    EXPECT_EQ(third.world().prefab_of(well)->source, third.folder / "orc.prefab");
}

TEST(Prefabs, EachSpawnGainsAndLosesItsOwnChildren) {
    Build old(nothing, orc_of(R"({"Health": {}, "children": [{"id": "hat"}, {"id": "axe"}]})"));
    World& before = old.start().world();
    const Entity armed = old.assets.get(orc).spawn(before);
    const Entity disarmed = old.assets.get(orc).spawn(before);
    const Entity axe = before.children(armed)[1];
    before.destroy(before.children(disarmed)[1]);

    Build patched(nothing, orc_of(R"({"id": "orc", "Health": {}, "Stamina": {}, "children": [
        {"id": "wolf", "Pet": {"owner": "orc"}}, {"id": "axe", "Name": "axe"}]})"));
    World& world = patched.load(old.save()).world();
    EXPECT_EQ(patched.count<Stamina>(), 2);
    EXPECT_EQ(patched.named("axe"), axe);
    EXPECT_EQ(world.prefab_of(axe)->item, 2);
    EXPECT_EQ(world.children(armed).size(), 2);
    ASSERT_EQ(world.children(disarmed).size(), 1);
    EXPECT_EQ(world.get<Pet>(world.children(disarmed)[0]).owner, disarmed);
}

TEST(Prefabs, OneThatSetUpParsesIsFoundByItsSource) {
    const auto with_health = [](int health) {
        return [health](Scene& scene) {
            scene.add_system(
                "breed", [prefab = must(Prefab::parse(orc_with_health(health)[0].second, "orc"))](
                             World& world) { prefab.spawn(world); });
        };
    };
    Build old(with_health(5));
    const Bytes save = old.start().tick().save();
    Build patched(with_health(8));
    EXPECT_EQ(patched.load(save).world().get<Health>(old.with<Health>()).most, 8);
}

TEST(Prefabs, ARenamedOneIsFollowedOnceItIsDeclaredAndNamedUntilThen) {
    Build old(nothing, orc_with_health(5));
    const Entity entity = old.assets.get(orc).spawn(old.start().world());
    Build silent(nothing, orc_with_health(8, "ogre.prefab"));
    EXPECT_THAT(silent.load(old.save()).warnings, ElementsAre(HasSubstr("from orc.prefab stays")));
    Build declared(nothing, orc_with_health(8, "ogre.prefab"),
                   {.renamed_assets = {{"orc.prefab", "ogre.prefab"}}});
    EXPECT_EQ(declared.load(silent.save()).world().get<Health>(entity).most, 8);
}

TEST(Prefabs, AWarmSpawnAndSnapshotAllocateNothing) {
    Build build(nothing, orc_of(R"({"Health": {}, "Pet": {}})"));
    const Prefab& prefab = build.start().assets.get(orc);
    Snapshot before;
    Snapshot after;
    build.game.snapshot(before);
    const auto frame = [&] {
        for (int spawn = 0; spawn < 9; ++spawn) prefab.spawn(build.world(), Transform{});
        build.game.snapshot(after);
        must(build.game.roll_back(before));
    };
    frame();
    frame();
    EXPECT_EQ(test::count_allocations(frame), 0);
}

TEST(Prefabs, ARecordingThatBeginsAfterAHotReloadReplaysWhatWasPlayed) {
    Build files(nothing, orc_with_health(5));
    const SimulationOptions options{
        .scenes = {{"level", [&](Scene& scene) { files.assets.get(orc).spawn(scene.world()); }}}};
    Session played(options);
    must(played.start({.recording = Recording::recent}));
    files.assets.edit(orc) = must(Prefab::parse(orc_with_health(8)[0].second, "orc"));
    played.forget_past();
    InputFrame input;
    must(played.tick(input));

    Session replayed(options);
    must(replayed.start({.replay = *played.recording()}));
    must(replayed.tick(input));
    EXPECT_EQ(replayed.simulation().hash(), played.simulation().hash());
}

TEST(Prefabs, ADamagedBaselineLoadsOrIsRefusedAndLeavesTheGameUntouched) {
    const auto with_coins = [](int coins) {
        return [coins](Scene& scene) {
            for (int coin = 0; coin < coins; ++coin) scene.spawn(Coin{}, Health{coin, coins});
            scene.spawn(Pet{scene.spawn(Hero{})});
        };
    };
    Build old(with_coins(2), orc_of(R"({"Health": {}, "children": [{"Pet": {}}]})"));
    old.assets.get(orc).spawn(old.start().world(), Hero{});
    Build patched(with_coins(3), orc_of(R"({"Stamina": {}, "children": [{}, {"Pet": {}}]})"));
    const Bytes payload = test::payload_of(old.save());
    patched.start();
    set_stderr_log_level(LogLevel::error);
    int refused = 0;
    for (std::size_t place = payload.size() - 600; place < payload.size(); ++place) {
        for (const std::byte flip : {std::byte{1}, std::byte{6}, std::byte{0x80}}) {
            Bytes damaged = payload;
            damaged[place] ^= flip;
            const std::uint64_t before = patched.game.hash();
            if (patched.game.load(test::archive_of("save", damaged, 2), "save")) {
                patched.load(patched.save());
            } else {
                ++refused;
                ASSERT_EQ(patched.game.hash(), before);
            }
        }
    }
    set_stderr_log_level(LogLevel::warning);
    EXPECT_GT(refused, 100);
}

/// One picture is given by set-up, and both are used by what play has spawned.
Bytes save_with_pictures() {
    const KnownPaths known{"hero.png", "shot.png"};
    Build old([](Scene& scene) { scene.spawn(Hero{}, Look{Handle<Picture>::of("hero.png")}); },
              {{"hero.png", ""}, {"shot.png", ""}});
    old.start().world().spawn(Name{"ghost"}, Look{Handle<Picture>::of("hero.png")});
    old.world().spawn(Name{"shot"}, Look{Handle<Picture>::of("shot.png")});
    return old.save();
}

void knight(Scene& scene) {
    scene.spawn(Hero{}, Look{Handle<Picture>::of("knight.png")});
}

bool shows(Build& build, Entity entity, std::string_view path) {
    return build.world().get<Look>(entity).picture == Handle<Picture>::of(path);
}

TEST(RenamedAssets, FollowTheSetUpOrElseAreNamed) {
    Build patched(knight, {{"knight.png", ""}, {"bolt.png", ""}});
    patched.load(save_with_pictures());
    EXPECT_TRUE(shows(patched, patched.with<Hero>(), "knight.png"));
    EXPECT_TRUE(shows(patched, patched.named("ghost"), "knight.png"));
    EXPECT_THAT(patched.warnings, ElementsAre(HasSubstr("a Look names the asset shot.png")));

    Build restyled(knight, {{"knight.png", ""}, {"hero.png", ""}, {"shot.png", ""}});
    restyled.load(save_with_pictures());
    EXPECT_TRUE(shows(restyled, restyled.named("ghost"), "hero.png"));
}

TEST(RenamedAssets, CanBeDeclaredInAChainAndUpToAVersion) {
    Build patched(
        knight, {{"knight.png", ""}, {"arrow.png", ""}, {"shot.png", ""}},
        {.version = 2, .renamed_assets = {{"shot.png", "bolt.png", 2}, {"bolt.png", "arrow.png"}}});
    EXPECT_THAT(patched.load(save_with_pictures()).warnings, IsEmpty());
    EXPECT_TRUE(shows(patched, patched.named("shot"), "arrow.png"));
    const Entity later = patched.world().spawn(Look{Handle<Picture>::of("shot.png")});
    EXPECT_TRUE(shows(patched.load(patched.save()), later, "shot.png"));
}

/// Which of the pictures a to d a handle to `from`, in a save of version 1, names after a load.
std::string followed(const std::string& from, const std::vector<RenamedAsset>& renamed) {
    Build old(nothing);
    const Entity entity = old.start().world().spawn(Look{Handle<Picture>::of(from)});
    Build patched(nothing, {}, {.version = 9, .renamed_assets = renamed});
    patched.load(old.save());
    for (const char* path : {"a", "b", "c", "d"})
        if (shows(patched, entity, path)) return path;
    return {};
}

TEST(RenamedAssets, AChainMayBeListedInAnyOrder) {
    for (std::vector<RenamedAsset> chain :
         {std::vector<RenamedAsset>{{"a", "b"}, {"b", "c"}, {"c", "d"}},
          {{"a", "b", 2}, {"b", "c", 3}, {"c", "d"}}}) {
        do {
            EXPECT_EQ(followed("a", chain) + followed("b", chain), "dd");
        } while (std::ranges::next_permutation(chain, {}, &RenamedAsset::was).found);
    }
}

TEST(RenamedAssets, APathThatIsUsedAgainMakesNoChain) {
    EXPECT_EQ(followed("a", {{"a", "b", 3}, {"b", "c", 2}}), "b");
    EXPECT_EQ(followed("a", {{"b", "c", 2}, {"a", "b"}}), "b");
    EXPECT_EQ(followed("a", {{"b", "a", 3}, {"a", "b", 2}}), "a");
    for (const char* from : {"a", "b"}) EXPECT_EQ(followed(from, {{"a", "b"}, {"b", "a"}}), "a");
}

TEST(RenamedAssets, ATargetThatIsNoFileIsNamed) {
    Build patched(knight, {{"knight.png", ""}, {"shot.png", ""}},
                  {.renamed_assets = {{"hero.png", "knigt.png"}, {"ui/ok", "ui/yes"}}});
    EXPECT_THAT(patched.load(save_with_pictures()).warnings,
                ElementsAre(HasSubstr("hero.png is now knigt.png, but there is no such file")));
}

void with_pet(Scene& /*scene*/, const Look& /*pet*/) {}

TEST(RenamedAssets, AProgressSaveNamesThoseThatHaveGone) {
    const KnownPaths known{"hero.png", "dog.png"};
    const SimulationOptions game{.scenes = {{"level", with_pet}}};
    Build old(game, {{"hero.png", ""}, {"dog.png", ""}});
    must(old.game.start("level", Look{Handle<Picture>::of("dog.png")}));
    old.world().persistent_resource(Look{Handle<Picture>::of("hero.png")});
    const Bytes save = must(old.game.save({}, SaveKind::progress));
    EXPECT_THAT(old.load(save).warnings, IsEmpty());
    EXPECT_THAT(Build(game, {}).load(save).warnings,
                testing::UnorderedElementsAre(HasSubstr("hero.png, which has gone"),
                                              HasSubstr("dog.png, which has gone")));

    SimulationOptions declaring = game;
    declaring.renamed_assets = {{"hero.png", "knight.png"}};
    Build declared(declaring, {{"knight.png", ""}, {"dog.png", ""}});
    EXPECT_THAT(declared.load(save).warnings, IsEmpty());
    EXPECT_EQ(declared.world().resource<Look>().picture, Handle<Picture>::of("knight.png"));
}

}  // namespace
}  // namespace patches
