#pragma once

#include "manifold.hpp"

#include <optional>

namespace loam::physics {

/// A steady move and turn, from time 0 to 1.
struct Passage {
    Isometry start{};
    Vec2 pivot{};  ///< What it turns about, in the shape's own coordinates.
    Vec2 shift{};  ///< Of the pivot.
    float turn = 0;

    [[nodiscard]] Isometry at(float time) const;
};

struct Impact {
    float time = 0;
    Manifold manifold{};  ///< At that time.
};

/// When the two first come within `tolerance` of being `target` apart. It is 0 if they start so.
[[nodiscard]] std::optional<Impact> time_of_impact(const Convex& first, const Passage& first_way,
                                                   const Convex& second, const Passage& second_way,
                                                   float target, float tolerance);

}  // namespace loam::physics
