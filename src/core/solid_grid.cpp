#include <loam/core/solid_grid.hpp>

#include <algorithm>
#include <cmath>

namespace loam {

IVec2 cell_at(Vec2 point) {
    // Outside any grid, yet sums and differences of cells still fit.
    constexpr float far = 0x1p28F;
    const auto floored = [](float value) {
        return static_cast<int>(value < far ? std::floor(std::max(value, -far)) : far);
    };
    return {floored(point.x), floored(point.y)};
}

IVec2 GridFrame::cell_at(Vec2 point) const {
    return loam::cell_at((point - origin) / cell_size);
}

}  // namespace loam
