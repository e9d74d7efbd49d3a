#pragma once

#include <loam/core/random.hpp>
#include <loam/sand/sand.hpp>

namespace loam::test {

/// Any cells of the built-in materials.
inline Sand noise(IVec2 size, std::uint64_t seed = 1) {
    Sand sand({.size = size});
    Random random(seed);
    const auto up_to = [&](int most) { return static_cast<std::uint8_t>(random.integer(0, most)); };
    for (int index = 0; index < size.x * size.y; ++index)
        sand.set({index % size.x, index / size.x},
                 {MaterialId{up_to(16)}, up_to(255), up_to(255), up_to(127)});
    return sand;
}

}  // namespace loam::test
