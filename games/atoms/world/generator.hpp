#pragma once

#include "game/layout.hpp"

#include <loam/sand/sand.hpp>

namespace atoms {

/// The way through a generated world, as a resource.
struct Route {
    static constexpr int spacing = 8;

    /// Points on its floor, `spacing` columns apart, from the start to the exit. It is never too
    /// steep to walk down, and whatever bars it can be dug.
    std::vector<loam::IVec2> points;
};

inline constexpr loam::IVec2 smallest_world{1024, 640};

/// Fills `sand`, which is all air and at least `smallest_world`, with a world that is at rest.
/// It returns the route and all that belongs to the set pieces.
[[nodiscard]] Layout generate_world(loam::Sand& sand, std::uint64_t seed);

}  // namespace atoms
