#pragma once

#include <cmath>

namespace loam::physics {

/// Four floats that one instruction loads. Kernels transpose several of them into vectors.
struct Float4 {
    alignas(16) float x = 0;
    float y = 0;
    float z = 0;
    float w = 0;

    friend Float4 operator+(const Float4& a, const Float4& b) {
        return {a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w};
    }
    friend Float4 operator-(const Float4& a, const Float4& b) {
        return {a.x - b.x, a.y - b.y, a.z - b.z, a.w - b.w};
    }
    friend Float4 operator*(const Float4& a, const Float4& b) {
        return {a.x * b.x, a.y * b.y, a.z * b.z, a.w * b.w};
    }
};

inline constexpr float most_stored = 1e30F;

/// A kernel's result, fit to be state. Processors differ in the sign of a zero, and what is not
/// finite must not spread.
[[nodiscard]] inline float stored(float value) {
    return std::abs(value) < most_stored ? value + 0.0F : 0.0F;
}

}  // namespace loam::physics
