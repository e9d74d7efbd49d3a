// Loam's <cmath>, held against the C library's functions of a long double, which it leaves alone.

#include <loam/core/binary.hpp>
#include <loam/core/format.hpp>
#include <loam/core/random.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <bit>
#include <climits>
#include <cmath>
#include <limits>
#include <numbers>
#include <vector>

namespace loam {
namespace {

/// By how many units in the last place `got` is off. A NaN, an infinity and a zero must be just so.
template <class Real>
double error_of(Real got, long double exact) {
    const auto nearest = static_cast<Real>(exact);
    constexpr double wrong = 1e9;
    if (std::isnan(nearest)) return std::isnan(got) ? 0 : wrong;
    if (std::signbit(got) != std::signbit(nearest) || std::isnan(got)) return wrong;
    if (std::isinf(nearest) || exact == 0) return got == nearest ? 0 : wrong;
    using Limits = std::numeric_limits<Real>;
    const Real unit =
        std::ldexp(Limits::epsilon(), std::ilogb(std::max(std::abs(nearest), Limits::min())));
    return static_cast<double>(std::abs(got - exact) / unit);
}

/// The awkward numbers, then `count` each of any size, of everyday sizes, and close to 1.
template <class Real>
std::vector<Real> arguments(int count) {
    using Limits = std::numeric_limits<Real>;
    std::vector<Real> values{0, 0.5, 1, 2, 3, 10, std::numbers::pi_v<Real>, 0x1p60};
    values.insert(values.end(), {Limits::denorm_min(), Limits::min(), Limits::max(),
                                 Limits::infinity(), Limits::quiet_NaN()});
    Random random(1);
    const auto unit = [&] { return static_cast<Real>(random.bits() >> 11) * Real{0x1p-53}; };
    for (int i = 0; i < count; ++i) {
        values.push_back(
            std::ldexp(unit(), random.integer(Limits::min_exponent, Limits::max_exponent)));
        values.push_back(std::ldexp(unit(), random.integer(-3, 10)));
        values.push_back(1 + std::ldexp(unit() - Real{0.5}, random.integer(-20, 0)));
    }
    for (std::size_t i = values.size(); i-- > 0;) values.push_back(-values[i]);
    return values;
}

template <class Real>
void expect_close(std::string_view name, double most, auto function) {
    if constexpr (requires { function(Real{}); }) {
        for (const Real x : arguments<Real>(3000))
            ASSERT_LE(error_of<Real>(function(x), function(static_cast<long double>(x))), most)
                << format_text("{}({})", name, x);
    } else {
        const std::vector<Real> values = arguments<Real>(40);
        for (const Real a : values)
            for (const Real b : values)
                ASSERT_LE(error_of<Real>(function(a, b), function(static_cast<long double>(a),
                                                                  static_cast<long double>(b))),
                          most)
                    << format_text("{}({}, {})", name, a, b);
    }
}

void expect_close(std::string_view name, double most, auto function) {
    expect_close<double>(name, most, function);
    expect_close<float>(name, 0.51, function);
}

#define EXPECT_UNARY(name, most) expect_close(#name, most, [](auto x) { return std::name(x); })
#define EXPECT_BINARY(name, most)                                                                  \
    expect_close(#name, most, [](auto a, auto b) { return std::name(a, b); })

// MinGW's functions of a long double are too rough to judge these. tests/natural holds them to
// Linux's results instead.
#ifndef _WIN32
TEST(Cmath, CircularFunctionsAreWithinAFewUnitsInTheLastPlace) {
    EXPECT_UNARY(sin, 1.5);
    EXPECT_UNARY(cos, 1.5);
    EXPECT_UNARY(tan, 3);
    EXPECT_UNARY(asin, 3);
    EXPECT_UNARY(acos, 3);
    EXPECT_UNARY(atan, 2);
    EXPECT_BINARY(atan2, 2);
}

TEST(Cmath, TheOtherFunctionsAreWithinAFewUnits) {
    EXPECT_UNARY(sinh, 3);
    EXPECT_UNARY(cosh, 3);
    EXPECT_UNARY(tanh, 3);
    EXPECT_UNARY(asinh, 3);
    EXPECT_UNARY(acosh, 3);
    EXPECT_UNARY(atanh, 3);
    EXPECT_UNARY(erf, 3);
    EXPECT_UNARY(erfc, 6);
    EXPECT_UNARY(tgamma, 4);
    // Beside its zeros below -2, no library keeps the last places.
    expect_close("lgamma", 4, [](auto x) { return std::lgamma(x > -16 && x < -2 ? -x : x); });
    EXPECT_BINARY(hypot, 1.5);
}
#endif

TEST(Cmath, ExponentialsAndLogarithmsAreWithinOneUnit) {
    EXPECT_UNARY(exp, 1);
    EXPECT_UNARY(exp2, 1);
    EXPECT_UNARY(expm1, 1);
    EXPECT_UNARY(log, 1);
    EXPECT_UNARY(log2, 1);
    EXPECT_UNARY(log10, 1);
    EXPECT_UNARY(log1p, 1);
    EXPECT_UNARY(cbrt, 1);
    EXPECT_BINARY(pow, 1);
}

TEST(Cmath, AResultThatIsAWholeNumberIsExact) {
    for (int base = 2; base < 100; ++base) {
        int exponent = 0;
        for (std::int64_t power = 1; power < 1LL << 53; power *= base, ++exponent)
            ASSERT_EQ(std::pow(base, exponent), static_cast<double>(power)) << base;
        ASSERT_EQ(std::pow(static_cast<float>(base), 3.0F), base * base * base);
        ASSERT_EQ(std::cbrt(base * base * base), base);
        ASSERT_EQ(std::log2(std::exp2(base)), base);
    }
    EXPECT_EQ(std::log10(1000.0), 3);
    EXPECT_EQ(std::tgamma(11.0), 3'628'800);
    EXPECT_EQ(std::hypot(3.0, 4.0, 12.0), 13);
    EXPECT_EQ(std::acos(-1.0), std::numbers::pi);
}

// GCC keeps the C library's functions.
#ifdef __clang__
TEST(Cmath, WhatTheStandardLeavesOpenIsSettled) {
    EXPECT_TRUE(std::signbit(std::fmin(0.0F, -0.0F)) && std::signbit(std::fmin(-0.0, 0.0)));
    EXPECT_FALSE(std::signbit(std::fmax(0.0F, -0.0F)) || std::signbit(std::fmax(-0.0, 0.0)));
    EXPECT_EQ(std::fmin(std::nan(""), 2.0), 2);
    EXPECT_EQ(std::fmax(2.0, std::nan("")), 2);
    EXPECT_EQ(std::llround(1e30), LLONG_MAX);
    EXPECT_EQ(std::llrint(-1e30F), LLONG_MIN);
    EXPECT_EQ(std::lround(std::nan("")), 0);
    EXPECT_EQ(std::lround(-2.5F), -3);
    int quotient = 0;
    EXPECT_EQ(std::remquo(-59.0, 2.0, &quotient), 1);
    EXPECT_EQ(quotient, -(30 % 8));
}
#endif

struct Readings {
    int count = -1;  // The bits of a NaN, in what is no float.
    std::array<float, 3> recent{};
    double mean = 0;
};

TEST(Cmath, EveryNaNHashesAsOneValue) {
    const auto hash_with = [](std::uint32_t bits, int count = -1) {
        const auto value = std::bit_cast<float>(bits);
        return hash_value(AnyRef::to(std::vector(2, Readings{count, {1, 2, value}, value})));
    };
    EXPECT_EQ(hash_with(0x7fc00000), hash_with(0xffc00000));
    EXPECT_EQ(hash_with(0x7fc00000), hash_with(0x7fc01234));
    EXPECT_NE(hash_with(0x7fc00000), hash_with(0x7f800000));
    EXPECT_NE(hash_with(0x7fc00000), hash_with(0x7fc00000, -2));
}

TEST(Random, NormalHasItsMeanAndDeviation) {
    constexpr int count = 40'000;
    Random random(3);
    double sum = 0;
    int within_one = 0;
    for (int i = 0; i < count; ++i) {
        const float value = random.normal(10, 2);
        sum += value;
        within_one += std::abs(value - 10) < 2 ? 1 : 0;
    }
    EXPECT_NEAR(sum / count, 10, 0.05);
    EXPECT_NEAR(within_one / double{count}, 0.6827, 0.01);
}

}  // namespace
}  // namespace loam
