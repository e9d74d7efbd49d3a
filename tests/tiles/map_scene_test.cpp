#include "support/allocations.hpp"
#include "support/files.hpp"
#include "support/results.hpp"

#include <loam/assets/assets.hpp>
#include <loam/core/log.hpp>
#include <loam/sim/simulation.hpp>
#include <loam/tiles/map_scene.hpp>

namespace loam::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

enum class Mood : std::uint8_t { calm, very_angry };

struct Guard {
    float top_speed = 1;
    Mood mood = Mood::calm;
    Entity watches{};
    Color color{};
    int armour = 0;
};

struct Purse {
    int coins = 0;
    int armour = 0;
    std::optional<std::string> motto{};
};

struct Route {
    std::vector<Vec2> stops;
};

struct Arrivals {
    std::vector<float> speeds;
};

void note_arrival(OnAdded<const Guard> guard, Arrivals& arrivals) {
    arrivals.speeds.push_back(guard->top_speed);
}

std::string tile_sheet(int count = 4) {
    return format_text(R"(<tileset name="s" tilewidth="16" tileheight="16" tilecount="{0}"
        columns="{0}"><image source="s.png" width="{1}" height="16"/></tileset>)",
                       count, 16 * count);
}

std::string tiled_map(std::string_view objects, std::string_view cells = "1,2") {
    return format_text(R"(<map orientation="orthogonal" width="2" height="1" tilewidth="16"
        tileheight="16"><tileset firstgid="1" source="s.tsx"/>
        <layer name="floor" width="2" height="1"><data encoding="csv">{0}</data></layer>
        <objectgroup>{1}</objectgroup>
        <layer name="roof" width="2" height="1"><data encoding="csv">0,3</data></layer></map>)",
                       cells, objects);
}

std::string guard_with(std::string_view properties, int id = 1) {
    return format_text(R"(<object id="{}" name="Bea" type="TownGuard" x="8" y="4" width="4"
        height="6"><properties>{}</properties></object>)",
                       id, properties);
}

/// A game in a folder of its own, whose scene spawns maps/town.tmx.
struct Town {
    explicit Town(std::string_view objects, const MapOptions& options = {})
        : game({.scenes = {{"town", [this, options](Scene& scene) {
                                scene.insert_resource(Arrivals{});
                                scene.add_system<note_arrival>();
                                root = spawn_map(scene, map, options);
                            }}}}) {
        register_type<Purse>();
        folder.write("prefabs/town_guard.prefab",
                     R"({"entities": [{"Guard": {}, "Purse": {"coins": 2}, "children": [{}]}]})");
        folder.write("maps/s.tsx", tile_sheet());
        folder.write("maps/town.tmx", tiled_map(objects));
        game.provide(std::as_const(assets));
        assets.set_simulating(true);
        must(game.start());
    }

    World& world() { return game.world(); }
    Entity named(std::string_view name) {
        for (const Entity entity : world().named(name)) return entity;
        return {};
    }
    /// Returns the files that a recording would end for.
    std::vector<std::string> edit(std::string_view file, std::string_view text) {
        folder.write(file, text);
        static_cast<void>(assets.reload_changed());
        std::vector<std::string> reloaded = assets.reload_changed();
        must(game.tick());
        return reloaded;
    }

    static constexpr auto map = Handle<MapAsset>::of("maps/town.tmx");
    std::string log;
    LogSink sink{[this](LogLevel level, std::string_view line) {
        if (level >= LogLevel::warning) log += line;
    }};
    TemporaryFolder folder;
    Assets assets{folder.path()};
    Simulation game;
    Entity root;
};

