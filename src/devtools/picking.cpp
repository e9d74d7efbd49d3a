#include "picking.hpp"

#include <loam/assets/assets.hpp>
#include <loam/core/projection.hpp>
#include <loam/core/trig.hpp>
#include <loam/ecs/transform.hpp>
#include <loam/gfx/texture.hpp>

#include <algorithm>
#include <tuple>

namespace loam::detail {
namespace {

/// The side, in window points, of what is too small or has no picture.
constexpr float least_side = 12;

/// An entity's rectangle, around its position and before its rotation.
struct Footprint {
    Rect area;
    Vec2 position{};  ///< In its layer's units.
    Space space = Space::world;
    std::tuple<std::ptrdiff_t, float> order{-1, 0.0F};  ///< Greater is in front.
};

Footprint footprint_of(const Sprite* sprite, const Transform& transform, const World& world,
                       const Assets& assets, const CameraView& view) {
    const Layers& layers = layers_of(world);
    const auto* const projection = world.find_resource<Projection>();
    Footprint footprint{.position = projection != nullptr
                                        ? projection->to_picture(transform.position)
                                        : transform.position};
    if (sprite != nullptr) {
        const Vec2 size = sprite->size.x > 0        ? sprite->size
                          : !sprite->region.empty() ? Vec2(sprite->region.size)
                                                    : Vec2(assets.get(sprite->texture).size());
        const Vec2 scaled = size * transform.scale;
        footprint.area =
            Rect::from_corners(-sprite->origin * scaled, (1.0F - sprite->origin) * scaled);
        const auto layer =
            std::ranges::find(layers.entries, sprite->layer,
                              [](const Layers::Entry& entry) { return LayerId::of(entry.name); });
        if (layer != layers.entries.end()) {
            footprint.space = layer->space;
            if (layer->space != Space::world) footprint.position = transform.position;
            footprint.order = {layer - layers.entries.begin(),
                               sprite->depth + (layer->sort == Sort::y ? footprint.position.y : 0)};
        }
    }
    const float least = least_side * view.surface().scale / view.pixels_per_unit(footprint.space);
    footprint.area =
        Rect::from_center(footprint.area.center(), glm::max(footprint.area.size, Vec2(least)));
    return footprint;
}

Vec2 from_window(const CameraView& view, Space space, Vec2 point) {
    if (space == Space::window) return point;
    return space == Space::screen ? view.window_to_screen(point) : view.window_to_world(point);
}

Vec2 to_window(const CameraView& view, Space space, Vec2 point) {
    if (space == Space::window) return point;
    return space == Space::screen ? view.screen_to_window(point) : view.world_to_window(point);
}

}  // namespace

Entity pick_entity(const World& world, LocalPlayers players, const Draw& pen, Vec2 point,
                   Entity current) {
    const CameraView view = view_at(world, pen.view().surface(), point, players);
    std::vector<std::pair<decltype(Footprint::order), Entity>> hits;
    for (const auto [entity, transform] : world.query<Entity, const Transform>()) {
        const Footprint footprint =
            footprint_of(world.find<Sprite>(entity), transform, world, pen.assets(), view);
        const Vec2 offset = from_window(view, footprint.space, point) - footprint.position;
        if (footprint.area.contains(rotated(offset, -transform.rotation)))
            hits.emplace_back(footprint.order, entity);
    }
    if (hits.empty()) return {};
    std::ranges::sort(hits, std::greater{});
    const auto here = std::ranges::find(hits, current, [](const auto& hit) { return hit.second; });
    return (hits.end() - here > 1 ? here[1] : hits.front()).second;
}

void outline_entity(const World& world, const Draw& pen, Entity entity, Color color) {
    const Transform* const latest = world.find<Transform>(entity);
    if (latest == nullptr) return;
    const Transform transform = pen.interpolated(entity, *latest);
    const Footprint footprint =
        footprint_of(world.find<Sprite>(entity), transform, world, pen.assets(), pen.view());
    const auto corner = [&](std::size_t number) {
        constexpr std::array<Vec2, 4> around{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
        const Vec2 local = footprint.area.position + footprint.area.size * around[number % 4];
        return to_window(pen.view(), footprint.space,
                         footprint.position + rotated(local, transform.rotation));
    };
    // Over a dark line, it shows on any background.
    for (const auto& [ink, width] : {std::pair(colors::black, 4.0F), std::pair(color, 2.0F)}) {
        for (std::size_t side = 0; side < 4; ++side) {
            pen.line(corner(side), corner(side + 1), ink, width);
            pen.circle(corner(side), width / 2, ink);
        }
    }
}

}  // namespace loam::detail
