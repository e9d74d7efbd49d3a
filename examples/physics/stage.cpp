#include "stage.hpp"

#include "bot.hpp"
#include "scenes/scenes.hpp"
#include "tools.hpp"
#include "view/view.hpp"

namespace playground {
namespace {

void choose_scene(const Input& input, Scenes& scenes) {
    for (const Exhibit& exhibit : exhibits)
        if (input[exhibit.button].pressed)
            scenes.go(exhibit.name, Transition::fade(0.12F, palette::ink));
}

void spawn_walls(Scene& scene, Rect inside) {
    constexpr float thickness = 200;
    for (const Vec2 side : {Vec2{-1, 0}, Vec2{1, 0}, Vec2{0, -1}, Vec2{0, 1}})
        scene.spawn(Transform{inside.center() + side * (inside.size + thickness) / 2},
                    Collider{.size = glm::mix(inside.size + 2 * thickness, Vec2(thickness),
                                              glm::abs(side))});
}

}  // namespace

Entity set_stage(Scene& scene, const Arena& arena) {
    // Twice the default, since a view that is 40 meters wide would seem to be in slow motion.
    scene.use(Physics{.gravity = {0, 640}});
    scene.insert_resource(arena);
    spawn_walls(scene, arena.inside);
    scene.add_system<choose_scene>();
    add_tools(scene);
    add_bot(scene);
    add_scenery_drawing(scene);
    add_body_drawing(scene);
    add_tool_drawing(scene);
    return scene.spawn(Camera{.size = {1280, 720}, .scaling = Scaling::expand});
}

void spawn_ground(Scene& scene, std::vector<Vec2> points) {
    scene.spawn(Transform{}, Collider{}, ChainShape{std::move(points)});
}

void spawn_crate(Scene& scene, Vec2 foot, float side) {
    scene.spawn(Transform{foot - Vec2{0, side / 2}}, Collider{.size = Vec2(side)}, RigidBody{},
                PhysicsMaterial{.density = 0.7F}, Look{palette::wood, Pattern::crate});
}

}  // namespace playground
