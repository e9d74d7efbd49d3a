// Components go by their names here, since this module links neither physics nor gfx.

#include "object_bodies.hpp"

#include <algorithm>

namespace loam::detail {
namespace {

const TypeInfo::Field& field_of(AnyRef component, std::string_view name) {
    return *std::ranges::find(component.type->fields, name, &TypeInfo::Field::name);
}

template <class T>
const T& value_of(AnyRef component, std::string_view name) {
    return *reinterpret_cast<const T*>(static_cast<const std::byte*>(component.value) +
                                       field_of(component, name).offset);
}

}  // namespace

std::vector<Property> box_properties(const LevelPlan& plan, const MapShape& shape, Vec2 pivot,
                                     const World& world, Entity entity) {
    // Only from the top down is a box in the picture one on the ground.
    if (!shape.points.empty() || shape.size.x <= 0 || shape.size.y <= 0 ||
        (plan.scene != nullptr && plan.scene->view != ViewKind::top_down))
        return {};
    const std::vector<AnyRef> components = world.components(entity);
    const auto find = [&](std::string_view name) -> const AnyRef* {
        const auto found =
            std::ranges::find_if(components, [&](AnyRef each) { return each.type->name == name; });
        return found != components.end() ? &*found : nullptr;
    };
    const AnyRef* const collider = find("loam::Collider");
    if (find("loam::RigidBody") == nullptr || collider == nullptr ||
        find("loam::PolygonShape") != nullptr || find("loam::ChainShape") != nullptr ||
        value_of<Vec2>(*collider, "size") != Vec2{} || value_of<float>(*collider, "radius") != 0)
        return {};

    std::vector<Property> properties;
    // A whole Vec2 would be taken for a point of the map.
    const auto set = [&](std::string_view path, Vec2 value) {
        properties.push_back({format_text("{}.x", path), double{value.x}});
        properties.push_back({format_text("{}.y", path), double{value.y}});
    };
    const Vec2 size = plan.scene != nullptr ? shape.size / plan.scene->tile : shape.size;
    set("Collider.size", size);
    set("Collider.offset", value_of<Vec2>(*collider, "offset") + (0.5F - pivot) * size);
    if (shape.kind == MapShapeKind::ellipse || shape.kind == MapShapeKind::capsule)
        properties.push_back({"Collider.radius", double{std::min(size.x, size.y) / 2}});
    if (const AnyRef* const sprite = find("loam::Sprite");
        sprite != nullptr && value_of<Vec2>(*sprite, "size") == Vec2{}) {
        set("Sprite.size", shape.size);
        set("Sprite.origin", pivot);
    }
    return properties;
}

bool must_hold_anew(const World& world, Entity entity, AnyRef before, AnyRef now, bool moved) {
    if (now.type->name != "loam::Joint") return false;
    const Entity a = value_of<Entity>(now, "a");
    const Entity b = value_of<Entity>(now, "b");
    if (a != value_of<Entity>(before, "a") || b != value_of<Entity>(before, "b")) return true;
    // The hinge of a cart that has driven off is no longer where the map shows it.
    const auto stayed = [&](Entity end) {
        return !end || (world.has<SpawnedObject>(end) && !is_in_play(world, end));
    };
    return moved && stayed(entity) && (stayed(a) || stayed(b));
}

void reset_anchors(AnyRef fresh, void* joint) {
    for (const std::string_view name : {"anchor_a", "anchor_b", "angle", "rotation", "impulses"}) {
        const TypeInfo::Field& field = field_of(fresh, name);
        field.type->assign(static_cast<std::byte*>(joint) + field.offset,
                           static_cast<const std::byte*>(fresh.value) + field.offset);
    }
}

}  // namespace loam::detail
