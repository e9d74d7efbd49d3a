#include "map_folder.hpp"

#include <loam/core/pack.hpp>
#include <loam/core/trig.hpp>
#include <loam/media/png.hpp>

namespace loam::test {
namespace {

using testing::ElementsAre;
using Tiled = MapFolder;

TEST_F(Tiled, FlagBitsAreClearedFromTilesAndObjects) {
    constexpr std::string_view object = R"(<objectgroup><object gid="4026531885"/></objectgroup>)";
    const MapLevel& level =
        load(tmx(csv_layer("2684354605,268435501,1073741869,45") + std::string(object)));
    const TileGrid& grid = level.layers[0].grid;
    EXPECT_EQ(grid.at({0, 0}), (Tile{45, Tile::turn_right}));
    EXPECT_EQ(grid.at({1, 0}), Tile{45});
    EXPECT_EQ(grid.at({0, 1}), (Tile{45, Tile::flip_y}));
    EXPECT_EQ(level.layers[1].objects[0].tile.id, 45);
    EXPECT_EQ(info(Tile{45}).region, (IRect{{64, 64}, {16, 16}}));

    const MapLevel& hexagons =
        load(tmx(csv_layer("536870957,268435501"),
                 R"(orientation="hexagonal" width="2" height="1" tilewidth="15" tileheight="16")"));
    EXPECT_EQ(hexagons.layers[0].grid.at({0, 0}), (Tile{45, Tile::turn_60}));
    EXPECT_EQ(hexagons.layers[0].grid.at({1, 0}), (Tile{45, Tile::turn_120}));
    EXPECT_EQ(hexagons.bounds.size, Vec2(28, 16));
}

TEST_F(Tiled, ANegativeChunkKeepsItsPlace) {
    std::string cells;
    for (int i = 0; i < 255; ++i) cells += "0,";
    const MapLevel& level = load(tmx(format_text(R"(<layer><data encoding="csv">
            <chunk x="-16" y="-16" width="16" height="16">{0}7</chunk>
            <chunk x="320" y="0" width="16" height="16">{0}0</chunk>
            <chunk x="1" y="2" width="1" height="1">9</chunk></data></layer>)",
                                                 cells),
                                     std::string(small_map) + R"( infinite="1")"));
    const MapLayer& layer = level.layers[0];
    EXPECT_EQ(layer.grid.at(IVec2(-1, -1) - layer.first_cell).id, 7);
    EXPECT_EQ(layer.grid.at(IVec2(1, 2) - layer.first_cell).id, 9);
    EXPECT_EQ(layer.origin, Vec2(-256, -256));
    EXPECT_EQ(level.bounds, (Rect{{-256, -256}, {512, 512}}));
}

TEST_F(Tiled, AnIsometricObjectStandsOnItsTile) {
    const MapLevel& level = load(
        tmx(R"(<objectgroup><object x="1081" y="575" gid="1"/>
               <object x="2300" y="0" width="46" height="46"/></objectgroup>)",
            R"(orientation="isometric" width="60" height="30" tilewidth="92" tileheight="46")"));
    const MapObject& object = level.layers[0].objects[0];
    EXPECT_EQ(cell_at(object.ground), IVec2(23, 12));
    EXPECT_EQ(object.shape.position, level.projection.center_of({23, 12}));
    EXPECT_EQ(object.shape.pivot, Vec2(0.5F, 1));
    EXPECT_THAT(level.layers[0].objects[1].shape.points,
                ElementsAre(Vec2(0, 0), Vec2(46, 23), Vec2(0, 46), Vec2(-46, 23)));
    EXPECT_EQ(level.bounds, (Rect{{-1380, 0}, {4140, 2070}}));
}

