// The trigonometric functions and their inverses.

#include "functions.hpp"

#include <bit>
#include <cstdint>

namespace loam::cmath {
namespace {

/// The binary digits of 2 / pi, from 64 places before the point.
constexpr std::array<std::uint64_t, 20> two_over_pi{0,
                                                    0xa2f9836e4e441529,
                                                    0xfc2757d1f534ddc0,
                                                    0xdb6295993c439041,
                                                    0xfe5163abdebbc561,
                                                    0xb7246e3a424dd2e0,
                                                    0x06492eea09d1921c,
                                                    0xfe1deb1cb129a73e,
                                                    0xe88235f52ebb4484,
                                                    0xe99c7026b45f7e41,
                                                    0x3991d639835339f4,
                                                    0x9c845f8bbdf9283b,
                                                    0x1ff897ffde05980f,
                                                    0xef2f118b5a0a6d1f,
                                                    0x6d367ecf27cb09b7,
                                                    0x4f463f669e5fea2d,
                                                    0x7527bac7ebe5f17b,
                                                    0x3d0739f78a5292ea,
                                                    0x6bfb5fb11f8d5d08,
                                                    0x56033046fc7b6bab};

/// An angle as whole quarter turns, from 0 to 3, and a rest of at most an eighth of a turn.
struct ReducedAngle {
    unsigned quarters = 0;
    DoubleDouble rest;
};

/// Payne and Hanek's reduction of a positive, finite angle. Of the digits of 2 / pi, it multiplies
/// by those that give neither whole turns nor too little to matter.
ReducedAngle reduce(double angle) {
    if (angle <= quarter_turn.high / 2) return {0, {angle}};
    const auto bits = std::bit_cast<std::uint64_t>(angle);
    const __uint128_t mantissa = (bits & ((1ULL << 52) - 1)) | 1ULL << 52;
    const auto first = static_cast<std::size_t>(bits >> 52) - 1075 + 62;
    const auto digits = [&](std::size_t word) {
        const std::size_t at = first / 64 + word;
        const __uint128_t pair = __uint128_t{two_over_pi[at]} << 64 | two_over_pi[at + 1];
        return static_cast<std::uint64_t>(pair >> (64 - first % 64));
    };
    // In 2^128ths of a turn.
    const __uint128_t turn =
        (mantissa * digits(0) << 64) + mantissa * digits(1) + (mantissa * digits(2) >> 64);
    const auto past_quarter = static_cast<__int128_t>(turn << 2);
    const auto piece = [&](int shift) {
        return static_cast<double>(static_cast<std::int64_t>(past_quarter >> shift) &
                                   ((1LL << 43) - 1));
    };
    const auto top = static_cast<double>(static_cast<std::int64_t>(past_quarter >> 86));
    const DoubleDouble share =
        exact_sum(top * 0x1p-42, piece(43) * 0x1p-85) + DoubleDouble{piece(0) * 0x1p-128};
    return {static_cast<unsigned>((turn + (__uint128_t{1} << 125)) >> 126), share * quarter_turn};
}

double sine_of(const ReducedAngle& angle) {
    static constexpr auto sine =
        series<8>([](int n) { return -alternating(n) / factorial(2 * n + 3); });
    static constexpr auto cosine =
        series<8>([](int n) { return alternating(n) / factorial(2 * n + 4); });
    const auto [x, error] = angle.rest;
    const double square = x * x;
    const double size =
        angle.quarters % 2 == 0
            ? x + (error * (1 - square / 2) + x * square * polynomial(sine, square))
            : 1 - (square / 2 - (square * square * polynomial(cosine, square) - x * error));
    return angle.quarters % 4 < 2 ? size : -size;
}

double cosine_of(const ReducedAngle& angle) {
    return sine_of({angle.quarters + 1, angle.rest});
}

/// The angle of a slope from 0 to 1.
DoubleDouble angle_of_slope(double slope) {
    static constexpr auto terms = series<21>([](int n) { return -alternating(n) / (2 * n + 3); });
    const auto gentle = [](double x) { return exact_sum(x, x * x * x * polynomial(terms, x * x)); };
    if (slope < 0.42) return gentle(slope);
    return DoubleDouble{quarter_turn.high / 2, quarter_turn.low / 2} +
           gentle((slope - 1) / (slope + 1));
}

}  // namespace

extern "C" {

double loam_sin(double x) noexcept {
    if (!std::isfinite(x)) return not_a_number;
    return std::copysign(1.0, x) * sine_of(reduce(std::abs(x)));
}

double loam_cos(double x) noexcept {
    return std::isfinite(x) ? cosine_of(reduce(std::abs(x))) : not_a_number;
}

void loam_sincos(double x, double* sine, double* cosine) noexcept {
    *sine = loam_sin(x);
    *cosine = loam_cos(x);
}

double loam_tan(double x) noexcept {
    if (!std::isfinite(x)) return not_a_number;
    const ReducedAngle angle = reduce(std::abs(x));
    return std::copysign(1.0, x) * sine_of(angle) / cosine_of(angle);
}

double loam_atan2(double a, double b) noexcept {
    if (std::isnan(a) || std::isnan(b)) return not_a_number;
    const double rise = std::abs(a);
    const double run = std::abs(b);
    // Two zeros or two infinities have no quotient.
    DoubleDouble angle = rise == run  ? angle_of_slope(rise == 0 ? 0 : 1)
                         : rise < run ? angle_of_slope(rise / run)
                                      : quarter_turn - angle_of_slope(run / rise);
    if (std::signbit(b)) angle = half_turn - angle;
    return std::copysign(angle.high, a);
}

double loam_atan(double x) noexcept {
    return loam_atan2(x, 1);
}

double loam_asin(double x) noexcept {
    return loam_atan2(x, std::sqrt((1 - x) * (1 + x)));
}

double loam_acos(double x) noexcept {
    return loam_atan2(std::sqrt((1 - x) * (1 + x)), x);
}

}  // extern "C"
}  // namespace loam::cmath
