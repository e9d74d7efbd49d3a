#pragma once

#include <loam/sand/sand_tools.hpp>

#include <cmath>

namespace loam::detail {

/// Takes from the cell's health what that strength does. Returns whether it is air now.
inline bool wear(Sand& sand, IVec2 cell, float strength) {
    SandCell worn = sand.at(cell);
    const int resistance = hardness(sand.materials()[worn.material]);
    if (resistance == 0 || !(strength > 0) || worn.material == materials::wall) return false;
    const float loss = std::ceil(255 * strength / static_cast<float>(resistance));
    const bool is_gone = loss >= static_cast<float>(worn.health);
    if (!is_gone) worn.health -= static_cast<std::uint8_t>(loss);
    sand.set(cell, is_gone ? sand.fresh(materials::air, cell) : worn);
    return is_gone;
}

}  // namespace loam::detail
