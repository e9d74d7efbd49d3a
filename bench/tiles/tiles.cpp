// A frame of a tile map, from the world through the flush. docs/benchmarks.md has the method.

#include "compare.hpp"
#include "sprites/noop_gpu.hpp"

#include <loam/assets/assets.hpp>
#include <loam/ecs/world.hpp>
#include <loam/gfx/renderer.hpp>
#include <loam/gfx/texture.hpp>
#include <loam/tiles_draw/tile_view.hpp>

namespace loam::bench::tiles {
namespace {

constexpr IVec2 window_size{1920, 1080};
constexpr int small_side = 128;
constexpr int large_side = 4096;
constexpr int rounds = 201;

/// A full map whose middle lies at the origin, and has the same tiles there whatever its size.
class Land {
public:
    explicit Land(int side) {
        TileSet set;
        const auto atlas = assets_.add(Handle<Texture>::of("atlas"), {Image({256, 256}, {})});
        set.add_sheet({.texture = atlas, .region = {{}, {16, 16}}}, {16, 16});

        TileGrid grid({side, side});
        for (IVec2 cell{}; cell.y < side; ++cell.y) {
            for (cell.x = 0; cell.x < side; ++cell.x) {
                const IVec2 from_middle = cell - side / 2;
                const int pattern = (from_middle.x * 7 + from_middle.y * 13) & 255;
                grid.set(cell, {static_cast<TileId>(1 + pattern)});
            }
        }
        world_.spawn(Tilemap{.grid = std::move(grid),
                             .tile_set = assets_.add(Handle<TileSet>::of("tiles"), set),
                             .origin = Vec2(static_cast<float>(side) * -8)});
        camera_ = world_.spawn(Camera{});
    }

    Result<> start(Window& window) {
        window_ = &window;
        return Renderer::create(window, assets_).map([&](Renderer&& renderer) {
            renderer_ = std::move(renderer);
        });
    }

    double draw() {
        // It pans as far as the small map allows.
        world_.get<Camera>(camera_).position = Vec2{frame_ % 60, frame_ % 400};
        ++frame_;
        const double time = milliseconds_of([&] {
            renderer_->begin_frame(world_);
            painter_.paint(world_, renderer_->draw());
            renderer_->finish();
        });
        window_->present();
        return time;
    }

    [[nodiscard]] const Renderer& renderer() const { return *renderer_; }

private:
    Assets assets_;
    World world_;
    Entity camera_;
    int frame_ = 0;
    TilePainter painter_;
    Window* window_ = nullptr;
    std::optional<Renderer> renderer_;
};

Result<Times> versus_a_small_map() {
    Result<Window> window = open_noop_window(window_size);
    if (!window) return fail(window.error());
    Land small(small_side);
    Land large(large_side);
    for (Land* side : {&small, &large})
        if (const Result<> started = side->start(*window); !started) return fail(started.error());

    Times times = interleave(rounds, [&] { return small.draw(); }, [&] { return large.draw(); });
    const RenderStats stats = large.renderer().stats();
    if (stats.quads == 0 || small.renderer().drawn_quads() != large.renderer().drawn_quads())
        return fail("the two sides did not draw the same tiles");
    times.note = format_text("{} tiles in view; draw calls: {}", stats.quads, stats.draw_calls);
    return times;
}

const Comparison size("tiles.size", "the same view of a 128x128 map", versus_a_small_map);

}  // namespace
}  // namespace loam::bench::tiles
