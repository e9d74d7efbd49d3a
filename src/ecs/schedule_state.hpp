#pragma once

// The state of a schedule's systems as bytes. docs/formats.md has the layout.

#include "runner.hpp"
#include "state_writer.hpp"

namespace loam::detail {

void write_systems(const std::deque<System>& systems, const StateWriter& out);
[[nodiscard]] std::uint64_t hash_system(const System& system);

/// `read_type` gives the type of the fields that follow, given the one that the system has now.
void read_systems(Runner& runner, BinaryReader& reader,
                  FunctionRef<const TypeInfo*(const TypeInfo&)> read_type);

}  // namespace loam::detail
