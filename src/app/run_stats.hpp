#pragma once

#include <loam/gfx/render_stats.hpp>

#include <cstdint>

namespace loam {

class Schedule;

namespace detail {

/// What `--stats` prints.
class RunStats {
public:
    void add_tick(double milliseconds);
    void add_frame(const RenderStats& frame);

    /// A line for each mean: its name, a tab and the number.
    void print(const Schedule& schedule) const;

private:
    std::uint64_t ticks_ = 0;
    double tick_milliseconds_ = 0;
    std::uint64_t frames_ = 0;
    RenderStats phases_;
    double draw_calls_ = 0;
    double quads_ = 0;
};

}  // namespace detail
}  // namespace loam
