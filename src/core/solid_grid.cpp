#include <loam/core/solid_grid.hpp>

#include <algorithm>
#include <cmath>

namespace loam {

IVec2 floor_to_cell(Vec2 point) {
    constexpr float far = 0x1p29F;
    const auto floored = [](float value) {
        return static_cast<int>(value < far ? std::floor(std::max(value, -far)) : far);
    };
    return {floored(point.x), floored(point.y)};
}

IVec2 GridFrame::cell_at(Vec2 point) const {
    return floor_to_cell((point - origin) / cell_size);
}

}  // namespace loam
