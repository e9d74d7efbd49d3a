#pragma once

#include <cstdint>

namespace loam {

/// How a change is spread over its time: `in` starts gently, `out` ends gently, and `in_out` does
/// both. `back` and `elastic` overshoot.
enum class Ease : std::uint8_t {
    // clang-format off
    linear,
    in_quad,    out_quad,    in_out_quad,
    in_cubic,   out_cubic,   in_out_cubic,
    in_quart,   out_quart,   in_out_quart,
    in_quint,   out_quint,   in_out_quint,
    in_sine,    out_sine,    in_out_sine,
    in_expo,    out_expo,    in_out_expo,
    in_circ,    out_circ,    in_out_circ,
    in_back,    out_back,    in_out_back,
    in_elastic, out_elastic, in_out_elastic,
    in_bounce,  out_bounce,  in_out_bounce,
    // clang-format on
};

/// Exactly 0 up to `time` 0, and exactly 1 from 1 on. It gives the same bits on every machine.
[[nodiscard]] float eased(Ease ease, float time);

}  // namespace loam
