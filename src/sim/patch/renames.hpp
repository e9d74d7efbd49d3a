#pragma once

// Nobody declares a rename while a game is being written, so a load of a live save guesses those
// that are plain to see.

#include "report.hpp"

#include <loam/core/archive.hpp>
#include <loam/sim/scene.hpp>

#include <span>
#include <string>
#include <vector>

namespace loam::detail {

/// Of all types that files can name in this program.
[[nodiscard]] std::vector<std::string> listed_type_names();

/// Gives the reader's types, fields and enumerators today's names. `listed` is what the function
/// above gave in the program that wrote the file. Returns the renamings of whole types.
[[nodiscard]] std::vector<TypeInfo::Ancestry::Renaming>
guess_renames(ArchiveReader& reader, std::span<const std::string> listed, PatchReport& report);

/// Gives the scene today's `name`, if that has gone while exactly one has come.
void guess_scene(std::string& name, std::span<const std::string> before,
                 std::span<const SceneDefinition> today, PatchReport& report);

}  // namespace loam::detail
