#include "run_stats.hpp"

#include <loam/ecs/schedule.hpp>

namespace loam::detail {
namespace {

constexpr std::array render_phases{
    std::pair{"submit", &RenderStats::submit}, std::pair{"sort", &RenderStats::sort},
    std::pair{"build", &RenderStats::build}, std::pair{"upload", &RenderStats::upload},
    std::pair{"draw", &RenderStats::draw}};

}  // namespace

void RunStats::add_tick(double milliseconds) {
    ++ticks_;
    tick_milliseconds_ += milliseconds;
}

void RunStats::add_frame(const RenderStats& frame) {
    ++frames_;
    for (const auto& [name, phase] : render_phases) phases_.*phase += frame.*phase;
    draw_calls_ += frame.draw_calls;
    quads_ += frame.quads;
}

void RunStats::print(const Schedule& schedule) const {
    fmt::println("ticks\t{}", ticks_);
    if (ticks_ > 0)
        fmt::println("tick\t{:.4f} ms", tick_milliseconds_ / static_cast<double>(ticks_));
    for (const SystemHandle system : schedule.systems())
        if (system.stats().runs > 0)
            fmt::println("system {}\t{:.4f} ms", system.name(), system.stats().mean_ms());

    fmt::println("frames\t{}", frames_);
    if (frames_ == 0) return;
    const auto frames = static_cast<double>(frames_);
    for (const auto& [name, phase] : render_phases)
        fmt::println("render {}\t{:.4f} ms", name, phases_.*phase / frames);
    fmt::println("draw calls\t{:.1f}\nquads\t{:.0f}", draw_calls_ / frames, quads_ / frames);
}

}  // namespace loam::detail
