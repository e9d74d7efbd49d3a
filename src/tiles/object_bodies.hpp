#pragma once

// What a map's objects need beyond their properties to be rigid bodies and joints.

#include "map_objects.hpp"

namespace loam::detail {

/// The properties that make a body fill its object's box, whose point `pivot` lies at its
/// Transform. There are none for an entity that is no body, or that has a shape of its own.
[[nodiscard]] std::vector<Property> box_properties(const LevelPlan& plan, const MapShape& shape,
                                                   Vec2 pivot, const World& world, Entity entity);

/// Whether the component is a Joint whose anchors an edit has outdated: it names other bodies now,
/// or it was `moved` and holds to something that play has left in its place.
[[nodiscard]] bool must_hold_anew(const World& world, Entity entity, AnyRef before, AnyRef now,
                                  bool moved);

/// Gives a Joint the anchors and the angle of a `fresh` one, which the next step then fills in.
void reset_anchors(AnyRef fresh, void* joint);

}  // namespace loam::detail
