// Exponentials, logarithms and powers, and the hyperbolic functions that follow from them.

#include "functions.hpp"

#include <numbers>

namespace loam::cmath {
namespace {

constexpr DoubleDouble one_third{0x1.5555555555555p-2, 0x1.5555555555555p-56};
/// Past this, e^x is 0 or infinite.
constexpr double exp_range = 750;

/// e^x as 2^twos * (1 + rest).
struct Exponential {
    int twos = 0;
    DoubleDouble rest;
};

Exponential split_exp(DoubleDouble x) {
    static constexpr auto terms = series<13>([](int n) { return 1 / factorial(n + 2); });
    // So short that its product with `twos` is exact.
    constexpr double coarse = 0x1.62e42feep-1;
    constexpr double fine = (log_of_two.high - coarse) + log_of_two.low;
    const int twos = static_cast<int>(x.high * std::numbers::log2e + std::copysign(0.5, x.high));
    const auto [r, error] = exact_sum(x.high - twos * coarse, x.low - twos * fine);
    return {twos, exact_sum(r, error * (1 + r) + r * r * polynomial(terms, r))};
}

/// The logarithm times `factor`, for any `x`.
double scaled_log(double x, DoubleDouble factor) {
    if (x > 0 && x < infinity) return (precise_log(x) * factor).high;
    return x == 0 ? -infinity : x > 0 ? infinity : not_a_number;
}

/// e^x / 2, which is finite for a little longer than e^x.
double half_exp(double x) {
    return x < exp_range ? precise_exp(DoubleDouble{x} - log_of_two) : x * infinity;
}

/// For a base that is not negative, and no NaN.
double positive_power(double base, double exponent) {
    if (base == 1) return 1;
    if (base == 0 || base == infinity || std::abs(exponent) > 0x1p70)
        return (base > 1) == (exponent > 0) ? infinity : 0;
    return precise_exp(precise_log(base) * DoubleDouble{exponent});
}

}  // namespace

double precise_exp(DoubleDouble x) {
    if (std::isnan(x.high)) return x.high;
    if (std::abs(x.high) > exp_range) return x.high > 0 ? infinity : 0;
    const auto [twos, rest] = split_exp(x);
    // In two steps, since 2^twos itself may not fit.
    return (DoubleDouble{1} + rest).high * power_of_two(twos / 2) * power_of_two(twos - twos / 2);
}

DoubleDouble precise_log(double x) {
    static constexpr auto terms = series<11>([](int n) { return 1.0 / (2 * n + 5); });
    int twos = 0;
    double mantissa = std::frexp(x, &twos);
    if (mantissa < std::numbers::sqrt2 / 2) {
        mantissa *= 2;
        --twos;
    }
    // log m = 2 (s + s^3 / 3 + s^5 / 5 + ...)
    const DoubleDouble s = DoubleDouble{mantissa - 1} / exact_sum(mantissa, 1);
    const DoubleDouble square = s * s;
    const DoubleDouble half =
        s + s * square * (one_third + DoubleDouble{square.high * polynomial(terms, square.high)});
    return DoubleDouble{2 * half.high, 2 * half.low} +
           log_of_two * DoubleDouble{static_cast<double>(twos)};
}

extern "C" {

double loam_exp(double x) noexcept {
    return precise_exp({x});
}

double loam_exp2(double x) noexcept {
    return std::abs(x) < 2 * exp_range ? precise_exp(DoubleDouble{x} * log_of_two) : loam_exp(x);
}

double loam_exp10(double x) noexcept {
    return loam_pow(10, x);
}

double loam_expm1(double x) noexcept {
    if (std::abs(x) < 0x1p-54) return x;
    if (std::abs(x) > 40 || std::isnan(x)) return loam_exp(x) - 1;
    const auto [twos, rest] = split_exp({x});
    const double scale = power_of_two(twos);
    return (exact_sum(scale, -1) + DoubleDouble{rest.high * scale, rest.low * scale}).high;
}

double loam_log(double x) noexcept {
    return scaled_log(x, {1});
}

double loam_log2(double x) noexcept {
    return scaled_log(x, {0x1.71547652b82fep+0, 0x1.777d0ffda0d24p-56});
}

double loam_log10(double x) noexcept {
    return scaled_log(x, {0x1.bcb7b1526e50ep-2, 0x1.95355baaafad3p-57});
}

double loam_log1p(double x) noexcept {
    if (std::abs(x) < 0x1p-54) return x;
    if (x <= -1 || !std::isfinite(x)) return loam_log(1 + x);
    const auto [sum, error] = exact_sum(1, x);
    return (precise_log(sum) + DoubleDouble{error / sum}).high;
}

double loam_pow(double a, double b) noexcept {
    if (b == 2) return a * a;  // By far the commonest.
    if (a == 1 || b == 0) return 1;
    if (std::isnan(a) || std::isnan(b)) return not_a_number;
    const double size = positive_power(std::abs(a), b);
    if (!std::signbit(a)) return size;
    if (b != std::trunc(b)) return a == 0 || a == -infinity ? size : not_a_number;
    const bool odd = b / 2 != std::trunc(b / 2);
    return odd ? -size : size;
}

double loam_cbrt(double x) noexcept {
    if (x == 0 || !std::isfinite(x)) return x;
    return std::copysign(precise_exp(precise_log(std::abs(x)) * one_third), x);
}

double loam_sinh(double x) noexcept {
    const double size = std::abs(x);
    if (size > 20) return std::copysign(half_exp(size), x);
    const double grown = loam_expm1(size);
    return std::copysign((grown + grown / (grown + 1)) / 2, x);
}

double loam_cosh(double x) noexcept {
    const double half = half_exp(std::abs(x));
    return half + 0.25 / half;
}

double loam_tanh(double x) noexcept {
    if (std::abs(x) > 20) return std::copysign(1.0, x);
    const double grown = loam_expm1(2 * std::abs(x));
    return std::copysign(grown / (grown + 2), x);
}

double loam_asinh(double x) noexcept {
    const double size = std::abs(x);
    return std::copysign(size > 0x1p28 ? loam_log(size) + log_of_two.high
                                       : loam_log1p(size + x * x / (1 + std::sqrt(1 + x * x))),
                         x);
}

double loam_acosh(double x) noexcept {
    if (x < 1) return not_a_number;
    if (x > 0x1p28) return loam_log(x) + log_of_two.high;
    const double excess = x - 1;
    return loam_log1p(excess + std::sqrt(excess * (excess + 2)));
}

double loam_atanh(double x) noexcept {
    const double size = std::abs(x);
    if (size > 1) return not_a_number;
    return std::copysign(loam_log1p(2 * size / (1 - size)) / 2, x);
}

}  // extern "C"
}  // namespace loam::cmath
