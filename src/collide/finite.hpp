#pragma once

#include <loam/core/math.hpp>

#include <cmath>

namespace loam {

[[nodiscard]] inline bool is_finite(Vec2 vector) {
    return std::isfinite(vector.x) && std::isfinite(vector.y);
}

}  // namespace loam
