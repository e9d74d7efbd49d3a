#pragma once

#include <loam/core/result.hpp>

#include <cstdint>
#include <optional>

namespace loam::tool {

struct PrintFloor {
    std::string project;
    std::optional<int> depth;  ///< The project's first by default.
    std::uint64_t seed = 1;
    bool as_json = false;
};

struct CheckProject {
    std::string project;
};

[[nodiscard]] Result<> perform(const PrintFloor& request);
[[nodiscard]] Result<> perform(const CheckProject& request);

}  // namespace loam::tool
