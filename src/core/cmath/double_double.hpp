#pragma once

// Double-double arithmetic, after Dekker and Knuth: about 106 bits from pairs of doubles. It is for
// finite numbers below 2^996.

namespace loam::cmath {

/// The sum of its parts, of which `high` is the nearest double.
struct DoubleDouble {
    double high = 0;
    double low = 0;
};

constexpr DoubleDouble exact_sum(double a, double b) {
    const double sum = a + b;
    const double from_b = sum - a;
    return {sum, (a - (sum - from_b)) + (b - from_b)};
}

/// Without a fused multiply-add, which browsers lack.
constexpr DoubleDouble exact_product(double a, double b) {
    const auto upper_half = [](double x) {
        const double shifted = x * (0x1p27 + 1);
        return shifted - (shifted - x);
    };
    const double product = a * b;
    const double a1 = upper_half(a);
    const double b1 = upper_half(b);
    const double a2 = a - a1;
    const double b2 = b - b1;
    return {product, a1 * b1 - product + a1 * b2 + a2 * b1 + a2 * b2};
}

constexpr DoubleDouble operator-(DoubleDouble a) {
    return {-a.high, -a.low};
}

constexpr DoubleDouble operator+(DoubleDouble a, DoubleDouble b) {
    const DoubleDouble sum = exact_sum(a.high, b.high);
    return exact_sum(sum.high, sum.low + (a.low + b.low));
}

constexpr DoubleDouble operator-(DoubleDouble a, DoubleDouble b) {
    return a + -b;
}

constexpr DoubleDouble operator*(DoubleDouble a, DoubleDouble b) {
    const DoubleDouble product = exact_product(a.high, b.high);
    return exact_sum(product.high, product.low + (a.high * b.low + a.low * b.high));
}

constexpr DoubleDouble operator/(DoubleDouble a, DoubleDouble b) {
    const double first = a.high / b.high;
    return exact_sum(first, (a - DoubleDouble{first} * b).high / b.high);
}

}  // namespace loam::cmath