TEST_F(Tiled, GroupsPassOnTheirSettings) {
    const MapLevel& level = load(tmx(R"(
        <group name="Outer" offsetx="4" opacity="0.5" parallaxx="0.5" tintcolor="#ff8000">
          <group name="Inner" offsety="3" visible="0">
            <imagelayer name="sky" offsetx="1" parallaxx="0.5" repeatx="1" tintcolor="#80ffff">
              <image source="art\sky.png" trans="ff00ff"/></imagelayer>
            <objectgroup tintcolor="000000"><object x="12" y="13"/></objectgroup>
          </group></group>)"));
    const MapLayer& sky = *level.find_layer("sky");
    EXPECT_EQ(sky.group, "Outer/Inner");
    EXPECT_EQ(sky.origin, Vec2(5, 3));
    EXPECT_EQ(sky.parallax, Vec2(0.25F, 1));
    EXPECT_EQ(sky.tint, (Color{128, 128, 0, 128}));
    EXPECT_TRUE(!sky.visible && sky.repeat_x && !sky.repeat_y);
    EXPECT_EQ(sky.texture, Handle<Texture>::of("art/sky.png"));
    EXPECT_EQ(sky.color_key, rgb(0xff00ff));
    EXPECT_EQ(level.layers[1].tint, (Color{255, 128, 0, 128}));
    EXPECT_EQ(level.layers[1].objects[0].ground, Vec2(1, 1));
}

TEST_F(Tiled, PropertiesAreTheSameInXmlAndJson) {
    const std::vector<Property> expected{{"awake", true},
                                         {"count", std::int64_t{-3}},
                                         {"speed", 2.0},
                                         {"poem", std::string("a\nb")},
                                         {"glow", Color{1, 2, 3, 128}},
                                         {"next", std::string("b.tmx")},
                                         {"door", ObjectLink{"7"}},
                                         {"loot", Property::List{{"gold", std::int64_t{5}}}},
                                         {"stops", Property::List{{"", 1.5}}}};
    EXPECT_EQ(load(tmx(R"(<properties>
        <property name="awake" type="bool" value="true"/><property name="count" type="int" value="-3"/>
        <property name="speed" type="float" value="2"/><property name="poem">a
b</property><property name="glow" type="color" value="#80010203"/>
        <property name="next" type="file" value="../b.tmx"/><property name="door" type="object" value="7"/>
        <property name="loot" type="class"><properties><property name="gold" type="int" value="5"/>
        </properties></property>
        <property name="stops" type="list"><item type="float" value="1.5"/></property></properties>)"),
                   "maps/a.tmx")
                  .properties,
              expected);
    EXPECT_EQ(load(R"({"type": "map", "tilewidth": 8, "tileheight": 8, "properties": [
        {"name": "awake", "type": "bool", "value": true}, {"name": "count", "type": "int", "value": -3},
        {"name": "speed", "type": "float", "value": 2}, {"name": "poem", "value": "a\nb"},
        {"name": "glow", "type": "color", "value": "#80010203"},
        {"name": "next", "type": "file", "value": "../b.tmx"}, {"name": "door", "type": "object", "value": 7},
        {"name": "loot", "type": "class", "value": {"gold": 5}},
        {"name": "stops", "type": "list", "value": [{"type": "float", "value": 1.5}]}]})",
                   "maps/a.json")
                  .properties,
              expected);
}

TEST_F(Tiled, AnObjectOverridesItsTemplateAndItsTile) {
    folder.write("sets/things.tsj", R"({"objectalignment": "center", "tiles": [{"id": 4,
        "image": "chest.png", "imagewidth": 20, "imageheight": 10, "type": "Chest", "properties": [
        {"name": "a", "value": "tile"}, {"name": "b", "value": "tile"}, {"name": "c", "value": "tile"}]}]})");
    folder.write("parts/chest.tx", R"(<template><tileset firstgid="1" source="../sets/things.tsj"/>
        <object name="old" gid="5" rotation="90"><properties><property name="b" value="template"/>
        <property name="c" value="template"/></properties></object></template>)");
    folder.write("parts/path.tx",
                 R"(<template><object><polyline points="0,0 8,-4"/></object></template>)");
    const MapLevel& level = load(tmx(R"(<objectgroup>
        <object id="3" template="parts/chest.tx" name="new" y="9"><properties>
          <property name="c" value="object"/></properties></object>
        <object id="4" template="parts/path.tx" y="1"/></objectgroup>)"));

    const MapObject& path = level.layers[0].objects[0];
    EXPECT_EQ(path.shape.kind, MapShapeKind::polyline);
    EXPECT_THAT(path.shape.points, ElementsAre(Vec2(0, 0), Vec2(8, -4)));
    const MapObject& chest = level.layers[0].objects[1];
    EXPECT_EQ(std::tie(chest.id, chest.name, chest.type), std::tuple("3", "new", "Chest"));
    EXPECT_EQ(chest.shape.box(), (Rect{{-10, 4}, {20, 10}}));
    EXPECT_FLOAT_EQ(chest.shape.rotation, tau / 4);
    EXPECT_EQ(info(chest.tile).texture, Handle<Texture>::of("sets/chest.png"));
    EXPECT_EQ(chest.properties, (std::vector<Property>{{"a", std::string("tile")},
                                                       {"b", std::string("template")},
                                                       {"c", std::string("object")}}));
    EXPECT_THAT(map.files, ElementsAre("parts/chest.tx", "sets/things.tsj", "parts/path.tx"));
}

