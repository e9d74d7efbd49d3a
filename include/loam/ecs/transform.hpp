#pragma once

#include <loam/core/math.hpp>

#include <cstdint>

namespace loam {

/// Where an entity is in the world.
struct Transform {
    Vec2 position{};
    float rotation = 0;  ///< Radians, clockwise.
    Vec2 scale{1, 1};
    /// Drawing blends the last two ticks, except across a change of this count.
    std::uint32_t teleports = 0;

    /// Moves there without being seen on the way.
    void teleport(Vec2 destination) {
        position = destination;
        ++teleports;
    }

    friend bool operator==(const Transform&, const Transform&) = default;
};

}  // namespace loam
