// A frame of examples/swarm, from the world through the flush. docs/benchmarks.md has the method.

#include "compare.hpp"
#include "noop_gpu.hpp"
#include "sdl_sprites.hpp"
#include "swarm/moths.hpp"

#include <loam/assets/assets.hpp>
#include <loam/core/jobs.hpp>

#include <algorithm>

namespace loam::bench {
namespace {

constexpr IVec2 window_size{1280, 720};
constexpr int moths = 100'000;
constexpr int rounds = 41;
constexpr std::array sheets{swarm::moth_sheet, Handle<Texture>::of("moth 2"),
                            Handle<Texture>::of("moth 3"), Handle<Texture>::of("moth 4")};

struct Setup {
    int count = moths;
    std::size_t textures = 1;
    int threads = 1;
    bool as_regions = false;  ///< The textures are views of one page.
};

/// The swarm, and Loam's renderer for it.
class Swarm {
public:
    explicit Swarm(Setup setup) : setup_(setup), jobs_(setup.threads) {}

    Result<> start(Window& window) {
        for (const Handle<Texture> sheet : sheets) assets_.add(sheet, swarm::draw_moth_sheet());
        if (setup_.as_regions) {
            const auto page = assets_.add(Handle<Texture>::of("page"), swarm::draw_moth_sheet());
            const IRect whole = assets_.get(page).image.bounds();
            for (const Handle<Texture> sheet : sheets)
                assets_.add(sheet, {.view = Texture::View{page, whole}});
        }
        Random random(1);
        swarm::spawn_moths(world_, random, setup_.count);
        const auto choices = std::span(sheets).first(setup_.textures);
        for (Sprite& sprite : world_.query<Sprite>()) sprite.texture = random.pick(choices);
        window_ = &window;
        return Renderer::create(window, assets_, {.jobs = &jobs_}).map([&](Renderer&& renderer) {
            renderer_ = std::move(renderer);
        });
    }

    /// Moves every moth. It is not timed, but leaves the caches as a game's tick would.
    void tick() {
        renderer_->remember(world());
        world_.query<Transform, Sprite, swarm::Orbit>().each(swarm::fly);
    }

    /// With alpha 1 Loam still interpolates every sprite, and arrives where the baseline draws it.
    double draw() {
        window_->make_current();
        const double time = milliseconds_of([&] {
            renderer_->begin_frame(world(), 1);
            renderer_->present();
            renderer_->finish();
        });
        window_->present();
        return time;
    }

    double tick_and_draw() {
        tick();
        return draw();
    }

    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const Assets& assets() const { return assets_; }
    [[nodiscard]] const Renderer& renderer() const { return *renderer_; }

private:
    Setup setup_;
    JobPool jobs_;
    Assets assets_;
    World world_;
    Window* window_ = nullptr;
    std::optional<Renderer> renderer_;
};

Result<Times> versus_sdl(std::size_t textures) {
    Result<Window> window = open_noop_window(window_size);
    if (!window) return fail(window.error());
    Swarm swarm({.textures = textures});
    if (const Result<> started = swarm.start(*window); !started) return fail(started.error());
    Result<SdlSprites> sdl =
        SdlSprites::create(window_size, swarm.assets(), std::span(sheets).first(textures));
    if (!sdl) return fail(sdl.error());

    const auto draw_with_sdl = [&] {
        swarm.tick();
        const double time =
            milliseconds_of([&] { sdl->draw(swarm.world(), Rect::from_center({}, window_size)); });
        sdl->present();
        return time;
    };
    Times times = interleave(rounds, draw_with_sdl, [&] { return swarm.tick_and_draw(); });
    const RenderStats stats = swarm.renderer().stats();

    draw_with_sdl();
    swarm.draw();
    if (sdl->failures() > 0) return fail("SDL failed to draw: {}", SDL_GetError());
    if (stats.quads == 0 || swarm.renderer().drawn_quads() != sdl->drawn_quads())
        return fail("the two sides did not draw the same sprites in the same order");
    times.note = format_text("{} backend; {} in view; last frame: submit {:.2f}, sort {:.2f}, "
                             "build {:.2f}, upload {:.2f}, draw {:.2f}",
                             sdl->backend(), stats.quads, stats.submit, stats.sort, stats.build,
                             stats.upload, stats.draw);
    return times;
}

using Check = FunctionRef<Result<>(const Renderer& baseline, const Renderer& loam)>;

/// Loam against itself. The baseline's time is multiplied to cover as many sprites.
Result<Times> versus_itself(Setup baseline_setup, Setup setup, Check same_work) {
    Result<Window> window = open_noop_window(window_size);
    if (!window) return fail(window.error());
    Swarm baseline(baseline_setup);
    Swarm swarm(setup);
    for (Swarm* side : {&baseline, &swarm})
        if (const Result<> started = side->start(*window); !started) return fail(started.error());

    const double factor = static_cast<double>(setup.count) / baseline_setup.count;
    Times times = interleave(
        rounds, [&] { return factor * baseline.tick_and_draw(); },
        [&] { return swarm.tick_and_draw(); });
    return same_work(baseline.renderer(), swarm.renderer()).map([&] { return std::move(times); });
}

Result<Times> tenfold(int count) {
    return versus_itself(
        {.count = count / 10}, {.count = count},
        [](const Renderer& few, const Renderer& many) -> Result<> {
            const double growth = static_cast<double>(many.stats().quads) / few.stats().quads;
            if (growth > 9.7 && growth < 10.3) return {};
            return fail("{:.1f} times as many sprites were in view, not ten times", growth);
        });
}

Result<Times> two_threads() {
    return versus_itself(
        {}, {.threads = 2}, [](const Renderer& one, const Renderer& two) -> Result<> {
            if (one.drawn_quads() == two.drawn_quads()) return {};
            return fail("two threads did not draw the same sprites in the same order as one");
        });
}

Result<Times> atlas_regions() {
    return versus_itself(
        {.textures = 4}, {.textures = 4, .as_regions = true},
        [](const Renderer& plain, const Renderer& packed) -> Result<> {
            const auto same_place = [](const DrawnQuad& a, const DrawnQuad& b) {
                return a.area == b.area && a.region == b.region;
            };
            if (std::ranges::equal(plain.drawn_quads(), packed.drawn_quads(), same_place))
                return {};
            return fail("regions did not give the same sprites as whole textures");
        });
}

const Comparison regions("sprites.atlas_regions", "four whole textures", atlas_regions);
const Comparison one_texture("sprites.one_texture", "SDL3's renderer",
                             [] { return versus_sdl(1); });
const Comparison four_textures("sprites.four_textures", "SDL3's renderer",
                               [] { return versus_sdl(4); });
const Comparison tenfold_100k("sprites.tenfold_100k", "ten frames of 10,000",
                              [] { return tenfold(moths); });
const Comparison tenfold_1m("sprites.tenfold_1m", "ten frames of 100,000",
                            [] { return tenfold(10 * moths); });
const Comparison sprite_threads("sprites.two_threads", "one thread", two_threads);

}  // namespace
}  // namespace loam::bench
