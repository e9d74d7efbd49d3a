// Simple functions in which the C standard leaves libraries a choice.

#include "functions.hpp"

namespace loam::cmath {
namespace {

/// Like a cast under Loam's flags: the nearest value that fits, and 0 for a NaN.
template <class Integer>
Integer saturated(double whole) {
    using Limits = std::numeric_limits<Integer>;
    constexpr auto lowest = static_cast<double>(Limits::min());
    if (std::isnan(whole)) return 0;
    if (whole <= lowest) return Limits::min();
    return whole >= -lowest ? Limits::max() : static_cast<Integer>(whole);
}

}  // namespace

extern "C" {

// Of two zeros, the negative one is the smaller.
double loam_fmin(double a, double b) noexcept {
    return std::isnan(b) || a < b || (a == b && std::signbit(a)) ? a : b;
}

double loam_fmax(double a, double b) noexcept {
    return -loam_fmin(-a, -b);
}

double loam_hypot(double a, double b) noexcept {
    if (std::isinf(a) || std::isinf(b)) return infinity;
    // So that no square leaves the range of a double.
    const double size = std::abs(a) + std::abs(b);
    const double scale = size > 0x1p500 ? 0x1p-600 : size < 0x1p-500 ? 0x1p600 : 1;
    a *= scale;
    b *= scale;
    return std::sqrt(a * a + b * b) / scale;
}

// It gives the three lowest bits of the quotient, which is as many as the standard asks for.
double loam_remquo(double x, double y, int* quotient) noexcept {
    const double divisor = std::abs(y);
    const double within_eight = std::fmod(std::abs(x), 8 * divisor);
    const double times = within_eight / divisor - std::remainder(within_eight, divisor) / divisor;
    const int bits = saturated<int>(std::round(times)) % 8;
    *quotient = std::signbit(x) == std::signbit(y) ? bits : -bits;
    return std::remainder(x, y);
}

#define LOAM_DEFINE(Integer, name, rounded)                                                        \
    Integer loam_##name(double x) noexcept {                                                       \
        return saturated<Integer>(rounded(x));                                                     \
    }                                                                                              \
    Integer loam_##name##f(float x) noexcept {                                                     \
        return saturated<Integer>(rounded(x));                                                     \
    }
LOAM_DEFINE(long, lround, std::round)
LOAM_DEFINE(long long, llround, std::round)
LOAM_DEFINE(long, lrint, std::rint)
LOAM_DEFINE(long long, llrint, std::rint)
#undef LOAM_DEFINE

}  // extern "C"
}  // namespace loam::cmath
