#pragma once

// Tells which entity of a new blueprint is which of an old one. Like a patience diff, it first
// pairs what is unique on both sides, and then aligns the stretches between those anchors.

#include <loam/ecs/detail/blueprint.hpp>

#include <cstddef>
#include <vector>

namespace loam::detail {

struct RowPairs {
    static constexpr std::size_t none = RowIndex::none;

    std::vector<std::size_t> base_of;   ///< By fresh row.
    std::vector<std::size_t> fresh_of;  ///< By base row.
    /// By fresh row: it may just as well be another entity.
    std::vector<bool> guessed;
};

[[nodiscard]] RowPairs pair_rows(const Blueprint& base, const Blueprint& fresh);

}  // namespace loam::detail
