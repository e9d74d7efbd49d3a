#pragma once

// Where the modules that have walls meet those that heed them. Tiles and sand add themselves;
// collisions and light ask.

#include <loam/core/function_ref.hpp>
#include <loam/core/solid_grid.hpp>
#include <loam/ecs/entity.hpp>

#include <functional>

namespace loam {

class Scene;
class World;

/// Gets a grid, which lasts for the call, and the entity that it belongs to, if any.
using SolidVisitor = FunctionRef<void(const SolidGrid& grid, Entity owner)>;
/// Shows the visitor some of a world's grids, in an order that follows from the state.
using SolidSource = std::function<void(const World& world, SolidVisitor visit)>;

void add_solid_source(Scene& scene, SolidSource source);

/// Those of every source, in the order in which they were added.
void each_solid_grid(const World& world, SolidVisitor visit);

}  // namespace loam
