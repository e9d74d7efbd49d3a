#include "profiler.hpp"

#include "imgui_text.hpp"

#include <loam/core/log.hpp>

#include <imgui_stdlib.h>

namespace loam::detail {

using Track = Trace::Track;

Profiler::~Profiler() {
    stop_and_tell();
}

void Profiler::set_graphing(bool on) {
    if (idle()) frame_clock_.reset();
    graphing_ = on;
    graph_.clear();
}

Result<> Profiler::start_trace(std::string_view path) {
    return stop_trace().and_then([&] { return check_writable(path); }).map([&] {
        if (idle()) frame_clock_.reset();
        trace_.emplace(path);
    });
}

Result<> Profiler::stop_trace() {
    std::optional<Trace> trace = std::exchange(trace_, std::nullopt);
    if (!trace) return {};
    return trace->write().map([&] {
        outcome_ = format_text("Wrote {} spans to {}", trace->size(), trace->path());
        log_info("{}", outcome_);
    });
}

void Profiler::stop_and_tell() {
    if (const Result<> stopped = stop_trace(); !stopped) {
        outcome_ = stopped.error().message;
        log_error("{}", outcome_);
    }
}

double Profiler::add_systems(const Schedule& schedule, double since) {
    double sum = 0;
    for (const SystemHandle system : schedule.systems()) {
        const SystemStats& stats = system.stats();
        if (stats.last_start < since) continue;
        sum += stats.last_ms;
        if (trace_)
            trace_->add(Track::systems, system.name(), {stats.last_start, stats.last_ms},
                        stats.entities);
    }
    if (trace_ && trace_->size() >= Trace::span_limit) {
        log_warning("the trace {} is full, so it ends here", trace_->path());
        stop_and_tell();
    }
    return sum;
}

void Profiler::after_tick(const Simulation& simulation) {
    const TimeSpan time = simulation.last_tick_time();
    frame_.ticks += time.milliseconds;
    if (!trace_) return;
    trace_->add(Track::ticks, "tick", time, simulation.ticks() - 1);
    add_systems(simulation.schedule(), time.start);
}

void Profiler::before_draw(const Renderer& renderer) {
    if (idle()) return;
    if (frame_clock_) {
        const TimeSpan time{frame_clock_->start(), frame_clock_->lap()};
        frame_.whole = time.milliseconds;
        frame_.render = renderer.stats();
        graph_.add(frame_);
        if (trace_) {
            trace_->add(Track::frames, "frame", time, frame_.render.draw_calls);
            for (const RenderSpan& span : renderer.timeline())
                trace_->add(Track::render, span.phase, span.time);
        }
    } else {
        frame_clock_.emplace();
    }
    frame_ = {};
}

void Profiler::after_draw_systems(const Schedule& schedule) {
    if (!idle() && frame_clock_) frame_.draw_systems = add_systems(schedule, frame_clock_->start());
}

void Profiler::show() {
    ImGui::BeginChild("frame");
    graph_.show();
    ImGui::SeparatorText("Trace for Perfetto");
    if (trace_) {
        if (ImGui::Button("Stop")) stop_and_tell();
    } else if (ImGui::Button("Record")) {
        const Result<> started = start_trace(path_);
        outcome_ = started ? "" : started.error().message;
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (trace_) {
        show_fitted(format_text("{} spans for {}", trace_->size(), trace_->path()));
    } else {
        ImGui::InputText("##path", &path_);
        ImGui::TextWrapped("%s", outcome_.c_str());
    }
    ImGui::EndChild();
}

}  // namespace loam::detail
