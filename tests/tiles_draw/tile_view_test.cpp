#include "../gfx/studio.hpp"
#include "support/allocations.hpp"
#include "support/results.hpp"

#include <loam/sim/simulation.hpp>
#include <loam/tiles/tile_art.hpp>
#include <loam/tiles_draw/tile_view.hpp>

#include <algorithm>

namespace loam::test {
namespace {

constexpr Color magenta = rgb(0xff00ff);
constexpr auto tiles = Handle<TileSet>::of("tiles");

const std::array<Projection, 5> views{
    Projection::top_down({16, 16}), Projection::isometric(32),
    Projection{ViewKind::staggered, {32, 16}, 0, {.columns = true}},
    Projection{ViewKind::hexagonal, {14, 16}, 0, {.even = true, .side = 8}},
    Projection{ViewKind::hexagonal, {16, 14}, 0, {.columns = true, .even = true, .side = 8}}};

/// A scene with one Tilemap, and a camera that has (0, 0) in its top left corner.
struct Board {
    Board(IVec2 window, const Projection& view, IVec2 cells)
        : studio(window),
          game({.scenes = {{"tiles", [](Scene& scene) { scene.use(TileView{}); }}}}) {
        game.provide(std::as_const(studio.renderer.draw()));
        game.provide(std::as_const(studio.assets));
        must(game.start());
        studio.assets.add(tiles, {});
        eye = world().spawn(Camera{
            .size = Vec2(window), .position = Vec2(window) / 2.0F, .background = colors::black});
        layer = world().spawn(Tilemap{TileGrid(cells), tiles, {}, view});
    }

    World& world() { return game.world(); }
    Camera& camera() { return world().get<Camera>(eye); }
    Tilemap& map() { return world().get<Tilemap>(layer); }
    Handle<Texture> picture(const Sketch& sketch) { return studio.add_texture({image_of(sketch)}); }
    TileId add(TileInfo tile) { return studio.assets.edit(tiles).add(std::move(tile)); }
    void fill(TileId id) { map().grid.fill(map().grid.bounds(), {id}); }

    void render() {
        studio.renderer.begin_frame(world());
        must(game.draw());
        studio.renderer.finish();
    }
    Image shoot() {
        render();
        EXPECT_THAT(studio.warnings, testing::IsEmpty());
        return studio.renderer.read_pixels();
    }
    Sketch sketch() { return sketch_of(shoot()); }

