#pragma once

// A store as bytes, for hashes and for saves. docs/formats.md has the layout.

#include <loam/core/archive.hpp>
#include <loam/ecs/detail/store.hpp>

namespace loam::detail {

[[nodiscard]] std::uint64_t hash_store(const Store& store);
void write_store(const Store& store, ArchiveWriter& writer);
/// `store` must be new. After a fault, which the reader holds, it is incomplete. Returns the ids of
/// all types that the saved world had met, including those of which it held nothing any more.
std::vector<std::uint64_t> read_store(Store& store, ArchiveReader& reader);

}  // namespace loam::detail
