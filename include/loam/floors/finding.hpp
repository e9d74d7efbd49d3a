#pragma once

#include <loam/core/math.hpp>

#include <optional>
#include <string>
#include <vector>

namespace loam {

/// Something wrong with a project, and where to mend it.
struct Finding {
    std::string file;
    int line = 0;  ///< From 1; 0 if it is about the whole file.
    std::string message;
    std::optional<IVec2> cell{};  ///< In the grid of the room that the file holds.

    /// "rooms/crypt.room:12: ..."
    [[nodiscard]] std::string text() const;

    friend bool operator==(const Finding&, const Finding&) = default;
};

using Findings = std::vector<Finding>;

}  // namespace loam
