#include "garden.hpp"

#include <loam/gfx/animation.hpp>
#include <loam/gfx/camera.hpp>
#include <loam/gfx/light.hpp>
#include <loam/gfx/particles.hpp>
#include <loam/gfx/sprite.hpp>

namespace loam::test {
namespace {

constexpr Layer actors{.name = "actors", .order = 10, .sort = Sort::y};
constexpr auto dust = Handle<ParticleEffect>::of("dust.particles");

void raise_dust(EventReader<ClipEvent> steps, Single<Light, const Camera> lamp, Cues& cues) {
    auto [light, camera] = *lamp;
    for (std::size_t step = 0; step < steps.size(); ++step) {
        light.radius += 1;
        cues.emit(Burst{dust, camera.position});
    }
}

}  // namespace

void garden(Scene& scene) {
    scene.use(Animation{});
    scene.use(Lighting{});
    add_layer(scene, actors);
    const Entity hero = scene.spawn(
        Transform{}, Sprite{.layer = actors}, Animator{Handle<Clip>::of("walk.json")},
        Tween{}.move_by({90, 20}, 0.7F, Ease::out_back).turn_by(1, 0.2F).repeated(), Emitter{dust});
    scene.spawn(Transform{}, Light{},
                Camera{.size = {64, 36},
                       .bounds = {{-40, -40}, {200, 200}},
                       .follow = {.target = hero, .lag = 0.2F}});
    scene.add_system<raise_dust>();
}

}  // namespace loam::test
