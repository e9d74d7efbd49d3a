#pragma once

#include "frame_graph.hpp"
#include "trace.hpp"

#include <loam/app/app.hpp>

#include <optional>

namespace loam::detail {

/// Collects the times that the engine keeps anyway, for the graph and for a trace.
class Profiler {
public:
    Profiler() = default;
    Profiler(const Profiler&) = delete;
    Profiler& operator=(const Profiler&) = delete;
    /// Writes a trace that is still running.
    ~Profiler();

    /// While neither the graph nor a trace is on, nothing is collected.
    void set_graphing(bool on);
    [[nodiscard]] const FrameGraph& graph() const { return graph_; }

    [[nodiscard]] Result<> start_trace(std::string_view path);
    [[nodiscard]] Result<> stop_trace();
    [[nodiscard]] bool tracing() const { return trace_.has_value(); }

    void after_tick(const Simulation& simulation);
    /// Ends one frame and begins the next.
    void before_draw(const Renderer& renderer);
    void after_draw_systems(const Schedule& schedule);

    /// Its tab.
    void show();

private:
    [[nodiscard]] bool idle() const { return !graphing_ && !trace_; }
    /// Returns the milliseconds of those that have started since then.
    double add_systems(const Schedule& schedule, double since);
    void stop_and_tell();

    bool graphing_ = false;
    FrameGraph graph_;
    std::optional<Trace> trace_;
    std::optional<Stopwatch> frame_clock_;
    FrameCost frame_;
    std::string path_ = "trace.json";
    std::string outcome_;  ///< Of the last trace.
};

}  // namespace loam::detail
