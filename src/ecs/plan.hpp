#pragma once

// The order in which systems run, and which of them may run together.

#include "access.hpp"

namespace loam::detail {

/// Neighbours in the order that do not conflict.
struct SystemGroup {
    std::vector<System*> systems;
    bool exclusive = false;
};

struct Plan {
    std::array<std::vector<SystemGroup>, stage_count> stages;
    std::vector<System*> order;  ///< All stages, one after another.
    std::vector<std::pair<const System*, const System*>>
        edges;  ///< From each `before` and `after`.

    [[nodiscard]] const std::vector<SystemGroup>& operator[](Stage stage) const {
        return stages.at(static_cast<std::size_t>(stage));
    }
    [[nodiscard]] std::string to_text() const;
    [[nodiscard]] std::string to_graphviz() const;
};

/// `systems` are in the order of adding. Fails for a cycle, or a name that is unknown or used
/// twice.
[[nodiscard]] Result<Plan> make_plan(std::deque<System>& systems);

}  // namespace loam::detail
