// The error and gamma functions.

#include "functions.hpp"

#include <numbers>

namespace loam::cmath {
namespace {

/// For |x| below a half.
double small_erf(double x) {
    static constexpr auto terms =
        series<13>([](int n) { return alternating(n) / (factorial(n) * (2 * n + 1)); });
    return x * (2 * std::numbers::inv_sqrtpi * polynomial(terms, x * x));
}

/// For x from a half: the trapezoidal rule on its integral, and a term for the poles that it meets.
double large_erfc(double x) {
    constexpr double step = 7.0 / 16;
    constexpr double last_pole = std::numbers::pi / step;
    if (x > 30) return 0;
    double sum = 0;
    for (int n = 15; n > 0; --n) {
        const double square = n * step * n * step;
        sum += loam_exp(-square) / (square + x * x);
    }
    const double poles = x < last_pole ? 2 / loam_expm1(2 * last_pole * x) : 0;
    return precise_exp(-exact_product(x, x)) * ((2 * x * sum + 1 / x) / last_pole) - poles;
}

/// For a positive x: Stirling's series, at a point far enough out for it.
DoubleDouble stirling(double x) {
    static constexpr std::array terms{1.0 / 12,   -1.0 / 360,      1.0 / 1260, -1.0 / 1680,
                                      1.0 / 1188, -691.0 / 360360, 1.0 / 156};
    constexpr DoubleDouble log_of_root_tau{0x1.d67f1c864beb5p-1, -0x1.65b5a1b7ff5dfp-55};
    const auto log_of = [](DoubleDouble y) {
        return precise_log(y.high) + DoubleDouble{y.low / y.high};
    };
    DoubleDouble far = exact_sum(x, 1);
    DoubleDouble passed{1};
    for (; far.high < 16; far = far + DoubleDouble{1}) passed = passed * far;
    return (far - DoubleDouble{0.5}) * log_of(far) - far + log_of_root_tau +
           DoubleDouble{polynomial(terms, 1 / (far.high * far.high)) / far.high} - log_of(passed) -
           precise_log(x);
}

/// Riemann's zeta function less 1, by the Euler-Maclaurin formula.
constexpr double zeta_less_one(int k) {
    constexpr int cut = 64;
    const auto term = [k](double n) {
        double power = 1;
        for (int i = 0; i < k; ++i) power *= n;
        return 1 / power;
    };
    const double second = k * (k + 1.0) * (k + 2) / (cut * cut * cut);
    const double third = second * (k + 3) * (k + 4) / (cut * cut);
    double sum =
        term(cut) * (cut / (k - 1.0) + 0.5 + k / (12.0 * cut) - second / 720 + third / 30240);
    for (int n = cut - 1; n > 1; --n) sum += term(n);
    return sum;
}

/// log gamma(2 + z) for |z| up to a quarter, where Stirling's terms cancel to almost nothing.
double log_gamma_near_two(double z) {
    static constexpr auto terms =
        series<18>([](int n) { return alternating(n) * zeta_less_one(n + 2) / (n + 2); });
    return z * (1 - std::numbers::egamma + z * polynomial(terms, z));
}

/// sin(pi x), which stays accurate beside its zeros.
double sine_of_half_turns(double x) {
    const double nearest = std::round(x);
    const double sine = loam_sin(std::numbers::pi * (x - nearest));
    return std::fmod(nearest, 2) == 0 ? sine : -sine;
}

bool is_pole_of_gamma(double x) {
    return x <= 0 && x == std::trunc(x);
}

/// log |gamma(x)| away from the poles, by Euler's reflection for a negative x.
DoubleDouble log_gamma(double x) {
    if (x > -0x1p-60) return stirling(std::abs(x));
    return -precise_log(std::abs(sine_of_half_turns(x) / std::numbers::pi)) - precise_log(-x) -
           stirling(-x);
}

}  // namespace

extern "C" {

double loam_erf(double x) noexcept {
    return std::abs(x) < 0.5 ? small_erf(x) : std::copysign(1 - large_erfc(std::abs(x)), x);
}

double loam_erfc(double x) noexcept {
    if (std::abs(x) < 0.5) return 1 - small_erf(x);
    return x > 0 ? large_erfc(x) : 2 - large_erfc(-x);
}

double loam_tgamma(double x) noexcept {
    if (x == 0) return std::copysign(infinity, x);
    if (std::isnan(x) || is_pole_of_gamma(x)) return not_a_number;
    if (x > 172) return infinity;
    return std::copysign(precise_exp(log_gamma(x)), x > 0 ? 1 : sine_of_half_turns(x));
}

double loam_lgamma(double x) noexcept {
    if (std::isnan(x)) return x;
    if (is_pole_of_gamma(x)) return infinity;
    if (x > 0x1p60) return x * (loam_log(x) - 1);
    if (std::abs(x - 2) <= 0.25) return log_gamma_near_two(x - 2);
    if (std::abs(x - 1) <= 0.25) return log_gamma_near_two(x - 1) - loam_log(x);
    return log_gamma(x).high;
}

}  // extern "C"
}  // namespace loam::cmath
