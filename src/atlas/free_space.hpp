#pragma once

#include <loam/core/math.hpp>

#include <optional>
#include <vector>

namespace loam::detail {

/// What is left of a page, as all of its maximal empty rectangles, which overlap ("MaxRects").
class FreeSpace {
public:
    explicit FreeSpace(IVec2 size) : gaps_{{{}, size}} {}

    /// Takes the highest place where it fits, and of those the leftmost.
    [[nodiscard]] std::optional<IVec2> take(IVec2 size);

private:
    void occupy(IRect area);

    std::vector<IRect> gaps_;
    std::vector<IRect> pieces_;  // Kept for its memory.
};

}  // namespace loam::detail
