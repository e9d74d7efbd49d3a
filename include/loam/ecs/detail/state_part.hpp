#pragma once

#include <loam/core/function_ref.hpp>

#include <compare>
#include <cstdint>
#include <string>

namespace loam::detail {

/// Names a piece of the state, for telling where two states differ.
struct StatePart {
    std::string name;  ///< As in "the component Transform".
    /// From 1, it is a chunk of that one of the large grids in there, and starts at that cell.
    std::uint32_t grid = 0;
    int y = 0;
    int x = 0;

    friend auto operator<=>(const StatePart&, const StatePart&) = default;
};

using PartVisitor = FunctionRef<void(const StatePart& part, std::uint64_t hash)>;

}  // namespace loam::detail