TEST(MapScene, LayersLieAroundTheObjectsAndLeaveWithThem) {
    Town town(guard_with("") + R"(<object id="2" name="pot" gid="2147483650" x="16" y="16"
        width="16" height="16"/>)",
              {.offset = {100, 0}});
    World& world = town.world();
    const Tilemap& floor = world.get<Tilemap>(town.named("floor"));
    EXPECT_EQ(floor.origin, Vec2(100, 0));
    EXPECT_EQ(floor.depth, -1);
    EXPECT_EQ(world.get<Tilemap>(town.named("roof")).depth, 1);
    EXPECT_EQ(town.assets.get(floor.tile_set).tiles[floor.grid.at({1, 0}).id].region.position.x,
              16);
    EXPECT_EQ(world.get<SpawnedMap>(town.root).bounds, (Rect{{100, 0}, {32, 16}}));

    const TileSprite& pot = world.get<TileSprite>(town.named("pot"));
    EXPECT_EQ(pot.tile, (Tile{floor.grid.at({1, 0}).id, Tile::flip_x}));
    EXPECT_EQ(pot.origin, Vec2(0, 1));
    EXPECT_EQ(world.get<Transform>(town.named("Bea")).position, Vec2(108, 4));
    EXPECT_TRUE(world.has_tag(town.named("Bea"), "TownGuard"));

    for (int warm = 0; warm < 3; ++warm) must(town.game.tick());
    EXPECT_EQ(count_allocations([&] { must(town.game.tick()); }), 0);
    world.destroy(town.root);
    EXPECT_EQ(world.entity_count(), 0);
    EXPECT_EQ(town.log, "");
}

TEST(MapScene, PropertiesAndReferencesBecomeFieldsBeforeHooksSeeThem) {
    Town town(guard_with(R"(<property name="TopSpeed" type="float" value="2.5"/>
        <property name="mood" value="VeryAngry"/><property name="_note" value="for us"/>
        <property name="watches" type="object" value="7"/>
        <property name="color" type="color" value="#80102030"/>
        <property name="Guard.armour" type="int" value="3"/>
        <property name="Purse" type="class"><properties><property name="motto" value="Halt"/>
        </properties></property>)") +
                  R"(<object id="7" name="gate" x="1" y="1"/>)",
              {.pivot = Vec2(0.5F)});
    ASSERT_EQ(town.log, "");
    const Entity bea = town.named("Bea");
    EXPECT_THAT(town.world().get<Guard>(bea),
                testing::FieldsAre(2.5F, Mood::very_angry, town.named("gate"),
                                   Color{0x10, 0x20, 0x30, 0x80}, 3));
    EXPECT_THAT(town.world().get<Purse>(bea), testing::FieldsAre(2, 0, "Halt"));
    EXPECT_EQ(town.world().get<Transform>(bea).position, Vec2(10, 7));
    EXPECT_THAT(town.world().resource<Arrivals>().speeds, ElementsAre(2.5F));
}

TEST(MapScene, WhatDoesNotFitIsNamedAndNothingIsSpawned) {
    const auto error = [](std::string_view property) {
        Town town(guard_with(format_text("<property {}/>", property)));
        EXPECT_EQ(town.world().entity_count(), 0);
        return town.log;
    };
    EXPECT_THAT(error(R"(name="coin" value="1")"),
                AllOf(HasSubstr("town.tmx:4"), HasSubstr("mean 'coins'"), HasSubstr("TownGuard")));
    EXPECT_THAT(error(R"(name="coins" value="many")"), HasSubstr("expected a whole number"));
    EXPECT_THAT(error(R"(name="armour" type="int" value="1")"), HasSubstr("'Guard.armour' or"));
    EXPECT_THAT(error(R"(name="mood" value="calmm")"), HasSubstr("mean 'calm'"));
    EXPECT_THAT(error(R"(name="watches" value="gate")"), HasSubstr("object reference"));
    EXPECT_THAT(error(R"(name="coins" type="object" value="1")"), HasSubstr("is an Entity"));
    EXPECT_THAT(Town("", {.level = "twon"}).log, HasSubstr("town"));
}

