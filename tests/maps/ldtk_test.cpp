#include "map_folder.hpp"

#include <loam/core/random.hpp>

namespace loam::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view definitions = R"("jsonVersion": "1.5.3", "defaultGridSize": 8, "defs": {
    "tilesets": [{"uid": 1, "identifier": "Land", "relPath": "land.png", "pxWid": 80, "pxHei": 80,
        "tileGridSize": 8, "enumTags": [{"enumValueId": "One_way", "tileIds": [98]}],
        "customData": [{"tileId": 99, "data": "{\"cost\": 3}"}, {"tileId": 98, "data": "plank"}]}],
    "layers": [{"uid": 2, "identifier": "Ground", "parallaxFactorX": 0.25, "intGridValues": [
        {"value": 1, "identifier": "walls", "color": "#102030"}, {"value": 2, "identifier": "slope_up"}]}],
    "entities": [{"uid": 3, "renderMode": "Ellipse"}]})";

std::string level(std::string_view name, std::string_view layers, std::string_view more = "") {
    return format_text(
        R"({{{2}"identifier": "{0}", "iid": "id-{0}", "pxWid": 32, "pxHei": 24, "layerInstances": [{1}]}})",
        name, layers, more);
}

std::string layer(std::string_view type, std::string_view name, std::string_view contents) {
    return format_text(R"({{"__type": "{}", "__identifier": "{}", "__cWid": 4, "__cHei": 3,
        "__gridSize": 8, "__tilesetDefUid": 1, "layerDefUid": 2, {}}})",
                       type, name, contents);
}

std::string project(std::string_view levels, std::string_view more = "") {
    return format_text(R"({{{}{}, "levels": [{}]}})", more, definitions, levels);
}

class Ldtk : public MapFolder {
protected:
    const std::vector<MapLayer>& layers_of(std::string_view layers, std::string_view more = "") {
        return load(project(level("A", layers, more)), "a.ldtk").layers;
    }
};

