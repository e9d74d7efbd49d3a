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

}  // namespace

extern "C" {

float loam_expf(float x) noexcept {
    return static_cast<float>(std::abs(x) < float_exp_range ? rough_exp(x) : loam_exp(x));
}

float loam_logf(float x) noexcept {
    return static_cast<float>(is_positive_number(x) ? rough_log(x) : loam_log(x));
}

float loam_powf(float a, float b) noexcept {
    if (b != 2 && is_positive_number(a))
        if (const double exponent = b * rough_log(a); std::abs(exponent) < float_exp_range)
            return static_cast<float>(rough_exp(exponent));
    return static_cast<float>(loam_pow(a, b));
}

float loam_sinf(float x) noexcept {
    return static_cast<float>(std::abs(x) < 0x1p20F ? rough_sine(x, 0) : loam_sin(x));
}

float loam_cosf(float x) noexcept {
    return static_cast<float>(std::abs(x) < 0x1p20F ? rough_sine(x, 1) : loam_cos(x));
}

void loam_sincosf(float x, float* sine, float* cosine) noexcept {
    *sine = loam_sinf(x);
    *cosine = loam_cosf(x);
}

float loam_remquof(float x, float y, int* quotient) noexcept {
    return static_cast<float>(loam_remquo(x, y, quotient));
}

// clang-format off
#define LOAM_UNARY(name) \
    float loam_##name##f(float x) noexcept { return static_cast<float>(loam_##name(x)); }
#define LOAM_BINARY(name) \
    float loam_##name##f(float a, float b) noexcept { return static_cast<float>(loam_##name(a, b)); }
LOAM_UNARY(tan) LOAM_UNARY(asin) LOAM_UNARY(acos) LOAM_UNARY(atan)
LOAM_UNARY(sinh) LOAM_UNARY(cosh) LOAM_UNARY(tanh) LOAM_UNARY(asinh) LOAM_UNARY(acosh) LOAM_UNARY(atanh)
LOAM_UNARY(exp2) LOAM_UNARY(exp10) LOAM_UNARY(expm1) LOAM_UNARY(log2) LOAM_UNARY(log10) LOAM_UNARY(log1p)
LOAM_UNARY(cbrt) LOAM_UNARY(erf) LOAM_UNARY(erfc) LOAM_UNARY(tgamma) LOAM_UNARY(lgamma)
LOAM_BINARY(atan2) LOAM_BINARY(hypot) LOAM_BINARY(fmin) LOAM_BINARY(fmax)
#undef LOAM_UNARY
#undef LOAM_BINARY
// clang-format on

}  // extern "C"
}  // namespace loam::cmath