TEST(MapScene, AnIsometricObjectStandsOnItsTile) {
    Town town("");
    town.folder.write("iso.tmx", R"(<map orientation="isometric" width="30" height="30"
        tilewidth="92" tileheight="46"><layer name="ground" width="30" height="30"><data
        encoding="base64">)" + std::string(4800, 'A') +
                                     R"(</data></layer><objectgroup>
        <object id="1" name="spot" x="1081" y="575"/></objectgroup></map>)");
    const auto spawn = [&] {
        return spawn_map(town.world(), town.assets, Handle<MapAsset>::of("iso.tmx"));
    };
    const auto spot = [&] { return town.world().get<Transform>(town.named("spot")).position; };

    const Entity first = must(spawn());
    EXPECT_EQ(town.world().get<Tilemap>(town.named("ground")).cell_at(spot()), IVec2(23, 12));
    town.world().destroy(first);

    town.world().insert_resource(Projection::isometric(92));
    must(spawn());
    EXPECT_LT(distance(spot(), Vec2(23.5F, 12.5F)), 1e-4F);
    EXPECT_THAT(error_of(spawn_map(town.world(), town.assets, Town::map)), HasSubstr("its view"));
}

TEST(MapScene, AReloadReplacesTilesAndSceneryAndLeavesThePlayer) {
    const std::string coin = R"(<object id="3" name="coin" type="Coin"/>)";
    Town town(guard_with("") + coin + R"(<object id="2" name="pot" gid="2" x="0" y="16"/>
        <object id="4" name="weed"/>)");
    World& world = town.world();
    const Entity floor = town.named("floor");
    const Entity bea = town.named("Bea");
    const Entity pot = town.named("pot");
    world.get<Transform>(bea).position = {50, 60};
    world.destroy(town.named("coin"));

    const std::string newcomer =
        guard_with(R"(<property name="watches" type="object" value="1"/>)", 9);
    const std::string objects =
        guard_with("") + coin + R"(<object id="2" name="pot" gid="2" x="9" y="16"/>)" + newcomer;
    EXPECT_THAT(town.edit("maps/town.tmx", tiled_map(objects, "4,0")),
                ElementsAre("maps/town.tmx"));

    EXPECT_EQ(world.get<Tilemap>(floor).grid.count(), 1);
    EXPECT_EQ(world.get<Transform>(bea).position, Vec2(50, 60));
    EXPECT_EQ(world.get<Transform>(pot).position, Vec2(9, 16));
    EXPECT_FALSE(town.named("coin") || town.named("weed"));
    std::vector<Entity> watched;
    for (const Guard& guard : world.query<const Guard>()) watched.push_back(guard.watches);
    EXPECT_THAT(watched, testing::UnorderedElementsAre(Entity{}, bea));

    world.destroy(town.root);
    EXPECT_EQ(world.entity_count(), 0);
    EXPECT_EQ(town.log, "");
}

TEST(MapScene, AReloadMovesAndRemovesPrefabsThatTheGameHasNotMoved) {
    const auto guard = [](int id, std::string_view name, int x) {
        return format_text(R"(<object id="{}" name="{}" type="TownGuard" x="{}"/>)", id, name, x);
    };
    Town town(guard(1, "still", 0) + guard(2, "walker", 0) + guard(3, "spare", 0) +
              guard(4, "stray", 0));
    World& world = town.world();
    const auto place = [&](std::string_view name) -> Vec2& {
        return world.get<Transform>(town.named(name)).position;
    };
    place("walker") = place("stray") = {5, 5};
    world.get<Tilemap>(town.named("floor")).grid.set({}, {});

    town.edit("maps/town.tmx", tiled_map(guard(1, "still", 20) + guard(2, "walker", 20)));
    EXPECT_EQ(place("still"), Vec2(20, 0));
    EXPECT_EQ(place("walker"), Vec2(5, 5));
    EXPECT_TRUE(!town.named("spare") && town.named("stray"));
    // The edit was to another layer, so what the game dug stays dug.
    EXPECT_EQ(world.get<Tilemap>(town.named("floor")).grid.count(), 1);
    EXPECT_EQ(town.log, "");
}

