#pragma once

// Loam's <cmath>, under the names that portable_cmath.h gives to the linker. It computes with
// operations that IEEE 754 defines to the bit, and with nothing else. It does not set errno.

#include "double_double.hpp"

#include <loam/core/detail/portable_cmath.h>

#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>

extern "C" {
#define LOAM_DECLARE(name) double loam_##name(double x) noexcept;
LOAM_CMATH_UNARY(LOAM_DECLARE)
#undef LOAM_DECLARE
#define LOAM_DECLARE(name) double loam_##name(double a, double b) noexcept;
LOAM_CMATH_BINARY(LOAM_DECLARE)
#undef LOAM_DECLARE
void loam_sincos(double x, double* sine, double* cosine) noexcept;
double loam_remquo(double x, double y, int* quotient) noexcept;
}

namespace loam::cmath {

inline constexpr double infinity = std::numeric_limits<double>::infinity();
inline constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

inline constexpr DoubleDouble half_turn{0x1.921fb54442d18p+1, 0x1.1a62633145c07p-53};
inline constexpr DoubleDouble quarter_turn{half_turn.high / 2, half_turn.low / 2};
inline constexpr DoubleDouble log_of_two{0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};

/// The natural logarithm of a positive, finite number, to about 64 bits.
[[nodiscard]] DoubleDouble precise_log(double x);
/// It is exact wherever a double can hold the result, so that 3 to the power of 3 is 27.
[[nodiscard]] double precise_exp(DoubleDouble x);

/// The coefficients `term(0)` to `term(Count - 1)` of a power series.
template <std::size_t Count>
consteval std::array<double, Count> series(auto term) {
    std::array<double, Count> coefficients{};
    for (std::size_t n = 0; n < Count; ++n) coefficients[n] = term(static_cast<int>(n));
    return coefficients;
}

/// Sums a power series at `x`, by Horner's rule.
template <std::size_t Count>
constexpr double polynomial(const std::array<double, Count>& coefficients, double x) {
    double sum = coefficients.back();
    for (std::size_t n = Count - 1; n-- > 0;) sum = sum * x + coefficients[n];
    return sum;
}

/// For an exponent from -1022 to 1023.
constexpr double power_of_two(int exponent) {
    return std::bit_cast<double>(static_cast<std::uint64_t>(exponent + 1023) << 52);
}

constexpr double factorial(int n) {
    double product = 1;
    for (; n > 1; --n) product *= n;
    return product;
}

/// 1 for an even `n`, and -1 for an odd one.
constexpr double alternating(int n) {
    return n % 2 == 0 ? 1 : -1;
}

}  // namespace loam::cmath
