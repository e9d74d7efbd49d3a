#include "game/state.hpp"
#include "game/systems.hpp"

#include <loam/gfx/camera.hpp>

namespace atoms {

using namespace loam;

namespace {

constexpr Vec2 view_size{480, 270};

void frame_world(Single<Camera> camera, const Sand& sand) {
    camera->position = Vec2(sand.bounds().size) / 2.0F;
}

void follow_player(Single<Camera> camera, Query<Entity, With<Player>> players, const Sand& sand,
                   const Mode& mode) {
    Entity target{};
    if (!mode.sandbox)
        for (const Entity player : players) target = player;
    camera->follow.target = target;
    if (target == Entity{}) return;

    camera->follow.lag = 0.16F;
    camera->follow.offset = {0, -12};
    camera->follow.dead_zone = {12, 20};
    camera->size = view_size;
    camera->zoom = 1;
    camera->bounds = {{}, sand.bounds().size};
}

/// So that the sandbox and the first step's focus begin at the player.
void start_at_player(Single<Camera> camera, Single<const Transform, With<Player>> hero) {
    camera->position = hero->position;
}

bool is_first_step(const Time& time) {
    return time.step == 0;
}

}  // namespace

void add_following_camera(Scene& scene) {
    scene.spawn(Camera{.size = view_size, .scaling = Scaling::expand, .background = rgb(0x0c0b12)});
    scene.add_system<frame_world>().in(Stage::startup);
    scene.add_system<start_at_player>().in(Stage::pre_update).run_if<is_first_step>();
    scene.add_system<follow_player>().unscaled();
}

}  // namespace atoms
