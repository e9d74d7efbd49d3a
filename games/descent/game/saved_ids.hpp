#pragma once

#include "game/state.hpp"

#include <loam/sim/scene.hpp>

#include <string>
#include <vector>

namespace descent {

/// The id that each Kind of a save stood for, by its index, in the project with that fingerprint.
/// One that cannot be told is empty.
[[nodiscard]] std::vector<std::string> saved_ids(const loam::LoadedSave& save,
                                                 std::uint64_t fingerprint, const Content& content);

}  // namespace descent
