// A feature needs `scene.use` and nothing else: its files load whenever they are first asked for.

#include "loading_scene.hpp"
#include "support/files.hpp"
#include "support/results.hpp"

#include <loam/assets/assets.hpp>
#include <loam/sand/sand_world.hpp>
#include <loam/sim/simulation.hpp>
#include <loam/tiles/map_scene.hpp>
#include <loam/tiles/tilemap.hpp>

namespace loam {
namespace {

using test::must;

constexpr auto cave = Handle<MapAsset>::of("cave.tmx");
constexpr auto land = Handle<TileSet>::of("land.tileset");
constexpr auto swamp = Handle<Materials>::of("swamp.materials");

/// A game's own type. Its file holds the path of a map.
struct Chapter {
    Handle<MapAsset> map{};
};

void add_default_loader(Assets& assets, Handle<Chapter> /*tag*/) {
    const auto decode = [](std::span<const std::byte> bytes, std::string_view path) {
        return decode_text(bytes, path).map([](const std::string& text) {
            return Chapter{Handle<MapAsset>::of(text)};
        });
    };
    assets.set_loader<Chapter>(
        {"chapter", decode, [] { return Chapter{}; },
         [](const Chapter& chapter) { return std::vector<AnyHandle>{chapter.map}; }});
}

void level(Scene& scene) {
    scene.use(Tiles{});
    scene.use(SandWorld{.size = {64, 64}, .materials = swamp});
    spawn_map(scene, cave);
}

TEST(DefaultLoaders, FilesLoadBeforeAnySceneHasStarted) {
    EXPECT_TRUE(Assets(ASSETS).get(swamp).find("mud"));
    EXPECT_EQ(Assets(ASSETS).get(land).tiles.size(), 3U);
    EXPECT_TRUE(Assets(ASSETS).find<MapAsset>("cave.tmx"));
    EXPECT_TRUE(Assets(ASSETS).edit(cave).find_level());

    const Handle<TileSet> part = Assets(ASSETS).get(cave).tiles;
    EXPECT_TRUE(Assets(ASSETS).find<TileSet>(KnownPaths::find(part.id)));
}

TEST(DefaultLoaders, ASceneThatUsesNoModulePreloadsForOneThatDoes) {
    Assets assets(ASSETS);
    Simulation game({.scenes = {{"loading", loading_scene}}});
    game.provide(std::as_const(assets));
    must(game.start());
    assets.wait_for_background();
    EXPECT_TRUE(assets.is_loaded(cave) && assets.is_loaded(land) && assets.is_loaded(swamp));
    for (const LoadedAsset& asset : assets.list()) EXPECT_EQ(asset.problem, "");
}

TEST(DefaultLoaders, AGamesOwnTypeHasOneTooAndPreloadsWhatItNeeds) {
    const test::TemporaryFolder folder;
    folder.write("first.chapter", "cave.tmx");
    folder.write("cave.tmx", must(read_text(ASSETS "/cave.tmx")));
    Assets assets(folder.path());
    assets.preload(Handle<Chapter>::of("first.chapter"));
    assets.wait_for_background();
    ASSERT_TRUE(assets.is_loaded(cave));
    EXPECT_TRUE(assets.peek(cave)->find_level());
}

TEST(DefaultLoaders, NoneReplacesALoaderThatTheGameHasSet) {
    Assets assets(ASSETS);
    assets.set_loader<TileSet>(
        {"mine", [](auto, auto) { return TileSet{}; }, [] { return TileSet{}; }});
    assets.set_loader<Materials>(
        {"mine", [](auto, auto) { return Materials(); }, [] { return Materials(); }});
    Simulation game({.scenes = {{"level", level}}});
    game.provide(std::as_const(assets));
    must(game.start());
    EXPECT_EQ(assets.get(land).tiles.size(), 1U);
    EXPECT_FALSE(assets.get(swamp).find("mud"));
}

TEST(DefaultLoaders, ASaveOpensInANewCacheAndAddingLoadersByHandChangesNothing) {
    Assets first(ASSETS);
    add_tile_loaders(first);
    Simulation played({.scenes = {{"level", level}}});
    played.provide(std::as_const(first));
    must(played.start());
    add_tile_loaders(first);
    must(played.tick());

    const Assets second(ASSETS);
    Simulation loaded({.scenes = {{"level", level}}});
    loaded.provide(second);
    must(loaded.load(must(played.save()), "the save"));
    must(played.tick());
    must(loaded.tick());
    EXPECT_EQ(loaded.hash(), played.hash());
    EXPECT_TRUE(loaded.world().resource<Sand>().materials().find("mud"));
}

TEST(DefaultLoaders, AFileThatWasLoadedBeforeAnySceneIsReloaded) {
    const test::TemporaryFolder folder;
    folder.write("land.tileset", "{}");
    Assets assets(folder.path());
    const TileSet& set = assets.get(land);
    ASSERT_EQ(set.tiles.size(), 1U);

    folder.write("land.tileset", must(read_text(ASSETS "/land.tileset")));
    assets.reload_changed();
    assets.reload_changed();
    EXPECT_EQ(set.tiles.size(), 3U);
}

}  // namespace
}  // namespace loam
