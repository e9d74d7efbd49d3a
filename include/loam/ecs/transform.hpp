#pragma once

#include <loam/core/detail/compile_error.hpp>
#include <loam/core/math.hpp>

#include <concepts>
#include <cstdint>
#include <string>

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

namespace detail {
template <class Place>
auto reject_distance_of_transform() {
    compile_error([] {
        return std::string("distance takes two Vec2, and this is a Transform. Pass its .position.");
    });
    return 0.0F;
}
}  // namespace detail

/// These only turn a forgotten `.position` into a short error. A game's own overload wins over
/// them.
template <std::same_as<Transform> Place>
auto distance(const Place& /*from*/, const Place& /*to*/) {
    return detail::reject_distance_of_transform<Place>();
}
template <std::same_as<Transform> Place>
auto distance(const Place& /*from*/, Vec2 /*to*/) {
    return detail::reject_distance_of_transform<Place>();
}
template <std::same_as<Transform> Place>
auto distance(Vec2 /*from*/, const Place& /*to*/) {
    return detail::reject_distance_of_transform<Place>();
}

}  // namespace loam