    Studio studio;
    Simulation game;
    Entity eye;
    Entity layer;
};

TEST(TileView, NoLineShowsBetweenTilesAtAnAwkwardZoom) {
    Board board({96, 64}, views[0], {4096, 80});
    board.camera().background = magenta;
    Image sheet({20, 20}, magenta);
    sheet.fill({{2, 2}, {16, 16}}, green);
    const TileId id = board.add({board.studio.add_texture({sheet}), {{2, 2}, {16, 16}}});
    for (int x = 0; x < 40; ++x)
        board.map().grid.fill({{4000 + x, 0}, {1, 40}}, {id, static_cast<std::uint8_t>(x % 8)});
    board.map().origin = {0.3F, 0.7F};
    board.map().parallax = {1, 0.9F};
    board.camera().zoom = 1.9392626F;
    for (int frame = 0; frame < 120; ++frame) {
        board.camera().position =
            Vec2{64'100, 100} + Vec2{1.37F, 0.73F} * static_cast<float>(frame);
        ASSERT_TRUE(board.shoot() == Image({96, 64}, green)) << frame;
    }
}

TEST(TileView, GeneratedFloorsLeaveNoGapInAnyView) {
    Board board({96, 64}, views[0], {64, 64});
    for (const Projection& view : views) {
        board.map().projection = view;
        board.fill(board.add({board.studio.add_texture({cut_floor(view, green)})}));
        for (int frame = 0; frame < 16; ++frame) {
            board.camera().zoom = std::array{1.9392626F, 1.0F, 1.3F, 3.7F}[frame % 4];
            board.camera().position = view.center_of({32, 32}) + Vec2{1.37F, 0.73F} * float(frame);
            ASSERT_TRUE(board.shoot() == Image({96, 64}, green))
                << &view - views.data() << ' ' << frame;
        }
        EXPECT_EQ(board.studio.renderer.stats().draw_calls, 1);
    }
}

TEST(TileView, FlipsAndTurns) {
    Board board({3, 3}, Projection::top_down({3, 3}), {1, 1});
    const TileId id = board.add({board.picture({"rgb", "w.."})});
    const auto turned = [&](std::uint8_t turn) {
        board.map().grid.set({}, {id, turn});
        return board.sketch();
    };
    EXPECT_EQ(turned(0), (Sketch{"...", "rgb", "w.."}));
    EXPECT_EQ(turned(Tile::flip_x), (Sketch{"...", "bgr", "..w"}));
    EXPECT_EQ(turned(Tile::flip_y), (Sketch{"...", "w..", "rgb"}));
    EXPECT_EQ(turned(Tile::flip_diagonal), (Sketch{"rw.", "g..", "b.."}));
    EXPECT_EQ(turned(Tile::turn_right), (Sketch{"wr.", ".g.", ".b."}));
    EXPECT_EQ(turned(Tile::turn_left), (Sketch{"b..", "g..", "rw."}));
}

TEST(TileView, HexagonsTurnBySixths) {
    Board board({32, 32}, {ViewKind::hexagonal, {32, 32}, 0, {.side = 16}}, {1, 1});
    Image hand({32, 32}, blue);
    hand.fill({{13, 0}, {6, 16}}, red);
    const TileId id = board.add({board.studio.add_texture({hand})});
    for (const auto& [turn, tip] : {std::pair<std::uint8_t, IVec2>{Tile::turn_60, {26, 10}},
                                    {Tile::turn_120, {26, 22}},
                                    {Tile::turn_60 | Tile::turn_120, {16, 28}}}) {
        board.map().grid.set({}, {id, turn});
        const Image shot = board.shoot();
        EXPECT_EQ(shot[tip], red);
        EXPECT_EQ((shot[{16, 4}]), blue);
    }
}

TEST(TileView, DrawsAllThatOverlapsTheViewFromBackToFront) {
    const IVec2 cells{24, 24};
    Board board({40, 30}, views[0], cells);
    const std::array<TileInfo, 3> kinds{{{.size = {70, 9}},
                                         {.offset = {-30, 25}, .size = {8, 8}},
                                         {.offset = {20, -35}, .size = {6, 50}}}};
    for (const TileInfo& kind : kinds) board.add(kind);
    Random random(3);
    for (int trial = 0; trial < 100; ++trial) {
        const Projection& view = board.map().projection = views[trial % views.size()];
        const auto order = board.map().order = static_cast<TileOrder>(trial % 4);
        const Vec2 eye = board.camera().position = view.to_picture(random.point_in({{}, cells}));

        std::vector<std::pair<Vec2, Rect>> seen;
        for (IVec2 cell{}; cell.y < cells.y; ++cell.y) {
            for (cell.x = 0; cell.x < cells.x; ++cell.x) {
                const int kind = random.integer(0, 2);
                board.map().grid.set(cell, {static_cast<TileId>(kind + 1)});
                const auto& [size, offset] = std::pair(kinds[kind].size, kinds[kind].offset);
                const Rect box = view.box_of(cell);
                const Rect area{Vec2{box.position.x, box.end().y - size.y} + offset, size};
                Vec2 rank = box.position;
                if (view.view == ViewKind::top_down)
                    rank *= Vec2{order >= TileOrder::left_down ? -1 : 1, trial % 2 == 1 ? -1 : 1};
                if (area.overlaps(Rect::from_center(eye, {40, 30}))) seen.emplace_back(rank, area);
            }
        }
        std::ranges::sort(seen, {},
                          [](auto each) { return std::pair(each.first.y, each.first.x); });
        board.render();
        const std::vector<DrawnQuad> drawn = board.studio.renderer.drawn_quads();
        ASSERT_TRUE(
            std::ranges::equal(drawn, seen, {}, &DrawnQuad::area, &std::pair<Vec2, Rect>::second))
            << trial << ": " << drawn.size() << " drawn of " << seen.size();
    }
}

TEST(TileView, StandingTilesSortAmongSpritesAndFlatOnesLieUnderThem) {
    constexpr Layer sorted{.name = "sorted", .sort = Sort::y};
    Board board({2, 6}, Projection::top_down({2, 2}), {1, 3});
    add_layer(board.world(), sorted);
    board.map().layer = sorted;
    board.fill(board.add({.tint = green}));
    board.map().grid.set({0, 1}, {board.add({.tint = blue, .size = {2, 4}, .stands = true})});
    const Entity hero = board.world().spawn(Transform{{0.5F, 2.9F}},
                                            Sprite{.size = {1, 12}, .tint = red, .layer = sorted});
    EXPECT_EQ(board.sketch(), (Sketch{"bb", "bb", "bb", "bb", "rg", "rg"}));
    board.world().get<Transform>(hero).position.y = 3.1F;
    EXPECT_EQ(board.sketch(), (Sketch{"rb", "rb", "rb", "rb", "rg", "rg"}));
}

TEST(TileView, AnimationFollowsTheStateAndAWarmFrameAllocatesNothing) {
    Board board({2, 1}, Projection::top_down({1, 1}), {1, 1});
    board.add({.tint = red, .animation = {{1, 0.05F}, {2, 0.05F}}});
    board.add({.tint = green});
    board.fill(1);
    board.world().spawn(Transform{{1.5F, 0.5F}}, TileSprite{tiles, {1}, {1, 1}});
    for (int tick = 0; tick < 3; ++tick) {
        EXPECT_EQ(board.sketch(), Sketch{"rr"});
        must(board.game.tick());
    }
    EXPECT_EQ(count_allocations([&] { board.render(); }), 0);
    EXPECT_EQ(board.sketch(), Sketch{"gg"});
    board.map().tint = rgb(0x808080);
    EXPECT_THAT((board.shoot()[{0, 0}]), about(rgb(0x008000)));
}

TEST(TileView, BackdropsRepeatAndLagBehindTheCamera) {
    Board board({7, 2}, Projection::top_down({1, 1}), {1, 1});
    board.world().spawn(Backdrop{.texture = board.picture({"rgb"}),
                                 .repeat_x = true,
                                 .parallax = {0.5F, 1},
                                 .parallax_origin = board.camera().position});
    EXPECT_EQ(board.sketch(), (Sketch{"rgbrgbr", "......."}));
    board.camera().position.x -= 602;
    EXPECT_EQ(board.sketch(), (Sketch{"brgbrgb", "......."}));
}

TEST(TileView, AColourKeyFollowsItsTexture) {
    Board board({2, 1}, Projection::top_down({2, 1}), {1, 1});
    const Handle<Texture> picture = board.picture({"rg"});
    board.fill(board.add({.texture = picture, .color_key = green}));
    EXPECT_EQ(board.sketch(), Sketch{"r."});
    board.studio.assets.add(picture, {image_of({"gb"})});
    EXPECT_EQ(board.sketch(), Sketch{".b"});
}

TEST(TileView, AScenesProjectionMovesTileSpritesAndNotTheMap) {
    Board board({4, 2}, Projection::top_down({2, 2}), {2, 1});
    board.world().insert_resource(board.map().projection);
    board.map().grid.set({1, 0}, {board.add({.tint = green})});
    board.world().spawn(Transform{{0.5F, 0.5F}},
                        TileSprite{tiles, {board.add({.tint = red})}, {2, 2}});
    EXPECT_EQ(board.sketch(), (Sketch{"rrgg", "rrgg"}));
}

}  // namespace
}  // namespace loam::test
