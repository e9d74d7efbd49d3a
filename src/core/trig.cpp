// Taylor series in double precision, on arguments reduced until a few terms are exact to a float.
// They use only operations that IEEE 754 defines to the bit.

#include <loam/core/trig.hpp>

#include <cmath>
#include <limits>

namespace loam {
namespace {

constexpr double exact_pi = std::numbers::pi;

// For |x| <= pi / 4.
double small_sin(double x) {
    const double s = x * x;
    return x * (1 + s * (-1.0 / 6 + s * (1.0 / 120 + s * (-1.0 / 5040 + s * (1.0 / 362880)))));
}

double small_cos(double x) {
    const double s = x * x;
    const double tail = -1.0 / 720 + s * (1.0 / 40320 + s * (-1.0 / 3628800));
    return 1 + s * (-1.0 / 2 + s * (1.0 / 24 + s * tail));
}

// For |x| <= tan(pi / 8).
double small_atan(double x) {
    double sum = 0;
    for (int odd = 19; odd >= 1; odd -= 2) sum = 1.0 / odd - x * x * sum;
    return x * sum;
}

// For 0 <= x <= 1.
double unit_atan(double x) {
    constexpr double tan_of_eighth = std::numbers::sqrt2 - 1;
    return x <= tan_of_eighth ? small_atan(x) : exact_pi / 4 + small_atan((x - 1) / (x + 1));
}

}  // namespace

Vec2 direction(float angle) {
    if (!std::isfinite(angle)) return Vec2{std::numeric_limits<float>::quiet_NaN()};

    // fmod is exact but slow, so it is kept for angles whose quarter turns overflow an int.
    const double x = std::abs(angle) < 1e9F ? angle : std::fmod(double{angle}, 2 * exact_pi);
    const int quarters = static_cast<int>(x * (2 / exact_pi) + (x < 0 ? -0.5 : 0.5));
    const double rest = x - quarters * (exact_pi / 2);
    const auto sine = static_cast<float>(small_sin(rest));
    const auto cosine = static_cast<float>(small_cos(rest));
    switch (quarters & 3) {
    case 0: return {cosine, sine};
    case 1: return {-sine, cosine};
    case 2: return {-cosine, -sine};
    default: return {sine, -cosine};
    }
}

float detail::angle_of(float y, float x) {
    if (x == 0 && y == 0) return 0;
    const double rise = std::abs(y);
    const double run = std::abs(x);
    double angle = exact_pi / 4;
    if (rise != run)
        angle = rise < run ? unit_atan(rise / run) : exact_pi / 2 - unit_atan(run / rise);
    if (x < 0) angle = exact_pi - angle;
    return static_cast<float>(y < 0 ? -angle : angle);
}

Vec2 rotated(Vec2 vector, float angle) {
    const Vec2 turn = direction(angle);
    return {vector.x * turn.x - vector.y * turn.y, vector.x * turn.y + vector.y * turn.x};
}

}  // namespace loam
