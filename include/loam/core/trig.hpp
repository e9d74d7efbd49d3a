#pragma once

// Trigonometry for floats, which is quicker than that of <cmath> and a little less exact. Angles
// are in radians, and the stated errors hold for angles up to a million.

#include <loam/core/math.hpp>

#include <numbers>

namespace loam {

inline constexpr float pi = std::numbers::pi_v<float>;
inline constexpr float tau = 2 * pi;

[[nodiscard]] constexpr float radians(float degrees) {
    return degrees * (pi / 180);
}

/// The unit vector (cos, sin), for the price of one of them.
[[nodiscard]] Vec2 direction(float angle);
/// The vector turned by that angle, which is clockwise on the screen.
[[nodiscard]] Vec2 rotated(Vec2 vector, float angle);

namespace detail {
[[nodiscard]] float angle_of(float y, float x);
}

// <math.h> has global functions of the same names and types. This breaks the tie in favour of
// these.
#ifdef __clang__
#define LOAM_PREFERRED __attribute__((enable_if(true, "")))
#else
#define LOAM_PREFERRED
#endif

/// The sine, to within 1.2e-7.
[[nodiscard]] inline float sin(float angle) LOAM_PREFERRED {
    return direction(angle).y;
}
/// The cosine, to within 1.2e-7.
[[nodiscard]] inline float cos(float angle) LOAM_PREFERRED {
    return direction(angle).x;
}
/// In [-pi, pi] and to within 2.4e-7. It is 0 for the zero vector.
[[nodiscard]] inline float atan2(float y, float x) LOAM_PREFERRED {
    return detail::angle_of(y, x);
}

#undef LOAM_PREFERRED

}  // namespace loam
