#pragma once

#include <loam/gfx/render_stats.hpp>

#include <array>
#include <cstddef>

namespace loam::detail {

/// Where the milliseconds between two pictures went.
struct FrameCost {
    double whole = 0;
    double ticks = 0;
    double draw_systems = 0;
    RenderStats render{};
};

/// The last few seconds of frames, as stacked bars and as a table.
class FrameGraph {
public:
    void add(const FrameCost& frame) { frames_[added_++ % frames_.size()] = frame; }
    void clear() { added_ = 0; }
    /// Zero before the first frame.
    [[nodiscard]] double mean_milliseconds() const;

    void show() const;

private:
    [[nodiscard]] std::size_t size() const {
        return added_ < frames_.size() ? added_ : frames_.size();
    }
    /// The oldest is 0.
    [[nodiscard]] const FrameCost& at(std::size_t index) const {
        return frames_[(added_ - size() + index) % frames_.size()];
    }
    void show_bars() const;
    void show_figures() const;

    std::array<FrameCost, 180> frames_{};
    std::size_t added_ = 0;
};

}  // namespace loam::detail
