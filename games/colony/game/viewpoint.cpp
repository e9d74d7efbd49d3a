// Panning and zooming, and picking a settler to watch.

#include "assets.hpp"
#include "game/actions.hpp"
#include "game/systems.hpp"
#include "view/palette.hpp"

#include <algorithm>

namespace colony {

using namespace loam;

namespace {

constexpr Vec2 view_size{1280, 720};
constexpr float points_per_second = 800;
/// A drag of fewer points is a click.
constexpr float slip = 6;

void look_at_first_village(Single<Camera> camera, const Villages& villages) {
    camera->teleport(villages.all.front().middle());
}

void choose_zoom(Viewpoint& view, const Input& input, EventReader<Zoom> orders, const Hand& hand) {
    int levels =
        (input[actions::zoom_in].pressed ? 1 : 0) - (input[actions::zoom_out].pressed ? 1 : 0);
    for (const Zoom& order : orders) levels += order.levels;
    if (levels != 0) view.pivot.reset();

    view.notches += input[actions::zoom_at_pointer];
    if (const auto whole = static_cast<int>(view.notches); whole != 0) {
        view.notches -= static_cast<float>(whole);
        levels += whole;
        view.pivot = input.pointer();
    }
    if (hand.follows) view.pivot.reset();
    view.level = std::clamp(view.level + levels, 0, static_cast<int>(zoom_levels.size()) - 1);
}

void drag(Single<Camera> camera, Viewpoint& view, Hand& hand, const Input& input) {
    if (!input[actions::grab].held && !(hand.tool == Tool::hand && input[actions::use].held))
        return view.grabbed.reset();
    if (!view.grabbed) {
        view.grabbed = input.pointer();
        view.dragged = 0;
    }
    hand.follows = false;
    const Vec2 pull = *view.grabbed - input.pointer();
    camera->position += pull;
    view.dragged += length(pull) * camera->zoom;
}

void move_camera(Single<Camera> single, Query<const Transform, With<Settler>> settlers,
                 const Viewpoint& view, Hand& hand, const Input& input, EventReader<LookAt> orders,
                 const Land& land) {
    Camera& camera = *single;
    const float wanted = zoom_levels.at(view.level);
    const float zoom =
        std::abs(camera.zoom / wanted - 1) < 0.004F ? wanted : lerp(camera.zoom, wanted, 0.2F);
    camera.position =
        lerp(view.pivot.value_or(camera.position), camera.position, camera.zoom / zoom);
    camera.zoom = zoom;

    const Vec2 pan = input[actions::pan] + input[actions::steer];
    camera.position += pan * (points_per_second * Time::dt / zoom);
    if (pan != Vec2{} || !orders.empty()) hand.follows = false;
    for (const LookAt& order : orders) camera.teleport(order.place);
    if (hand.follows && settlers.contains(hand.selected))
        camera.position = lerp(camera.position, settlers.get(hand.selected).position, 0.08F);

    // From afar the island stays in the middle.
    const Vec2 half = land.extent() / 2.0F;
    const Vec2 leeway = glm::max(half - view_size.y * 0.45F / zoom, 0.0F);
    camera.position = glm::clamp(camera.position, half - leeway, half + leeway);
}

void aim(Hand& hand, Single<const Camera> camera, const Input& input) {
    if (input[actions::steer] != Vec2{} || input[actions::use_in_middle].held)
        hand.is_centered = true;
    if (input[actions::use].held || input[actions::grab].held ||
        input[actions::zoom_at_pointer] != 0)
        hand.is_centered = false;
    hand.aim = hand.is_centered ? camera->position : input.pointer();
}

void pick_settler(Hand& hand, Query<Entity, const Transform, const Settler> settlers,
                  Single<const Camera> camera, const Viewpoint& view, const Input& input,
                  Cues& cues) {
    const bool clicks = (input[actions::use].released && view.dragged < slip) ||
                        input[actions::use_in_middle].pressed;
    if (!clicks || hand.tool != Tool::hand) return;

    constexpr Vec2 chest{0, -5};
    float reach = 6 + 20 / camera->zoom;
    hand.selected = {};
    for (const auto [entity, transform, settler] : settlers) {
        const float gap = distance(transform.position + chest, hand.aim);
        if (gap >= reach || settler.doing == Doing::resting) continue;
        reach = gap;
        hand.selected = entity;
    }
    if (hand.selected != Entity{}) cues.play(assets::sounds::hello);
}

void choose_following(Hand& hand, const Input& input, EventReader<ToggleFollowing> orders,
                      EventReader<Deselect> dismissals) {
    if (input[actions::follow].pressed || !orders.empty()) hand.follows = !hand.follows;
    if (!dismissals.empty()) hand.selected = {};
    if (hand.selected == Entity{}) hand.follows = false;
}

}  // namespace

void add_viewpoint(Scene& scene) {
    scene.insert_resource(Hand{});
    const Viewpoint view = scene.insert_resource(Viewpoint{});
    scene.spawn(Camera{.size = view_size,
                       .zoom = zoom_levels.at(view.level),
                       .scaling = Scaling::expand,
                       .background = palette::sea[1]});
    scene.add_system<look_at_first_village>().in(Stage::startup);
    scene.add_system<choose_zoom>().unscaled();
    scene.add_system<drag>().unscaled();
    scene.add_system<move_camera>().unscaled();
    scene.add_system<aim>().unscaled();
    scene.add_system<pick_settler>().unscaled();
    scene.add_system<choose_following>().unscaled();
}

}  // namespace colony
