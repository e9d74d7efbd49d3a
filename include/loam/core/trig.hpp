#pragma once

// Trigonometry that gives the same bits on every machine, which the C library's does not. Use it in
// ticks. Angles are in radians, and results are within 1.2e-7 of the true value (2.4e-7 for atan2)
// for angles up to a million.

#include <loam/core/math.hpp>

#include <numbers>

namespace loam {

inline constexpr float pi = std::numbers::pi_v<float>;
inline constexpr float tau = 2 * pi;

[[nodiscard]] constexpr float radians(float degrees) {
    return degrees * (pi / 180);
}

// libc++ has global functions of the same names and types. This breaks the tie in favour of these.
#if defined(__clang__) && defined(_LIBCPP_VERSION)
#define LOAM_PREFERRED __attribute__((enable_if(true, "")))
#else
#define LOAM_PREFERRED
#endif

[[nodiscard]] float sin(float angle) LOAM_PREFERRED;
[[nodiscard]] float cos(float angle) LOAM_PREFERRED;
/// In [-pi, pi], and 0 for the zero vector.
[[nodiscard]] float atan2(float y, float x) LOAM_PREFERRED;

/// The unit vector (cos, sin), for the price of one of them.
[[nodiscard]] Vec2 direction(float angle);
[[nodiscard]] Vec2 rotated(Vec2 vector, float angle);

}  // namespace loam
