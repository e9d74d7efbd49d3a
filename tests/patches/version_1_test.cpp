// Saves from Loam 0.1, which have no baseline.

#include "builds.hpp"

#include <loam/core/archive.hpp>

namespace patches {
namespace {

struct FirstFlow {
    std::string scene = "level";
    std::uint64_t scenes_started = 1;
};

/// As version 1 lays it out, for a game whose systems hold nothing.
Bytes first_format_save(Build& build) {
    ArchiveWriter writer;
    writer.write_typed(must(summary_of_save(build.save(), "save")));
    writer.write_typed(FirstFlow{});
    writer.write_any({});
    writer.write_any({});
    World inheritance;
    inheritance.inherit_resources(build.world());
    inheritance.write(writer);
    build.world().write(writer);
    writer.write_count(0);
    return writer.finish({"save", 1});
}

void village(Scene& scene) {
    scene.spawn(Transform{}, Hero{}, Health{3, 3});
    for (int coin = 0; coin < 3; ++coin) scene.spawn(Transform{}, Coin{});
}

TEST(FirstFormat, LoadsBitForBitIntoTheSameGameAndFollowsLaterPatches) {
    Build old(village);
    old.start().world().remove<Health>(old.with<Hero>());
    old.world().destroy(old.with<Coin>());
    old.world().spawn(Transform{});
    Build same(village);
    EXPECT_EQ(same.load(first_format_save(old)).game.hash(), old.game.hash());
    EXPECT_THAT(same.warnings, IsEmpty());
    EXPECT_EQ(same.load(same.save()).game.hash(), old.game.hash());

    Build untouched(village);
    same.load(first_format_save(untouched.start()));
    Build patched([](Scene& scene) { scene.spawn(Transform{}, Hero{2}, Health{3, 3}); });
    EXPECT_EQ(patched.load(same.save()).world().get<Hero>(patched.with<Hero>()).speed, 2);
    EXPECT_EQ(patched.count<Coin>(), 0);
}

TEST(FirstFormat, AClearMatchGainsTypesThatTheSaveNeverMetAndTheRestIsNamed) {
    Build old(village);
    old.start().world().get<Transform>(old.with<Hero>()).position.x = 50;
    Build patched([](Scene& scene) {
        scene.spawn(Transform{}, Tuning{});
        const Entity hero = scene.spawn(Transform{}, Hero{2}, Health{3, 3}, Stamina{});
        scene.world().add(hero, Pet{hero});
        scene.add_system<steer>();
        scene.add_system("tune", [](Single<Tuning> /*tuning*/) {});
    });
    const World& world = patched.load(first_format_save(old)).tick().world();
    const Entity hero = old.with<Hero>();
    EXPECT_EQ(world.get<Transform>(hero).position.x, 51);
    EXPECT_EQ(world.get<Pet>(hero).owner, hero);
    EXPECT_EQ(world.get<Hero>(hero).speed, 1);
    EXPECT_EQ(patched.count<Tuning>(), 0);
    EXPECT_THAT(patched.warnings, ElementsAre(HasSubstr("an entity with Tuning"),
                                              HasSubstr("the system 'tune' does not run")));
}

TEST(FirstFormat, AnAssetThatHasGoneIsNamedUnlessItsRenameIsDeclared) {
    Build old(village);
    const Entity shot = old.start().world().spawn(Look{Handle<Picture>::of("old shot.png")});
    const Files files{{"bolt.png", ""}};
    EXPECT_THAT(Build(village, files).load(first_format_save(old)).warnings,
                ElementsAre(HasSubstr("a Look names the asset")));
    Build declared(village, files, {.renamed_assets = {{"old shot.png", "bolt.png"}}});
    EXPECT_EQ(declared.load(first_format_save(old)).world().get<Look>(shot).picture,
              Handle<Picture>::of("bolt.png"));
    Build drawn(village, files);
    drawn.assets.add(Handle<int>::of("old shot.png"), 1);
    EXPECT_THAT(drawn.load(first_format_save(old)).warnings, IsEmpty());
}

}  // namespace
}  // namespace patches
