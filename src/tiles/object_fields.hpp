#pragma once

#include <loam/ecs/world.hpp>
#include <loam/tiles/map_file.hpp>

namespace loam::detail {

/// What a property needs from its map to become a field.
struct FieldContext {
    std::string_view source;  ///< The level's file.
    int line = 0;
    FunctionRef<Entity(const ObjectLink&)> entity_of;
    /// From the level's picture to where Transforms are.
    FunctionRef<Vec2(Vec2)> place_of;
};

/// Writes the property into the entity's component or field of that name.
[[nodiscard]] Result<> apply_property(World& world, Entity entity, const Property& property,
                                      const FieldContext& context);

}  // namespace loam::detail
