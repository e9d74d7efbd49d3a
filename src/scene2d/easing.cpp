#include <loam/core/trig.hpp>
#include <loam/gfx/easing.hpp>

#include <cmath>

namespace loam {
namespace {

// Ease lists three sides for each of these, in this order.
enum class Curve { quad, cubic, quart, quint, sine, expo, circ, back, elastic, bounce };
enum class Side { in, out, in_out };

/// 2^(10 t), moved to run from 0 to 1. It is a series, since the C library's exp2 is not portable.
float exponential(float time) {
    const double exponent = 10.0 * time;
    const int whole = static_cast<int>(exponent);
    const double rest = (exponent - whole) * std::numbers::ln2;
    double series = 1;
    for (int term = 9; term > 0; --term) series = 1 + series * rest / term;
    return static_cast<float>((series * (1 << whole) - 1) / 1023);
}

/// The height of a ball that is dropped from 1 and keeps half its speed in each of three bounces.
float bouncing_height(float time) {
    float from_peak = time * 2.75F;  // The fall takes 1, and the bounces 1, 1/2 and 1/4.
    float speed = 1;
    while (from_peak > speed && speed > 0.125F) {
        from_peak -= 1.5F * speed;
        speed /= 2;
    }
    return speed * speed - from_peak * from_peak;
}

float eased_in(Curve curve, float time) {
    constexpr float pull = 1.70158F;  // It overshoots by a tenth.
    constexpr float period = 0.3F;
    const float square = time * time;
    switch (curve) {
    case Curve::quad: return square;
    case Curve::cubic: return square * time;
    case Curve::quart: return square * square;
    case Curve::quint: return square * square * time;
    case Curve::sine: return 1 - cos(time * (pi / 2));
    case Curve::expo: return exponential(time);
    case Curve::circ: return 1 - std::sqrt(1 - square);
    case Curve::back: return square * (time + pull * (time - 1));
    case Curve::elastic: return exponential(time) * cos((1 - time) * (tau / period));
    case Curve::bounce: return bouncing_height(1 - time);
    }
    return time;
}

}  // namespace

float eased(Ease ease, float time) {
    if (!(time > 0)) return 0;
    if (time >= 1) return 1;
    if (ease == Ease::linear) return time;

    const int number = static_cast<int>(ease) - 1;
    const auto curve = static_cast<Curve>(number / 3);
    const auto side = static_cast<Side>(number % 3);
    if (side == Side::in) return eased_in(curve, time);
    if (side == Side::out) return 1 - eased_in(curve, 1 - time);
    return time < 0.5F ? eased_in(curve, 2 * time) / 2 : 1 - eased_in(curve, 2 - 2 * time) / 2;
}

}  // namespace loam
