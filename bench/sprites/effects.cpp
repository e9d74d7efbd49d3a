// Frames of particles and of light, from the world through the flush. docs/benchmarks.md has the
// method.

#include "compare.hpp"
#include "noop_gpu.hpp"

#include <loam/assets/assets.hpp>
#include <loam/core/grid.hpp>
#include <loam/core/projection.hpp>
#include <loam/gfx/light.hpp>
#include <loam/gfx/particles.hpp>
#include <loam/gfx/renderer.hpp>
#include <loam/sim/scene.hpp>
#include <loam/sim/solids.hpp>

#include <cmath>

namespace loam::bench::effects {
namespace {

constexpr IVec2 window_size{1280, 720};
constexpr int rounds = 41;

/// A scene and a renderer of its own.
struct Show {
    Show() { scene.insert_resource(Time{}); }

    Result<> start(Window& target) {
        window = &target;
        return Renderer::create(target, assets).map([&](Renderer&& made) {
            renderer = std::move(made);
        });
    }

    double frame(FunctionRef<void()> step) {
        renderer->remember(world);
        ++world.resource<Time>().step;
        const double time = milliseconds_of([&] {
            step();
            renderer->begin_frame(world, 1);
            renderer->finish();
        });
        window->present();
        return time;
    }
    double frame() {
        return frame([] {});
    }

    Assets assets;
    Scene scene{{}};
    World& world = scene.world();
    Window* window = nullptr;
    std::optional<Renderer> renderer;
};

constexpr int embers = 100'000;
constexpr float lifetime = 2;
constexpr Vec2 gravity{0, 60};
constexpr float drag = 0.7F;
constexpr Color young = rgb(0xffe0a0);
constexpr Color old = rgb(0xc03020);

struct Ember {
    Vec2 velocity{};
    float age = 0;
};

Result<Times> particles() {
    Result<Window> window = open_noop_window(window_size);
    if (!window) return fail(window.error());
    Show entities;
    Show bulk;
    for (Show* show : {&entities, &bulk})
        if (const Result<> started = show->start(*window); !started) return fail(started.error());

    bulk.world.spawn(Emitter{
        bulk.assets.add(Handle<ParticleEffect>::of("embers"), {.rate = embers / lifetime,
                                                               .limit = 2 * embers,
                                                               .lifetime = {lifetime, lifetime},
                                                               .speed = {20, 200},
                                                               .gravity = gravity,
                                                               .drag = drag,
                                                               .dot = ParticleEffect::Dot::square,
                                                               .scale_over_life = {1, 0.5F},
                                                               .color_over_life = {young, old}})});

    // What a game would write without them, and it reuses its entities.
    Random random(1);
    for (int index = 0; index < embers; ++index)
        entities.world.spawn(Transform{}, Sprite{.size = {4, 4}},
                             Ember{.age = lifetime * static_cast<float>(index) / embers});
    const auto move_embers = [&] {
        for (auto [transform, sprite, ember] : entities.world.query<Transform, Sprite, Ember>()) {
            ember.age += Time::dt;
            if (ember.age >= lifetime) {
                const Vec2 heading = random.direction();
                ember = {heading * random.real(20, 200)};
                transform.teleport({});
            }
            ember.velocity += (gravity - ember.velocity * drag) * Time::dt;
            transform.position += ember.velocity * Time::dt;
            sprite.size = Vec2(lerp(4.0F, 2.0F, ember.age / lifetime));
            sprite.tint = lerp(young, old, ember.age / lifetime);
        }
    };

    Times times = interleave(
        rounds, [&] { return entities.frame(move_embers); }, [&] { return bulk.frame(); });
    const RenderStats stats = bulk.renderer->stats();
    if (std::abs(stats.quads - embers) > 2 || entities.renderer->stats().quads != embers)
        return fail("the sides drew {} and {} particles", entities.renderer->stats().quads,
                    stats.quads);
    times.note = format_text("last frame: submit {:.2f}, sort {:.2f}, build {:.2f}", stats.submit,
                             stats.sort, stats.build);
    return times;
}

/// 300 lamps in view, in the corner of a land of which a tenth is wall.
void build_town(Show& show, Grid<std::uint8_t>& walls) {
    for (int y = 0; y < walls.size().y; ++y)
        for (int x = 0; x < walls.size().x; ++x)
            walls[{x, y}] = Random(static_cast<std::uint64_t>(y * 4096 + x)).chance(0.1F) ? 1 : 0;
    add_solid_source(show.scene, [&walls](const World& /*world*/, SolidVisitor visit) {
        const auto read = [&](IVec2 cell) {
            return walls[cell] != 0 ? SolidCell::wall() : SolidCell{};
        };
        visit(SolidsFrom({.size = walls.size()}, read), {});
    });
    show.scene.insert_resource(Projection::top_down({16, 16}, 8));
    show.scene.use(Lighting{});
    show.world.spawn(Camera{.position = Vec2(window_size) / 2.0F});
    Random random(1);
    for (int lamp = 0; lamp < 300; ++lamp)
        show.world.spawn(Transform{random.point_in({{}, Vec2(window_size) / 16.0F})},
                         Light{.radius = 5, .flicker = 0.2F});
}

Result<Times> light_on_a_large_grid() {
    Result<Window> window = open_noop_window(window_size);
    if (!window) return fail(window.error());
    Grid<std::uint8_t> few({96, 64});
    Grid<std::uint8_t> many({512, 512});
    Show small;
    Show large;
    build_town(small, few);
    build_town(large, many);
    for (Show* show : {&small, &large})
        if (const Result<> started = show->start(*window); !started) return fail(started.error());

    Times times = interleave(rounds, [&] { return small.frame(); }, [&] { return large.frame(); });
    // One each for the lamps, the walls and the picture.
    if (small.renderer->stats().draw_calls != 3 || large.renderer->stats().draw_calls != 3)
        return fail("a side did not draw lamps and walls");
    return times;
}

const Comparison bulk_particles("particles.100k", "an entity for each", particles);
const Comparison light_size("light.grid_size", "a grid of 96x64", light_on_a_large_grid);

}  // namespace
}  // namespace loam::bench::effects
