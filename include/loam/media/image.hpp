#pragma once

#include <loam/core/assert.hpp>
#include <loam/core/color.hpp>
#include <loam/core/math.hpp>

#include <cstddef>
#include <span>
#include <vector>

namespace loam {

/// Pixels in memory as 8-bit straight RGBA, top row first. The colour under alpha 0 is kept, so an
/// image can hold data as well as a picture.
class Image {
public:
    Image() = default;
    explicit Image(IVec2 size, Color fill = colors::transparent);

    [[nodiscard]] IVec2 size() const { return size_; }
    [[nodiscard]] IRect bounds() const { return {{}, size_}; }
    [[nodiscard]] std::span<Color> pixels() { return pixels_; }
    [[nodiscard]] std::span<const Color> pixels() const { return pixels_; }

    [[nodiscard]] Color& operator[](IVec2 point) { return pixels_[index_of(point)]; }
    [[nodiscard]] Color operator[](IVec2 point) const { return pixels_[index_of(point)]; }

    /// These leave out whatever lies beyond the edges. None of them blends.
    void fill(IRect area, Color color);
    void paste(const Image& source, IVec2 position);
    void paste(std::span<const Color> source, IRect area);
    [[nodiscard]] Image cropped(IRect area) const;

    friend bool operator==(const Image&, const Image&) = default;

private:
    [[nodiscard]] std::size_t index_of(IVec2 point) const {
        require(bounds().contains(point), "({}, {}) is outside an image of {}x{}", point.x, point.y,
                size_.x, size_.y);
        return static_cast<std::size_t>(point.y) * size_.x + point.x;
    }

    IVec2 size_{};
    std::vector<Color> pixels_;
};

}  // namespace loam
