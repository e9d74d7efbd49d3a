#pragma once

// Brings a level's layers up to date with its map, and keeps what the game has changed in them: a
// three-way merge of each entity, its baseline and the map.

#include "../map_objects.hpp"
#include "tile_numbers.hpp"

namespace loam::detail {

/// Gives the tiles of the layers under `root` their new ids, in the baselines too. `source` names
/// the map in a warning.
void renumber_layers(World& world, Entity root, const Renumbering& numbers,
                     std::string_view source);

/// `spawned_names` are those of the layers that the level had, of which any that the game has
/// destroyed stay away. Returns how far the contents of the level have moved within it, in the
/// picture. That is `expected_shift` if it is `certain`; see `find_shift` otherwise.
Vec2 merge_layers(const LevelPlan& plan, World& world, Entity root,
                  std::vector<std::string> spawned_names, Vec2 expected_shift, bool certain);

}  // namespace loam::detail