TEST(MapScene, AReloadFollowsPropertiesAndTheMendingOfOne) {
    const auto with = [](std::string_view name, int value) {
        return tiled_map(
            guard_with(format_text(R"(<property name="{}" type="int" value="{}"/>)", name, value)));
    };
    Town town("");
    town.edit("maps/town.tmx", with("coin", 5));
    EXPECT_THAT(town.log, HasSubstr("mean 'coins'"));
    town.edit("maps/town.tmx", with("coins", 5));
    ASSERT_TRUE(town.named("Bea"));
    const auto coins = [&]() -> int& { return town.world().get<Purse>(town.named("Bea")).coins; };
    EXPECT_EQ(coins(), 5);
    town.edit("maps/town.tmx", with("coins", 70));
    EXPECT_EQ(coins(), 70);

    coins() = 1;
    town.edit("maps/town.tmx",
              tiled_map(guard_with(R"(<property name="coins" type="int" value="70"/>)"), "4,0"));
    EXPECT_EQ(coins(), 1);
}

TEST(MapScene, ObjectsWithoutIdsStayApartAndAnEmptyReferenceIsNoneOfThem) {
    const std::string objects =
        guard_with(R"(<property name="watches" type="object" value="0"/>)") +
        R"(<object name="pot" x="1"/><object name="pan" x="2"/>)";
    Town town(objects);
    EXPECT_EQ(town.world().get<Guard>(town.named("Bea")).watches, Entity{});
    town.edit("maps/town.tmx", tiled_map(objects, "4,0"));
    EXPECT_TRUE(town.named("pot") && town.named("pan"));
}

TEST(MapScene, AClassInJsonKeepsItsColoursAndReferences) {
    Town town("");
    town.folder.write("a.tmj", R"({"type": "map", "tilewidth": 8, "tileheight": 8, "layers": [
        {"type": "objectgroup", "objects": [{"id": 7, "name": "gate"},
        {"id": 1, "name": "Bea", "type": "TownGuard", "properties": [{"name": "Guard",
         "type": "class", "value": {"color": "#80102030", "watches": 7}}]}]}]})");
    must(spawn_map(town.world(), town.assets, Handle<MapAsset>::of("a.tmj")));
    const Guard& guard = town.world().get<Guard>(town.named("Bea"));
    EXPECT_EQ(guard.color, (Color{0x10, 0x20, 0x30, 0x80}));
    EXPECT_EQ(guard.watches, town.named("gate"));
}

TEST(MapScene, AMapOfATiledWorldLiesInItsPlaceAndIsWatched) {
    Town town("");
    town.world().destroy(town.root);
    town.folder.write("land.world",
                      R"({"maps": [{"fileName": "maps/town.tmx", "x": 64, "y": 0}]})");
    must(spawn_map(town.world(), town.assets, Handle<MapAsset>::of("land.world")));
    const auto floor = [&]() -> Tilemap& { return town.world().get<Tilemap>(town.named("floor")); };
    EXPECT_EQ(floor().origin, Vec2(64, 0));
    EXPECT_EQ(town.assets.get(floor().tile_set).tiles.size(), 5);
    town.edit("maps/town.tmx", tiled_map("", "4,0"));
    EXPECT_EQ(floor().grid.count(), 1);
}

TEST(MapScene, AnExternalTileSetIsWatchedAndRecorded) {
    Town town("");
    Tilemap& floor = town.world().get<Tilemap>(town.named("floor"));
    const TileSet& tiles = town.assets.get(floor.tile_set);
    floor.grid.set({}, {});
    EXPECT_THAT(town.assets.simulated_files(), testing::Contains(testing::Key("maps/s.tsx")));

    EXPECT_THAT(town.edit("maps/s.tsx", "<tileset"), testing::IsEmpty());
    EXPECT_THAT(town.log, HasSubstr("stays as it was"));
    const std::size_t before = tiles.tiles.size();
    EXPECT_THAT(town.edit("maps/s.tsx", tile_sheet(6)), ElementsAre("maps/town.tmx"));
    EXPECT_EQ(tiles.tiles.size(), before + 2);
    // No layer has changed, so what the game dug stays dug.
    EXPECT_EQ(floor.grid.count(), 1);
}

