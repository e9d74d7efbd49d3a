#pragma once

// Vectors and rectangles. X grows to the right and y downward, so positive angles turn clockwise.

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include <type_traits>

namespace loam::detail {

template <class Number, class T>
concept MixesWith = std::is_arithmetic_v<Number> && !std::is_same_v<T, Number>;

/// What a vector of T becomes beside a Number: whole numbers turn into floats beside a fraction.
template <class T, class Number>
using MixedScalar =
    std::conditional_t<std::is_integral_v<T> && std::is_floating_point_v<Number>, float, T>;

}  // namespace loam::detail

// glm wants the same scalar on both sides. With these, `position * 2`, `0.5 * position` and
// `position + cell` are Vec2s, as is `cell * 0.5F`. They lie in glm's namespace to be found there.
namespace glm {

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is an operator.
#define LOAM_MIXED_OPERATOR(op)                                                                    \
    template <class T, loam::detail::MixesWith<T> Number>                                          \
    [[nodiscard]] constexpr auto operator op(const vec<2, T>& vector, Number number) {             \
        using Scalar = loam::detail::MixedScalar<T, Number>;                                       \
        return vec<2, Scalar>(vector) op static_cast<Scalar>(number);                              \
    }                                                                                              \
    template <class T, loam::detail::MixesWith<T> Number>                                          \
    [[nodiscard]] constexpr auto operator op(Number number, const vec<2, T>& vector) {             \
        using Scalar = loam::detail::MixedScalar<T, Number>;                                       \
        return static_cast<Scalar>(number) op vec<2, Scalar>(vector);                              \
    }                                                                                              \
    template <class Left, loam::detail::MixesWith<Left> Right>                                     \
    [[nodiscard]] constexpr auto operator op(const vec<2, Left>& a, const vec<2, Right>& b) {      \
        using Vector = vec<2, std::common_type_t<Left, Right>>;                                    \
        return Vector(a) op Vector(b);                                                             \
    }
LOAM_MIXED_OPERATOR(+)
LOAM_MIXED_OPERATOR(-)
LOAM_MIXED_OPERATOR(*)
LOAM_MIXED_OPERATOR(/)
#undef LOAM_MIXED_OPERATOR

// glm would drop the fraction first, so that `cell *= 0.5` gave zero. These act as on an int.
#define LOAM_SCALING_OPERATOR(op, assigning, Fraction)                                             \
    constexpr ivec2& operator assigning(ivec2& vector, Fraction number) {                          \
        return vector = ivec2(vector op number);                                                   \
    }
LOAM_SCALING_OPERATOR(*, *=, float)
LOAM_SCALING_OPERATOR(*, *=, double)
LOAM_SCALING_OPERATOR(/, /=, float)
LOAM_SCALING_OPERATOR(/, /=, double)
#undef LOAM_SCALING_OPERATOR
// NOLINTEND(bugprone-macro-parentheses)

}  // namespace glm

namespace loam {

using Vec2 = glm::vec2;
using IVec2 = glm::ivec2;

using glm::distance;
using glm::dot;
using glm::length;

/// `from` at 0 and `to` at 1. Equal ends give exactly that value, so what stands still stays still.
[[nodiscard]] constexpr float lerp(float from, float to, float amount) {
    return from + (to - from) * amount;
}

[[nodiscard]] inline Vec2 lerp(Vec2 from, Vec2 to, float amount) {
    return from + (to - from) * amount;
}

/// The vector scaled to length 1. Unlike glm::normalize, it leaves zero as zero.
[[nodiscard]] inline Vec2 normalized(Vec2 vector) {
    const float size = length(vector);
    return size > 0 ? vector / size : Vec2{};
}

/// A step of at most `step` toward the target that never overshoots it.
[[nodiscard]] inline Vec2 move_toward(Vec2 from, Vec2 target, float step) {
    const float gap = distance(from, target);
    return gap <= step ? target : from + (target - from) * (step / gap);
}

/// An upright rectangle. It holds its left and top edges, but not its right and bottom ones.
template <class Vector>
struct BasicRect {
    using Scalar = typename Vector::value_type;

    Vector position{};  ///< The top left corner.
    Vector size{};

    [[nodiscard]] static BasicRect from_corners(Vector a, Vector b) {
        return {glm::min(a, b), glm::abs(b - a)};
    }
    [[nodiscard]] static BasicRect from_center(Vector center, Vector size) {
        return {center - size / Scalar{2}, size};
    }

    /// The bottom right corner.
    [[nodiscard]] Vector end() const { return position + size; }
    [[nodiscard]] Vector center() const { return position + size / Scalar{2}; }
    [[nodiscard]] bool empty() const { return size.x <= 0 || size.y <= 0; }

    [[nodiscard]] bool contains(Vector point) const {
        return point.x >= position.x && point.y >= position.y && point.x < end().x &&
               point.y < end().y;
    }
    [[nodiscard]] bool overlaps(const BasicRect& other) const {
        return !intersection(other).empty();
    }
    /// The area that both cover, which is empty if there is none.
    [[nodiscard]] BasicRect intersection(const BasicRect& other) const {
        const Vector first = glm::max(position, other.position);
        return {first, glm::max(glm::min(end(), other.end()) - first, Vector{})};
    }
    /// Larger by `margin` on every side.
    [[nodiscard]] BasicRect grown(Scalar margin) const {
        return {position - margin, size + Scalar{2} * margin};
    }

    friend bool operator==(const BasicRect&, const BasicRect&) = default;
};

using Rect = BasicRect<Vec2>;
using IRect = BasicRect<IVec2>;

}  // namespace loam
