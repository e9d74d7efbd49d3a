#pragma once

#include <loam/core/function_ref.hpp>
#include <loam/core/type_info.hpp>
#include <loam/ecs/entity.hpp>

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

namespace loam::detail {

/// Names a piece of the state, for telling where two states differ.
struct StatePart {
    static constexpr std::string_view saved_name = "loam::StatePart";

    std::string name;  ///< As in "the component Transform".
    /// From 1, it is a chunk of that one of the large grids in there, and starts at that cell.
    std::uint32_t grid = 0;
    int y = 0;
    int x = 0;

    friend auto operator<=>(const StatePart&, const StatePart&) = default;
};

using PartVisitor = FunctionRef<void(const StatePart& part, std::uint64_t hash)>;

/// Values of the state that lie side by side.
struct StateValues {
    std::string_view role;  ///< As in "component".
    std::string_view name;
    const TypeInfo* type = nullptr;
    const void* first = nullptr;
    std::size_t count = 1;
    const Entity* entities = nullptr;  ///< Whose they are, if they are components.
};

using ValueVisitor = FunctionRef<void(const StateValues& values)>;

}  // namespace loam::detail