TEST_F(Tiled, ASheetIsCutByItsImagesRealSizeAlsoInsideAPack) {
    const auto bytes_of = [](std::string_view text) {
        const auto bytes = std::as_bytes(std::span(text));
        return Bytes(bytes.begin(), bytes.end());
    };
    must(write_pack(
        folder / "game.pack",
        {{"maps/a.tmx", bytes_of(tmx(csv_layer("0,0,0,14"), small_map,
                                     R"(<tileset firstgid="10" source="../a.tsx"/>)"))},
         {"a.png", must(encode_png(Image({30, 20})))},
         {"a.tsx",
          bytes_of(
              R"(<tileset tilewidth="8" tileheight="8" margin="1" spacing="2" tilerendersize="grid">
            <tileoffset x="1" y="2"/><image source="a.png" width="10" height="10" trans="00ff00"/><tile id="4"><animation>
            <frame tileid="5" duration="250"/></animation></tile></tileset>)")}}));
    map = must(read_map("maps/a.tmx", folder / "game.pack"));
    const TileInfo& tile = info(map.worlds[0].levels[0].layers[0].grid.at({1, 1}));
    EXPECT_EQ(map.sheets[0].count, 6);
    EXPECT_EQ(tile.region, (IRect{{11, 11}, {8, 8}}));
    EXPECT_EQ(tile.size, Vec2(16, 16));
    EXPECT_EQ(tile.offset, Vec2(2, 4));
    EXPECT_EQ(tile.color_key, rgb(0x00ff00));
    EXPECT_EQ(info({tile.animation.at(0).tile}).region.position, IVec2(21, 11));
    EXPECT_EQ(tile.animation[0].seconds, 0.25F);
    EXPECT_EQ(map.images.at(0).path, "a.png");
}

TEST_F(Tiled, ASheetWithMoreTilesThanThereAreIdsLoads) {
    const MapLevel& level = load(tmx(
        csv_layer("90000,1,90000,0"), small_map,
        R"(<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="a.png" width="2400" height="2400"/></tileset>)"));
    EXPECT_EQ(info(level.layers[0].grid.at({0, 1})).region.position, IVec2(2392, 2392));
    EXPECT_EQ(map.tile_set.tiles.size(), 3U);
}

TEST_F(Tiled, AWorldsMapsShareTileSetsAndKnowTheirNeighbours) {
    folder.write("maps/land.tsx", land_tiles);
    constexpr std::string_view shared = R"(<tileset firstgid="1" source="../land.tsx"/>)";
    for (const std::string name : {"a/hall", "a/yard", "b/hall", "b/far"})
        folder.write("maps/" + name + ".tmx", tmx(csv_layer("7,0,0,0"), small_map, shared));
    const MapLevel& hall = load(R"({"type": "world", "maps": [{"fileName": "a/hall.tmx"},
        {"fileName": "a/yard.tmx", "x": 32, "y": -8}, {"fileName": "b/hall.tmx", "x": -32, "y": 32},
        {"fileName": "b/far.tmx", "x": 65, "y": 0}]})",
                                "maps/all.world");

    EXPECT_THAT(hall.neighbours, ElementsAre(MapNeighbour{"yard", MapSide::east},
                                             MapNeighbour{"maps/b/hall.tmx", MapSide::south_west}));
    const MapLevel& yard = *must(map.find_level("all/yard"));
    EXPECT_EQ(yard.position, Vec2(32, -8));
    EXPECT_THAT(yard.neighbours, ElementsAre(MapNeighbour{"hall", MapSide::west}));
    EXPECT_EQ(yard.layers.at(0).grid.at({}), Tile{7});
    EXPECT_EQ(map.sheets.size(), 1U);
    EXPECT_EQ(map.files.size(), 5U);
}

TEST_F(Tiled, AnIsometricMapIsMeasuredFromItsLeftCorner) {
    folder.write(
        "a.tmx",
        tmx("", R"(orientation="isometric" width="2" height="3" tilewidth="32" tileheight="16")"));
    const MapLevel& level =
        load(R"({"maps": [{"fileName": "a.tmx", "x": 10, "y": 20}]})", "a.world");
    EXPECT_EQ(level.bounds_in_world(), (Rect{{10, 20}, {80, 40}}));
    EXPECT_EQ(level.parallax_origin, level.bounds.position);
}

TEST_F(Tiled, AWorldSaysWhatItCannotUse) {
    const auto error = [&](std::string_view fields) {
        return error_of(read(format_text("{{\"type\": \"world\",\n{}}}", fields), "a.world"));
    };
    using testing::HasSubstr;
    folder.write("a.tmx", tmx(""));
    EXPECT_THAT(error(R"("patterns": [{"regexp": "a"}])"),
                HasSubstr("a.world:2: found 'patterns'"));
    EXPECT_THAT(error(R"("maps": [{"fileName": "b.tmx"}])"), HasSubstr("does not load"));
    EXPECT_THAT(error(R"("maps": [{"fileName": "a.world"}])"), HasSubstr("expected a Tiled map"));
    EXPECT_THAT(error(R"("maps": [{"fileName": "a.tmx"}, {"fileName": "./a.tmx"}])"),
                HasSubstr("not listed already"));
}

class TiledSolids : public MapFolder {
protected:
    SolidCell solid_of(std::string_view tile, std::string_view layer_properties = "") {
        const std::string set = format_text(
            R"(<tileset firstgid="1" tilewidth="16" tileheight="32"><image source="a.png" width="16" height="32"/>{}</tileset>)",
            tile);
        const std::string inside = format_text("<properties>{}</properties>", layer_properties);
        return info(load(tmx(csv_layer("1,0,0,0", "", inside), small_map, set))
                        .layers[0]
                        .grid.at({}))
            .solid;
    }

    /// The tile is two cells high, so its cell starts at y = 16.
    SolidCell solid_of_shapes(std::string_view objects) {
        return solid_of(
            format_text(R"(<tile id="0"><objectgroup>{}</objectgroup></tile>)", objects));
    }

    static constexpr Rect whole{{0, 0}, {1, 1}};
};

TEST_F(TiledSolids, ShapesAreReducedToABoxOrASlope) {
    EXPECT_EQ(solid_of_shapes(R"(<object x="0.2" y="3" width="15.6" height="29.3"/>)"),
              SolidCell::wall());
    EXPECT_EQ(
        solid_of_shapes(R"(<object x="4" y="24" width="4" height="8"/><object><point/></object>
                                 <object x="8" y="24" width="4" height="4"><ellipse/></object>)"),
        (SolidCell{{{0.25F, 0.5F}, {0.5F, 0.5F}}}));
    EXPECT_EQ(map.tile_shapes.at(0).objects.size(), 3U);
    EXPECT_EQ(solid_of_shapes(R"(<object y="32"><polygon points="0,0 16,-16 16,0"/></object>)"),
              (SolidCell{whole, 1, 0}));
    EXPECT_EQ(solid_of_shapes(R"(<object y="24"><polygon points="0,0 16,4 16,8 0,8"/></object>)"),
              (SolidCell{{{0, 0.5F}, {1, 0.5F}}, 0, 0.25F}));
    EXPECT_EQ(solid_of_shapes(R"(<object y="32"><polygon points="0,0 8,-16 16,0"/></object>)").box,
              whole);
    EXPECT_EQ(solid_of_shapes(R"(<object y="16"><polyline points="0,0 16,0"/></object>)"),
              (SolidCell{.box = whole, .one_way = true}));
    EXPECT_EQ(solid_of_shapes(R"(<object width="16" height="16"/>)"), SolidCell{});
}

TEST_F(TiledSolids, ClassesAndPropertiesMarkTilesAndLayers) {
    constexpr std::string_view solid = R"(<property name="solid" type="bool" value="true"/>)";
    EXPECT_EQ(solid_of(""), SolidCell{});
    EXPECT_EQ(solid_of("", solid), SolidCell::wall());
    EXPECT_EQ(info({1}).solid, SolidCell{});
    EXPECT_EQ(solid_of(R"(<tile id="0" type="slope_down"/>)", solid), (SolidCell{whole, 0, 1}));
    EXPECT_EQ(solid_of(R"(<tile id="0" class="Solid Clear"/>)", solid), SolidCell{whole});
    EXPECT_EQ(solid_of(R"(<tile id="0" type="mud cost 4"/>)"), SolidCell{.cost = 4});
    EXPECT_EQ(solid_of("", R"(<property name="slope" value="0.5 1"/>
                              <property name="one_way" type="bool" value="true"/>)"),
              (SolidCell{whole, 0.5F, 0, true}));
    EXPECT_EQ(solid_of("", R"(<property name="opaque" type="bool" value="true"/>
                              <property name="cost" type="int" value="900"/>)"),
              SolidCell{.opaque = true});
    solid_of("", R"(<property name="solid" type="bool" value="false"/>)");
    EXPECT_FALSE(map.worlds[0].levels[0].layers[0].solid);
}

}  // namespace
}  // namespace loam::test
