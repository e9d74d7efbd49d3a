#pragma once

// A game may have keys of its own in a catalog, so a slip in one of Loam's is no error to the
// reader.

#include <loam/floors/catalog.hpp>

namespace loam::detail {

/// A key of the game's that is one edit from one of Loam's.
struct NearKey {
    Finding finding;
    bool on_purpose = false;  ///< Some entity has both keys.
};

/// Each line that has such a key, but only the first for one that is there on purpose.
[[nodiscard]] std::vector<NearKey> near_keys(const Catalog& catalog);

}  // namespace loam::detail
