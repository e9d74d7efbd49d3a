// The functions of a float compute with doubles and then round, which nearly always gives the
// nearest float. For ordinary arguments, the commonest ones need far fewer digits than the
// functions of a double, and have a short way of their own.

#include "functions.hpp"

#include <numbers>

namespace loam::cmath {
namespace {

/// Adding and then subtracting it rounds to a whole number.
constexpr double rounder = 0x1.8p52;
/// Past this, e^x is 0 or infinite as a float.
constexpr double float_exp_range = 110;

/// To about 33 bits.
double rough_exp(double x) {
    static constexpr auto term = series<10>([](int n) { return 1 / factorial(n); });
    const double twos = x * std::numbers::log2e + rounder - rounder;
    const double r = x - twos * std::numbers::ln2;
    const double square = r * r;
    const double fourth = square * square;
    // By Estrin's scheme, whose pairs do not wait for each other.
    const auto pair = [&](std::size_t n) { return term[n] + term[n + 1] * r; };
    const double sum =
        pair(0) + pair(2) * square + (pair(4) + pair(6) * square + pair(8) * fourth) * fourth;
    return sum * power_of_two(static_cast<int>(twos));
}

/// To about 44 bits, for a positive and finite float.
double rough_log(double x) {
    static constexpr auto terms = series<8>([](int n) { return 2.0 / (2 * n + 1); });
    const int twos =
        static_cast<int>(std::bit_cast<std::uint64_t>(x * std::numbers::sqrt2) >> 52) - 1023;
    const double mantissa = x * power_of_two(-twos);
    const double s = (mantissa - 1) / (mantissa + 1);
    return twos * std::numbers::ln2 + s * polynomial(terms, s * s);
}

/// The sine of `x` plus some quarter turns, for |x| below 2^20.
double rough_sine(double x, int more_quarters) {
    static constexpr auto sine =
        series<6>([](int n) { return alternating(n) / factorial(2 * n + 1); });
    static constexpr auto cosine =
        series<7>([](int n) { return alternating(n) / factorial(2 * n); });
    // So short that its product with `quarters` is exact.
    constexpr double coarse = 0x1.921fb544p0;
    constexpr double fine = (quarter_turn.high - coarse) + quarter_turn.low;
    const double quarters = x * (2 * std::numbers::inv_pi) + rounder - rounder;
    const double r = x - quarters * coarse - quarters * fine;
    const int quadrant = static_cast<int>(quarters) + more_quarters;
    const double size =
        (quadrant & 1) == 0 ? r * polynomial(sine, r * r) : polynomial(cosine, r * r);
    return (quadrant & 2) == 0 ? size : -size;
}

bool is_positive_number(double x) {
    return x > 0 && x < infinity;
}

/// What a function of doubles gives for floats. The specializations are the short ways.
template <auto Function, class... Float>
float of_floats(Float... arguments) {
    return static_cast<float>(Function(arguments...));
}

template <>
float of_floats<loam_exp>(float x) {
    return static_cast<float>(std::abs(x) < float_exp_range ? rough_exp(x) : loam_exp(x));
}

template <>
float of_floats<loam_log>(float x) {
    return static_cast<float>(is_positive_number(x) ? rough_log(x) : loam_log(x));
}

template <>
float of_floats<loam_pow>(float a, float b) {
    if (b != 2 && is_positive_number(a))
        if (const double exponent = b * rough_log(a); std::abs(exponent) < float_exp_range)
            return static_cast<float>(rough_exp(exponent));
    return static_cast<float>(loam_pow(a, b));
}

template <>
float of_floats<loam_sin>(float x) {
    return static_cast<float>(std::abs(x) < 0x1p20F ? rough_sine(x, 0) : loam_sin(x));
}

template <>
float of_floats<loam_cos>(float x) {
    return static_cast<float>(std::abs(x) < 0x1p20F ? rough_sine(x, 1) : loam_cos(x));
}

}  // namespace

extern "C" {

#define LOAM_DEFINE(name)                                                                          \
    float loam_##name##f(float x) noexcept {                                                       \
        return of_floats<loam_##name>(x);                                                          \
    }
LOAM_CMATH_UNARY(LOAM_DEFINE)
#undef LOAM_DEFINE
#define LOAM_DEFINE(name)                                                                          \
    float loam_##name##f(float a, float b) noexcept {                                              \
        return of_floats<loam_##name>(a, b);                                                       \
    }
LOAM_CMATH_BINARY(LOAM_DEFINE)
#undef LOAM_DEFINE

void loam_sincosf(float x, float* sine, float* cosine) noexcept {
    *sine = loam_sinf(x);
    *cosine = loam_cosf(x);
}

float loam_remquof(float x, float y, int* quotient) noexcept {
    return static_cast<float>(loam_remquo(x, y, quotient));
}

}  // extern "C"
}  // namespace loam::cmath
