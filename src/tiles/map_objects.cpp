#include "map_objects.hpp"

#include "map_asset.hpp"
#include "object_bodies.hpp"
#include "object_fields.hpp"

#include <loam/assets/assets.hpp>
#include <loam/core/binary.hpp>
#include <loam/core/trig.hpp>
#include <loam/ecs/detail/prefab_record.hpp>
#include <loam/ecs/hierarchy.hpp>

#include <algorithm>

namespace loam::detail {
namespace {

/// "RedKey" and "Red key" are red_key.
std::string snake_case(std::string_view name) {
    std::string words;
    char last = 0;
    for (const char letter : name) {
        const bool capital = letter >= 'A' && letter <= 'Z';
        if (capital && last >= 'a' && last <= 'z') words += '_';
        words += letter == ' ' ? '_' : capital ? static_cast<char>(letter - 'A' + 'a') : letter;
        last = letter;
    }
    return words;
}

/// Null if the class has none.
Result<const Prefab*> find_prefab(const LevelPlan& plan, const std::string& type) {
    const std::string& folder = plan.options.prefabs;
    for (const std::string& name : {type, snake_case(type)}) {
        const std::string path =
            format_text("{}{}{}.prefab", folder, folder.empty() ? "" : "/", name);
        if (!name.empty() && file_exists(format_text("{}/{}", plan.assets.folder(), path)))
            return plan.assets.find<Prefab>(path).map(
                [&](Handle<Prefab> handle) { return &plan.assets.get(handle); });
    }
    return nullptr;
}

Vec2 place_of(const LevelPlan& plan, Vec2 in_level) {
    const Vec2 picture = plan.corner() + in_level;
    return plan.scene != nullptr ? plan.scene->to_ground(picture) : picture;
}

/// A polygon, or a shape that lies slanted on the floor, has no box to move about in.
Vec2 pivot_of(const LevelPlan& plan, const MapShape& shape) {
    return shape.points.empty() ? plan.options.pivot.value_or(shape.pivot) : shape.pivot;
}

Vec2 start_of(const LevelPlan& plan, const MapShape& shape) {
    const Vec2 to_pivot = (pivot_of(plan, shape) - shape.pivot) * shape.size;
    return place_of(plan, shape.position + rotated(to_pivot, shape.rotation));
}

void set_place(const LevelPlan& plan, const MapShape& shape, World& world, Entity entity) {
    const auto* const old = world.find<const Transform>(entity);
    Transform transform = old != nullptr ? *old : Transform{};
    transform.teleport(start_of(plan, shape));
    transform.rotation = shape.rotation;
    world.add(entity, transform);
}

void set_sprite(const LevelPlan& plan, const PlacedObject& placed, World& world, Entity entity) {
    const auto& [object, layer, depth] = placed;
    if (object->tile.id == 0 || !object->visible || !layer->visible) return;
    world.add(entity, TileSprite{.tile_set = plan.map.tiles,
                                 .tile = object->tile,
                                 .size = object->shape.size,
                                 .origin = pivot_of(plan, object->shape),
                                 .layer = drawing_layer(*layer, plan.options.layer),
                                 .depth = depth,
                                 .tint = layer->tint});
}

/// By name, since this module does not know gfx.
bool has_picture(const World& world, Entity entity) {
    return std::ranges::any_of(world.components(entity), [](AnyRef component) {
        return component.type->name == "loam::Sprite" || component.find<TileSprite>() != nullptr;
    });
}

SpawnedObject record_of(const LevelPlan& plan, const MapObject& object, bool from_prefab) {
    SpawnedObject record{.id = object.id,
                         .type = object.type,
                         .shape = object.shape,
                         .text = object.text,
                         .from_prefab = from_prefab,
                         .start = start_of(plan, object.shape),
                         .properties_fingerprint = fingerprint_of(object.properties)};
    record.shape.position += plan.corner();
    return record;
}

void set_labels(const MapObject& object, World& world, Entity entity) {
    if (!object.name.empty()) world.add(entity, Name{object.name});
    if (!object.type.empty()) world.tag(entity, object.type);
    for (const std::string& tag : object.tags) world.tag(entity, tag);
}

Result<> check_flaws(const LevelPlan& plan, const MapObject& object, const World& world,
                     Entity entity) {
    for (const auto [type, value] : world.components(entity))
        if (const std::string_view flaw = type->flaw != nullptr ? type->flaw(value) : "";
            !flaw.empty())
            return fail("{}:{}: {}", plan.level.path, object.line, flaw);
    return {};
}

}  // namespace

float LevelPlan::depth_of(const MapLayer& layer) const {
    const auto middle = std::ranges::find_if(level.layers, [](const MapLayer& each) {
        return std::ranges::any_of(each.objects,
                                   [](const MapObject& object) { return !object.type.empty(); });
    });
    return options.depth + static_cast<float>(&layer - std::to_address(middle));
}

std::vector<PlacedObject> LevelPlan::objects() const {
    std::vector<PlacedObject> all;
    if (!options.objects) return all;
    for (const MapLayer& layer : level.layers) {
        // Their order lies in their depths, since entities' indices need not rise.
        const float step = 0.5F / static_cast<float>(layer.objects.size() + 1);
        const float front = depth_of(layer);
        for (std::size_t i = 0; i < layer.objects.size(); ++i)
            all.push_back({&layer.objects[i], &layer,
                           front - step * static_cast<float>(layer.objects.size() - i)});
    }
    return all;
}

Blueprint prefab_blueprint(const LevelPlan& plan, const MapObject& object) {
    const Prefab* const prefab = find_prefab(plan, object.type).value_or(nullptr);
    const auto record = prefab != nullptr ? prefab->record() : nullptr;
    return record != nullptr ? record->blueprint.clone() : Blueprint{};
}

void set_place_and_labels(const LevelPlan& plan, const MapObject& object, World& world,
                          Entity entity) {
    set_place(plan, object.shape, world, entity);
    set_labels(object, world, entity);
}

Result<> set_fields(const LevelPlan& plan, const MapObject& object, World& world, Entity entity,
                    const ObjectEntities& known) {
    const auto entity_of = [&](const ObjectLink& link) {
        const auto found = known.find(link.id);
        return found != known.end() ? found->second : Entity{};
    };
    const auto place = [&](Vec2 point) { return place_of(plan, point); };
    const FieldContext context{plan.level.path, object.line, entity_of, place};
    const TileInfo* const tile = plan.map.tile_set.find(object.tile.id);

    for (const Property& property :
         box_properties(plan, object.shape, pivot_of(plan, object.shape), world, entity))
        if (Result<> applied = apply_property(world, entity, property, context); !applied)
            return applied;
    for (const Property& property : object.properties) {
        if (property.name.starts_with('_')) continue;
        const Result<> applied = apply_property(world, entity, property, context);
        // A tile's own properties are there for other readers too.
        const bool inherited =
            tile != nullptr && std::ranges::count(tile->properties, property) > 0;
        if (!applied && !inherited) return applied;
    }
    return check_flaws(plan, object, world, entity);
}

Result<Prefab> stage_objects(const LevelPlan& plan, std::span<const PlacedObject> objects) {
    World stage;
    const Entity root = stage.spawn(SpawnedMap{});
    std::map<std::string_view, Result<const Prefab*>> prefabs;
    ObjectEntities entities;
    std::vector<std::pair<const MapObject*, Entity>> from_prefabs;
    for (const PlacedObject& placed : objects) {
        const MapObject& object = *placed.object;
        if (!prefabs.contains(object.type))
            prefabs.emplace(object.type, find_prefab(plan, object.type));
        const Result<const Prefab*>& prefab = prefabs.at(object.type);
        if (!prefab) return fail(prefab.error());

        const SpawnedObject record = record_of(plan, object, *prefab != nullptr);
        Entity entity =
            *prefab != nullptr ? (*prefab)->spawn(stage, record, Parent{root}) : Entity{};
        if (!entity) entity = stage.spawn(record, Parent{root});
        set_place_and_labels(plan, object, stage, entity);
        if (!has_picture(stage, entity)) set_sprite(plan, placed, stage, entity);
        entities[object.id] = entity;
        if (record.from_prefab) from_prefabs.emplace_back(&object, entity);
    }
    for (const auto& [object, entity] : from_prefabs)
        if (const Result<> set = set_fields(plan, *object, stage, entity, entities); !set)
            return fail("{} (in an object of the class '{}')", set.error().message, object->type);
    // A prefab may have further roots, which go with the map too.
    for (const Entity loose : stage.query<Entity, Without<Parent, SpawnedMap>, IncludeInactive>())
        stage.add(loose, Parent{root});
    return Prefab::of(stage);
}

bool was_moved(const LevelPlan& plan, const MapObject& object, const SpawnedObject& old) {
    const MapShape now = record_of(plan, object, old.from_prefab).shape;
    return hash_value(AnyRef::to(now)) != hash_value(AnyRef::to(old.shape));
}

bool is_in_play(const World& world, Entity entity) {
    const auto& record = world.get<const SpawnedObject>(entity);
    const auto* const transform = world.find<const Transform>(entity);
    return record.from_prefab && (transform == nullptr || transform->position != record.start);
}

void refresh_object(const LevelPlan& plan, const PlacedObject& placed, World& world,
                    Entity entity) {
    const MapObject& object = *placed.object;
    const SpawnedObject old = world.get<const SpawnedObject>(entity);
    const SpawnedObject record = record_of(plan, object, old.from_prefab);
    // One that the author did not move stays where the game has put it.
    if (was_moved(plan, object, old) && !is_in_play(world, entity))
        set_place(plan, object.shape, world, entity);
    world.add(entity, record);

    auto* const sprite = world.find<TileSprite>(entity);
    const bool shows_tile = sprite != nullptr && sprite->tile_set == plan.map.tiles;
    if (old.from_prefab) {
        // Ids shift when a tile set grows.
        if (shows_tile) sprite->tile.id = object.tile.id;
        return;
    }
    if (shows_tile) world.remove<TileSprite>(entity);
    if (!has_picture(world, entity)) set_sprite(plan, placed, world, entity);
    if (!old.type.empty() && old.type != object.type) world.untag(entity, old.type);
    set_labels(object, world, entity);
}

}  // namespace loam::detail
