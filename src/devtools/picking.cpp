#include "picking.hpp"

#include "viewpoint.hpp"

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
        const Vec2 scaled = size_of(*sprite, assets) * transform.scale;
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

}  // namespace

std::array<Vec2, 4> corners_of(const World& world, const Draw& pen, Entity entity) {
    const Transform transform = pen.interpolated(entity, world.get<Transform>(entity));
    const Footprint footprint =
        footprint_of(world.find<Sprite>(entity), transform, world, pen.assets(), pen.view());
    const Viewpoint viewpoint(world, pen.view(), footprint.space);
    std::array<Vec2, 4> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    for (Vec2& corner : corners) {
        const Vec2 local = footprint.area.position + footprint.area.size * corner;
        corner =
            viewpoint.picture_to_window(footprint.position + rotated(local, transform.rotation));
    }
    return corners;
}

std::vector<Entity> entities_at(const World& world, LocalPlayers players, const Draw& pen,
                                Vec2 point) {
    const CameraView view = view_at(world, pen.view().surface(), point, players);
    std::vector<std::pair<decltype(Footprint::order), Entity>> hits;
    for (const auto [entity, transform] : world.query<Entity, const Transform>()) {
        const Footprint footprint =
            footprint_of(world.find<Sprite>(entity), transform, world, pen.assets(), view);
        const Vec2 offset =
            Viewpoint(world, view, footprint.space).window_to_picture(point) - footprint.position;
        if (footprint.area.contains(rotated(offset, -transform.rotation)))
            hits.emplace_back(footprint.order, entity);
    }
    std::ranges::sort(hits, std::greater{});
    std::vector<Entity> entities(hits.size());
    std::ranges::transform(hits, entities.begin(), [](const auto& hit) { return hit.second; });
    return entities;
}

std::vector<Entity> entities_within(const World& world, const Draw& pen, Rect area) {
    std::vector<Entity> entities;
    for (const Entity entity : world.query<Entity, With<Transform>>())
        if (std::ranges::all_of(corners_of(world, pen, entity),
                                [&](Vec2 corner) { return area.contains(corner); }))
            entities.push_back(entity);
    std::ranges::sort(entities);
    return entities;
}

void draw_outline(const Draw& pen, const std::array<Vec2, 4>& corners, Color color) {
    // Over a dark line, it shows on any background.
    for (const auto& [ink, width] :
         {std::pair(colors::black.faded(0.7F), 3.5F), std::pair(color, 1.5F)}) {
        for (std::size_t side = 0; side < 4; ++side) {
            pen.line(corners[side], corners[(side + 1) % 4], ink, width);
            pen.circle(corners[side], width / 2, ink);
        }
    }
}

Vec2 size_of(const Sprite& sprite, const Assets& assets) {
    return sprite.size.x > 0        ? sprite.size
           : !sprite.region.empty() ? Vec2(sprite.region.size)
                                    : Vec2(assets.get(sprite.texture).size());
}

}  // namespace loam::detail
