#pragma once

#include <loam/path/detail/steps.hpp>

#include <span>
#include <vector>

namespace loam::detail {

/// Gives cells the same label if a way leads from one to the other. Since no step cuts a corner,
/// straight steps alone decide that.
class RegionLabels {
public:
    using Label = std::uint32_t;
    static constexpr Label blocked = 0;

    void label_all(std::span<const PathCell> cells, int width);
    /// Follows the opening or closing of one cell, which `cells` shows already.
    void follow(std::span<const PathCell> cells, std::uint32_t changed);

    [[nodiscard]] Label operator[](std::size_t cell) const { return labels_[cell]; }

private:
    class Flood;

    void join(std::span<const PathCell> cells, std::uint32_t a, std::uint32_t b);
    void split_if_cut(std::span<const PathCell> cells, std::uint32_t a, std::uint32_t b);
    [[nodiscard]] std::uint32_t beside(std::uint32_t cell, unsigned step) const {
        return cell + static_cast<std::uint32_t>(grid_steps[step].y * width_ + grid_steps[step].x);
    }

    std::vector<Label> labels_;
    std::vector<std::uint32_t> flooded_;  ///< Two floods fill it from opposite ends.
    Label last_label_ = blocked;
    int width_ = 0;
};

}  // namespace loam::detail