TEST_F(Ldtk, AnIntGridIsSolidAndItsAutoTilesAreStacked) {
    const auto& layers = layers_of(layer("IntGrid", "Ground", R"("__opacity": 0.5,
        "intGridCsv": [1,2,0,0, 0,0,0,0, 0,0,0,7], "autoLayerTiles": [
        {"px": [8, 0], "src": [8, 0], "f": 3}, {"px": [8, 0], "src": [8, 0], "a": 0.5}])"));
    ASSERT_EQ(layers.size(), 3U);
    const MapLayer& values = layers[0];
    EXPECT_TRUE(!values.visible && !values.added && layers[1].visible && layers[1].added);
    EXPECT_EQ((values.values[{3, 2}]), 7);
    EXPECT_EQ(info(values.grid.at({0, 0})).solid, SolidCell::wall());
    EXPECT_EQ(info(values.grid.at({0, 0})).tint, rgb(0x102030));
    EXPECT_EQ(info(values.grid.at({1, 0})).solid.dip_left, 1);
    EXPECT_FALSE(info(values.grid.at({3, 2})).solid.blocks());
    EXPECT_EQ(layers[1].grid.at({1, 0}), (Tile{2, Tile::flip_x | Tile::flip_y}));
    EXPECT_NEAR(info(layers[2].grid.at({1, 0})).tint.a, 128, 1);
    EXPECT_EQ(layers[2].tint.a, 128);
    EXPECT_EQ(layers[2].parallax, Vec2(0.75F, 1));
}

TEST_F(Ldtk, TagsCustomDataAndLayerNamesMarkTiles) {
    constexpr std::string_view tiles = R"("gridTiles": [{"px": [0, 0], "src": [0, 0]}])";
    const auto& layers =
        layers_of(layer("Tiles", "Rock_solid", tiles) + "," + layer("Tiles", "Wall_tops", tiles));
    EXPECT_EQ(info(layers[0].grid.at({})).solid, SolidCell{});
    EXPECT_EQ(info(layers[1].grid.at({})).solid, SolidCell::wall());
    EXPECT_TRUE(info({99}).solid.one_way);
    EXPECT_EQ(info({99}).properties,
              (std::vector<Property>{{"One_way", true}, {"data", std::string("plank")}}));
    EXPECT_EQ(info({100}).solid.cost, 3);
}

TEST_F(Ldtk, OverlappingTilesOffTheGridKeepTheirPlaceAndOrder) {
    Random random(8);
    for (int round = 0; round < 20; ++round) {
        std::vector<Rect> saved;
        std::string tiles;
        for (int i = 0; i < 30; ++i) {
            const IVec2 corner = IVec2{random.index(10), random.index(8)} * 4 - 4;
            saved.push_back({corner, {8, 8}});
            tiles += format_text(R"({}{{"px": [{}, {}], "src": [{}, {}]}})", i == 0 ? "" : ",",
                                 corner.x, corner.y, i % 10 * 8, i / 10 * 8);
        }
        std::vector<int> drawn;
        for (const MapLayer& each :
             layers_of(layer("AutoLayer", "a", "\"autoLayerTiles\": [" + tiles + "]")))
            for (int cell = 0; cell < 12; ++cell) {
                const IVec2 place{cell % 4, cell / 4};
                if (each.grid.at(place).id == 0) continue;
                const TileInfo& tile = info(each.grid.at(place));
                const int index = tile.region.position.x / 8 + tile.region.position.y / 8 * 10;
                EXPECT_EQ(Vec2(place * 8) + tile.offset, saved[index].position);
                for (const int earlier : drawn)
                    EXPECT_TRUE(earlier < index || !saved[earlier].overlaps(saved[index]));
                drawn.push_back(index);
            }
        EXPECT_EQ(drawn.size(), saved.size());
    }
}

TEST_F(Ldtk, EntitiesHaveTheirFields) {
    const auto& layers = layers_of(layer("Entities", "Things", R"("__pxTotalOffsetX": 2,
        "entityInstances": [{"__identifier": "Guard", "iid": "g", "defUid": 3, "px": [14, 16],
        "width": 8, "height": 12, "__pivot": [0.5, 1], "__tags": ["enemy"],
        "__tile": {"tilesetUid": 1, "x": 8, "y": 0, "w": 8, "h": 12}, "fieldInstances": [
        {"__identifier": "speed", "__type": "Float", "__value": 2},
        {"__identifier": "mood", "__type": "LocalEnum.Mood", "__value": "Calm"},
        {"__identifier": "hat", "__type": "Color", "__value": null},
        {"__identifier": "boss", "__type": "EntityRef", "__value": {"entityIid": "b"}},
        {"__identifier": "route", "__type": "Array<Point>", "__value": [{"cx": 1, "cy": 2}]}]}])"));
    const MapObject& guard = layers.at(0).objects.at(0);
    EXPECT_EQ(std::tie(guard.id, guard.type), std::tuple("g", "Guard"));
    EXPECT_EQ(guard.shape.kind, MapShapeKind::ellipse);
    EXPECT_EQ(guard.shape.box(), (Rect{{12, 4}, {8, 12}}));
    EXPECT_EQ(guard.ground, Vec2(2, 2));
    EXPECT_THAT(guard.tags, ElementsAre("enemy"));
    EXPECT_EQ(info(guard.tile).region, (IRect{{8, 0}, {8, 12}}));
    EXPECT_EQ(guard.properties,
              (std::vector<Property>{{"speed", 2.0},
                                     {"mood", std::string("Calm")},
                                     {"hat"},
                                     {"boss", ObjectLink{"b"}},
                                     {"route", Property::List{{"", Vec2(14, 20)}}}}));
}

TEST_F(Ldtk, ABackgroundIsCroppedAndScaled) {
    const auto& layers = layers_of("", R"("bgRelPath": "sky.png", "__bgPos": {"topLeftPx": [1, 2],
        "scale": [0.5, 0.5], "cropRect": [0, 6, 64, 48]},)");
    const TileInfo& picture = info(layers.at(0).grid.at({}));
    EXPECT_EQ(layers[0].origin, Vec2(1, 2));
    EXPECT_EQ(picture.texture, Handle<Texture>::of("sky.png"));
    EXPECT_EQ(picture.region, (IRect{{0, 6}, {64, 48}}));
    EXPECT_EQ(picture.size, Vec2(32, 24));
}

TEST_F(Ldtk, WorldsHaveLevelsWithPlacesAndNeighbours) {
    folder.write("maps/a/Cave.ldtkl", level("Cave", layer("Tiles", "Rock", R"("gridTiles": [])")));
    const std::string worlds =
        format_text(R"("worlds": [
        {{"identifier": "Row", "worldLayout": "LinearHorizontal", "levels": [{}, {}]}},
        {{"identifier": "Free", "levels": [{}, {{"identifier": "Cave", "iid": "c", "uid": 9, "pxWid": 8,
          "pxHei": 8, "worldDepth": -1, "layerInstances": null, "externalRelPath": "a/Cave.ldtkl"}}]}}],)",
                    level("A", ""), level("B", ""),
                    level("A", "", R"("worldX": 64, "__neighbours": [{"levelIid": "c", "dir": "<"},
                                                        {"levelUid": 9, "dir": "sw"}],)"));
    load(project("", worlds), "maps/a.ldtk");

    const MapLevel& second = *must(map.find_level("B"));
    EXPECT_EQ(second.position, Vec2(32, 0));
    EXPECT_THAT(second.neighbours, ElementsAre(MapNeighbour{"A", MapSide::west}));
    const MapLevel& placed = *must(map.find_level("Free/A"));
    EXPECT_EQ(placed.position, Vec2(64, 0));
    EXPECT_THAT(placed.neighbours, ElementsAre(MapNeighbour{"Cave", MapSide::below},
                                               MapNeighbour{"Cave", MapSide::south_west}));
    EXPECT_EQ(must(map.find_level("Cave"))->layers.at(0).name, "Rock");
    EXPECT_THAT(map.files, ElementsAre("maps/a/Cave.ldtkl"));
    EXPECT_THAT(error_of(map.find_level("Free/Cafe")), HasSubstr("did you mean 'Free/Cave'?"));
}

TEST_F(Ldtk, FaultsNameTheirLine) {
    const auto fault = [&](std::string_view type, const std::string& contents) {
        return error_of(read(project(level("A", layer(type, "a", contents))), "a.ldtk"));
    };
    EXPECT_THAT(fault("IntGrid", R"("intGridCsv": [1])"),
                HasSubstr("a.ldtk:8: the IntGrid 'a' has 1 cells; expected 4x3"));
    EXPECT_THAT(fault("Tiles", R"("gridTiles": [{"px": [0, 0], "src": [0, 800]}])"),
                HasSubstr("a.ldtk:8: 'src' is a list; expected a place in its tile set's image"));
    std::string stack = R"("gridTiles": [)";
    for (int i = 0; i < 300; ++i) stack += R"({"px": [0, 0], "src": [0, 0]},)";
    EXPECT_THAT(fault("Tiles", stack + "{}]"), HasSubstr("stacked more than 256 high"));
}

}  // namespace
}  // namespace loam::test
