#include "support/allocations.hpp"
#include "support/results.hpp"

#include <loam/assets/assets.hpp>
#include <loam/core/binary.hpp>
#include <loam/core/grid.hpp>
#include <loam/sim/simulation.hpp>
#include <loam/sim/solids.hpp>
#include <loam/tiles/autotile.hpp>
#include <loam/tiles/tilemap.hpp>

#include <set>

namespace loam::test {
namespace {

using namespace neighbours;

std::uint64_t hash_of(const TileGrid& grid) {
    return hash_value(AnyRef::to(grid));
}

IVec2 any_cell(Random& random, IVec2 size) {
    const int x = random.integer(0, size.x - 1);
    return {x, random.integer(0, size.y - 1)};
}

TEST(TileGrid, AgreesWithAPlainGridThroughCopiesAndSaves) {
    const IVec2 size{300, 270};
    Random random(1);
    TileGrid grid(size);
    TileGrid copy;
    Grid<Tile> model(size);
    for (int round = 0; round < 40; ++round) {
        const IVec2 corner = any_cell(random, size) - 10;
        const IRect area{corner, any_cell(random, {80, 80})};
        const auto id = static_cast<TileId>(round % 3 == 0 ? 0 : random.integer(1, 65'535));
        const Tile tile{id, static_cast<std::uint8_t>(id % 16)};
        grid.fill(area, tile);
        for (IVec2 cell = area.position; cell.y < area.end().y; ++cell.y)
            for (cell.x = area.position.x; cell.x < area.end().x; ++cell.x)
                if (model.contains(cell)) model[cell] = tile;
        copy = grid;
    }
    BinaryWriter writer;
    writer.write(copy);
    BinaryReader reader(writer.bytes());
    const auto loaded = reader.read<TileGrid>();
    must(reader.status("grid"));

    std::size_t count = 0;
    std::size_t wrong = 0;
    for (IVec2 cell{}; cell.y < size.y; ++cell.y) {
        for (cell.x = 0; cell.x < size.x; ++cell.x) {
            wrong += loaded.at(cell) != model[cell] ? 1 : 0;
            count += model[cell].id != 0 ? 1 : 0;
        }
    }
    EXPECT_EQ(wrong, 0);
    EXPECT_EQ(grid.count(), count);
    EXPECT_EQ(loaded.count(), count);
    EXPECT_EQ(hash_of(loaded), hash_of(grid));
}

TEST(TileGrid, ItsHashFollowsItsTilesAlone) {
    TileGrid grid({300, 10});
    const std::uint64_t empty = hash_of(grid);
    std::set<std::uint64_t> hashes{empty};
    for (const Tile tile : {Tile{1}, Tile{257}, Tile{1, Tile::flip_x}}) {
        grid.set({299, 9}, tile);
        hashes.insert(hash_of(grid));
    }
    EXPECT_EQ(hashes.size(), 4);
    grid.set({299, 9}, {0, Tile::flip_x});
    EXPECT_EQ(hash_of(grid), empty);
    EXPECT_TRUE(grid == TileGrid({300, 10}));
}

TEST(TileGrid, AnAlmostEmptyOneIsSmallAndIsCopiedAgainWithoutAllocating) {
    TileGrid grid({8192, 8192});
    grid.set({5000, 7000}, {1});
    EXPECT_LT(grid.size_bytes(), 500'000);
    BinaryWriter writer;
    writer.write(grid);
    EXPECT_LT(writer.bytes().size(), 4000);

    TileGrid copy = grid;
    grid.set({5001, 7000}, {2});
    EXPECT_EQ(count_allocations([&] { copy = grid; }), 0);
    EXPECT_EQ(copy.at({5001, 7000}).id, 2);
}

TEST(TileGrid, ChecksItsBoundsAndItsSaves) {
    TileGrid grid({4, 4}, {7});
    EXPECT_EQ(grid.at({-1, 0}).id, 0);
    EXPECT_EQ(grid.at({0, 4}).id, 0);
    EXPECT_FALSE(ChunkStore::fits({8193, 8192}));
    EXPECT_FALSE(ChunkStore::fits({INT32_MAX, 0}));
    EXPECT_DEATH(grid.set({4, 0}, {1}), "outside a 4x4 TileGrid");

    BinaryWriter writer;
    writer.write(grid);
    Bytes wider(writer.bytes().begin(), writer.bytes().end());
    wider[1] = std::byte{200};  // Its width, which follows its length in bytes.
    BinaryReader reader(wider);
    EXPECT_EQ(reader.read<TileGrid>().count(), 0);
    EXPECT_THAT(error_of(reader.status("save")), testing::HasSubstr("does not fit"));
}

TEST(Autotile, ChoosesBySidesAndByCornersBetweenTwoSides) {
    constexpr Autotile fence{.first = 10};
    constexpr Autotile shore{.first = 100, .joining = Joining::blob};
    EXPECT_EQ(fence.choose(north | west | north_west), 10 + 9);
    EXPECT_EQ(shore.choose(north | south_east), shore.choose(north));
    EXPECT_EQ(masks_of(Joining::blob)[shore.choose(north | west | north_west) - 100],
              north | west | north_west);
    std::set<TileId> chosen;
    for (int mask = 0; mask < 256; ++mask) chosen.insert(shore.choose(std::uint8_t(mask)));
    EXPECT_EQ(chosen.size(), 47);
    EXPECT_EQ(*chosen.rbegin(), 146);

    constexpr std::array<TileId, 1> doors{5};
    const Autotile wall{.first = 10, .joins_outside = true, .also = doors};
    TileGrid grid({3, 3});
    grid.set({1, 1}, {5});
    wall.paint(grid, {0, 1});
    EXPECT_EQ(grid.at({0, 1}).id, 10 + (east | west));
    EXPECT_EQ(grid.at({1, 1}).id, 5);
}

TEST(Autotile, TilesByCornersAgreeOnEachCornerThatTheyShare) {
    constexpr Autotile pond{.first = 2, .joining = Joining::corners};
    Random random(3);
    TileGrid grid({9, 9}, {1});
    for (int stroke = 0; stroke < 100; ++stroke) pond.paint(grid, any_cell(random, grid.size()));

    const std::array<std::pair<IVec2, std::uint8_t>, 4> around{{{{-1, -1}, south_east},
                                                                {{0, -1}, south_west},
                                                                {{-1, 0}, north_east},
                                                                {{0, 0}, north_west}}};
    for (int index = 0; index < 100; ++index) {
        int wet_cells = 0;
        int wet_corners = 0;
        for (const auto& [step, corner] : around) {
            const TileId id = grid.at(IVec2{index % 10, index / 10} + step).id;
            if (!pond.holds(id)) continue;
            ++wet_cells;
            if ((masks_of(Joining::corners)[id - pond.first] & corner) != 0) ++wet_corners;
        }
        EXPECT_EQ(wet_corners, wet_cells == 4 ? 4 : 0) << index;
    }
}

TEST(Autotile, PaintingCellByCellGivesWhatOnePassDoes) {
    for (const Joining joining : {Joining::sides, Joining::blob, Joining::corners}) {
        const Autotile rule{.first = 2, .joining = joining};
        Random random(2);
        TileGrid grid({9, 9}, {1});
        for (int stroke = 0; stroke < 150; ++stroke) {
            const IVec2 cell = any_cell(random, grid.size());
            stroke % 4 == 0 ? rule.erase(grid, cell, {1}) : rule.paint(grid, cell);
            TileGrid whole = grid;
            rule.update(whole, whole.bounds());
            ASSERT_TRUE(whole == grid) << stroke;
        }
    }
}

TEST(TileSolids, FlippedTilesFlipTheirShapes) {
    TileSet set;
    const TileId ledge = set.add({.solid = {.box = {{0, 0}, {0.5F, 0.25F}}}});
    const TileId slope = set.add({.solid = {.box = {{0, 0}, {1, 1}}, .dip_left = 1}});
    Tilemap map{.grid = TileGrid({1, 1})};
    const auto solid = [&](TileId id, std::uint8_t turn) {
        map.grid.set({}, {id, turn});
        return TileSolids(map, set).at({});
    };
    EXPECT_EQ(solid(ledge, Tile::flip_x).box, (Rect{{0.5F, 0}, {0.5F, 0.25F}}));
    EXPECT_EQ(solid(ledge, Tile::flip_y).box, (Rect{{0, 0.75F}, {0.5F, 0.25F}}));
    EXPECT_EQ(solid(ledge, Tile::turn_right).box, (Rect{{0.75F, 0}, {0.25F, 0.5F}}));

    const auto dips = [&](std::uint8_t turn) {
        const SolidCell cell = solid(slope, turn);
        return Vec2{cell.dip_left, cell.dip_right};
    };
    EXPECT_EQ(dips(Tile::flip_x), Vec2(0, 1));
    EXPECT_EQ(dips(Tile::turn_right), Vec2(0, 1));
    EXPECT_EQ(dips(Tile::flip_diagonal), Vec2(1, 0));
    EXPECT_EQ(dips(Tile::flip_y), Vec2(0, 0));
    EXPECT_EQ(dips(Tile::turn_left), Vec2(0, 0));
    EXPECT_FALSE(solid(99, 0).blocks());
}

TEST(TileSolids, AreOfferedInTheUnitsOfTransforms) {
    Assets assets;
    TileSet set;
    const TileId wall = set.add({.solid = SolidCell::wall()});
    const auto tiles = assets.add(Handle<TileSet>::of("tiles"), set);
    const Projection slanted = Projection::isometric(32);
    const auto set_up = [&](Scene& scene) {
        scene.use(Tiles{});
        scene.use(Tiles{});
        const TileGrid grid({3, 2}, {wall});
        scene.spawn(Tilemap{.grid = grid, .tile_set = tiles, .origin = {5, 6}});
        scene.spawn(Tilemap{.grid = grid, .tile_set = tiles, .solid = false});
        scene.spawn(Tilemap{grid, tiles, slanted.to_picture({4, 1}), slanted});
    };
    Simulation game({.scenes = {{"walls", set_up}}});
    game.provide(std::as_const(assets));
    must(game.start());
    const auto walls = [&] {
        std::vector<Rect> found;
        each_solid_grid(game.world(), [&](const SolidGrid& grid, Entity) {
            if (grid.at({2, 1}).blocks()) found.push_back(grid.frame().area_of({2, 1}));
        });
        return found;
    };
    EXPECT_THAT(walls(), testing::ElementsAre(Rect{{37, 22}, {16, 16}}));
    game.world().insert_resource(slanted);
    EXPECT_THAT(walls(), testing::ElementsAre(Rect{{6, 2}, {1, 1}}));
}

TEST(Tilemap, PicksTheCellUnderAPoint) {
    Tilemap map{
        .grid = TileGrid({8, 8}), .origin = {100, 50}, .projection = Projection::isometric(32)};
    EXPECT_EQ(map.cell_at({100, 51}), IVec2(0, 0));
    EXPECT_EQ(map.cell_at({110, 51}), std::nullopt);
    EXPECT_EQ(map.cell_at(map.center_of({7, 2})), IVec2(7, 2));
    map.parallax = {0.5F, 1};
    EXPECT_EQ(map.cell_at({140, 51}, {80, 999}), IVec2(0, 0));
}

}  // namespace
}  // namespace loam::test
