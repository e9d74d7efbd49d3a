#pragma once

#include <loam/ecs/detail/blueprint.hpp>
#include <loam/ecs/prefab.hpp>
#include <loam/ecs/transform.hpp>
#include <loam/ecs/world.hpp>
#include <loam/tiles/map_scene.hpp>

#include <map>

namespace loam::detail {

using ObjectEntities = std::map<std::string, Entity>;

struct PlacedObject {
    const MapObject* object;
    const MapLayer* layer;
    float depth;
};

/// One level of a map, where a scene wants it.
struct LevelPlan {
    const Assets& assets;
    const MapAsset& map;
    const MapLevel& level;
    const MapOptions& options;
    const Projection* scene;  ///< Null if Transforms are in the picture.

    [[nodiscard]] Vec2 corner() const { return level.position + options.offset; }
    [[nodiscard]] float depth_of(const MapLayer& layer) const;
    /// From back to front.
    [[nodiscard]] std::vector<PlacedObject> objects() const;
};

/// It fails if the map has no such level, or the level does not fit the scene or the memory.
[[nodiscard]] Result<LevelPlan> plan_level(const World& world, const Assets& assets,
                                           Handle<MapAsset> handle, const MapOptions& options);
[[nodiscard]] SpawnedMap record_of(const LevelPlan& plan, Handle<MapAsset> handle);

template <class Component>
std::vector<Entity> children_with(const World& world, Entity root) {
    std::vector<Entity> found;
    for (const Entity child : world.children(root))
        if (world.has<Component>(child)) found.push_back(child);
    return found;
}

/// A root with these objects as its children. Building them apart from the scene means that its
/// hooks see finished entities, and that an error leaves nothing behind.
[[nodiscard]] Result<Prefab> stage_objects(const LevelPlan& plan,
                                           std::span<const PlacedObject> objects);

/// What the prefab of its class gives, which is nothing if there is none.
[[nodiscard]] Blueprint prefab_blueprint(const LevelPlan& plan, const MapObject& object);

/// Gives an entity the object's Transform, Name and tags.
void set_place_and_labels(const LevelPlan& plan, const MapObject& object, World& world,
                          Entity entity);

/// Sets the fields of an entity from a prefab, by its properties and for a body by its size too. A
/// reference to one that is not `known` is empty.
[[nodiscard]] Result<> set_fields(const LevelPlan& plan, const MapObject& object, World& world,
                                  Entity entity, const ObjectEntities& known);

/// Whether the author has given it another place or shape than it was spawned with.
[[nodiscard]] bool was_moved(const LevelPlan& plan, const MapObject& object,
                             const SpawnedObject& old);
/// Whether it is from a prefab and has left its place, as a player has. No edit moves or removes
/// it.
[[nodiscard]] bool is_in_play(const World& world, Entity entity);

/// Makes an entity follow an edit to its object, except for its properties.
void refresh_object(const LevelPlan& plan, const PlacedObject& placed, World& world, Entity entity);

}  // namespace loam::detail