TEST(MapScene, ASaveKeepsChangedTilesAndAnOldOneFollowsTheMap) {
    Town town(guard_with(""));
    town.world().get<Tilemap>(town.named("floor")).grid.set({}, {});
    const Bytes save = test::must(town.game.save());
    must(town.game.tick());

    Town other(guard_with(""));
    must(other.game.load(save, "save"));
    must(other.game.tick());
    EXPECT_EQ(other.game.hash(), town.game.hash());
    EXPECT_EQ(other.world().get<Tilemap>(other.named("floor")).grid.count(), 1);

    town.edit("maps/town.tmx", tiled_map(guard_with(""), "3,3"));
    must(town.game.load(save, "save"));
    must(town.game.tick());
    const TileGrid& floor = town.world().get<Tilemap>(town.named("floor")).grid;
    EXPECT_EQ(floor.at({0, 0}).id, 0);
    EXPECT_EQ(floor.at({1, 0}).id, 3);
}

TEST(MapScene, ASystemWalksFromLevelToLevel) {
    Town town("");
    const auto level = [](std::string_view name, std::string_view entities) {
        return format_text(R"({{"identifier": "{}", "pxWid": 32, "pxHei": 32, "layerInstances": [
            {{"__type": "Entities", "__gridSize": 16, "entityInstances": [{}]}}]}})",
                           name, entities);
    };
    town.folder.write("prefabs/patrol.prefab", R"({"entities": [{"Route": {}}]})");
    town.folder.write(
        "land.ldtk",
        format_text(
            R"({{"jsonVersion": "1.5.3", "defs": {{}}, "worlds": [{{"identifier": "Sky", "levels": [{}]}},
            {{"identifier": "Earth", "worldLayout": "LinearHorizontal", "levels": [{}, {}]}}]}})",
            level("East", ""), level("West", ""),
            level("East",
                  R"({"__identifier": "Patrol", "px": [1, 2], "fieldInstances": [{"__identifier":
            "Stops", "__type": "Array<Point>", "__value": [{"cx": 1, "cy": 0}]}]})")));
    constexpr auto land = Handle<MapAsset>::of("land.ldtk");
    const auto walk_east = [](Single<Entity, const SpawnedMap> here, const Assets& assets,
                              Commands& commands) {
        const auto [root, spawned] = *here;
        for (const MapNeighbour& neighbour : spawned.neighbours) {
            if (neighbour.side != MapSide::east) continue;
            commands.destroy(root);
            spawn_map(commands, assets, spawned.map, {.level = neighbour.level});
        }
    };
    Simulation game({.scenes = {{"land", [&](Scene& scene) {
                                     spawn_map(scene, land, {.level = "West"});
                                     scene.add_system("walk_east", walk_east);
                                 }}}});
    game.provide(std::as_const(town.assets));
    must(game.start());
    must(game.tick());

    ASSERT_EQ(town.log, "");
    ASSERT_EQ(game.world().entity_count(), 2);
    for (const SpawnedMap& east : game.world().query<const SpawnedMap>()) {
        EXPECT_EQ(east.bounds, (Rect{{32, 0}, {32, 32}}));
        EXPECT_THAT(east.neighbours, ElementsAre(MapNeighbour{"Earth/West", MapSide::west}));
    }
    ASSERT_EQ(game.world().query<const Route>().count(), 1);
    for (const Route& route : game.world().query<const Route>())
        EXPECT_THAT(route.stops, ElementsAre(Vec2(56, 8)));
}

}  // namespace
}  // namespace loam::test
