#pragma once

// Games and files use straight alpha. On the GPU colour is multiplied by alpha, because only then
// do filtering and blending give the right result.

#include <loam/core/color.hpp>

#include <algorithm>
#include <array>

namespace loam::detail {

[[nodiscard]] inline Color premultiplied(Color color) {
    const auto scaled = [&](int channel) {
        return static_cast<std::uint8_t>((channel * color.a + 127) / 255);
    };
    return {scaled(color.r), scaled(color.g), scaled(color.b), color.a};
}

[[nodiscard]] inline Color straightened(Color color) {
    if (color.a == 0) return colors::transparent;
    const auto scaled = [&](int channel) {
        return static_cast<std::uint8_t>(std::min(255, (channel * 255 + color.a / 2) / color.a));
    };
    return {scaled(color.r), scaled(color.g), scaled(color.b), color.a};
}

/// Premultiplied, from 0 to 1.
[[nodiscard]] inline std::array<float, 4> to_gpu(Color color) {
    const auto unit = [](std::uint8_t channel) { return static_cast<float>(channel) / 255; };
    const float alpha = unit(color.a);
    return {unit(color.r) * alpha, unit(color.g) * alpha, unit(color.b) * alpha, alpha};
}

}  // namespace loam::detail
