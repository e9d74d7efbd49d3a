#pragma once

// Where a widget goes. Lengths are in window points, before the Ui's zoom.

#include <loam/core/math.hpp>

#include <optional>
#include <string>

namespace loam {

struct Edges {
    Vec2 before{};  ///< Left and top.
    Vec2 after{};

    Edges(float all = 0) : before(all), after(all) {}
    Edges(float sides, float ends) : before(sides, ends), after(before) {}
    Edges(float left, float top, float right, float bottom)
        : before(left, top), after(right, bottom) {}

    [[nodiscard]] Vec2 total() const { return before + after; }
};

namespace anchors {
inline constexpr Vec2 top_left{0, 0};
inline constexpr Vec2 top{0.5F, 0};
inline constexpr Vec2 top_right{1, 0};
inline constexpr Vec2 left{0, 0.5F};
inline constexpr Vec2 center{0.5F, 0.5F};
inline constexpr Vec2 right{1, 0.5F};
inline constexpr Vec2 bottom_left{0, 1};
inline constexpr Vec2 bottom{0.5F, 1};
inline constexpr Vec2 bottom_right{1, 1};
}  // namespace anchors

/// A parent gives each child a cell, which the child fills unless it has a size or an anchor.
struct WidgetOptions {
    std::string name{};   ///< For Ui::find.
    std::string style{};  ///< One of the skin's, in place of the widget's usual one.
    std::string tooltip{};

    /// At 0 it fits its content. Where there is too little room it gets less.
    float width = 0;
    float height = 0;
    /// Its share of a row's or a grid's spare width, or of a column's spare height.
    float grow = 0;
    /// Keeps it at its own size, at this place in its cell: (1, 0) is the top right.
    std::optional<Vec2> anchor{};
    Vec2 offset{};

    // For what it holds. The first two are the skin's unless they are given.
    std::optional<Edges> padding{};
    std::optional<float> gap{};
    float justify = 0;  ///< Where children stand if none grows: 0 at the start, 1 at the end.
};

}  // namespace loam
