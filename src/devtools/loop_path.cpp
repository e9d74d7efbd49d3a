#include "loop_path.hpp"

#include <loam/core/clock.hpp>
#include <loam/core/json.hpp>

#include <utility>

namespace loam::detail {
namespace {

constexpr const char* path_note = "loam.devtools.path";

}  // namespace

void LoopPath::follow(App& app, Entity entity, bool dragging) {
    const Loop* const loop = app.loop();
    if (!dragging) changed_in_drag_ = false;
    if (loop == nullptr) {
        traced_.reset();
        trace_ = {};
        return;
    }
    // It stays with an entity that is dead in a part of the loop.
    if (!entity) entity = trace_.entity;
    if (!entity || (traced_ == *loop && trace_.entity == entity)) return;
    traced_ = *loop;

    Trace last = std::exchange(
        trace_, {entity, loop->first, std::vector<Point>(loop->last - loop->first + 1)});
    // The game stands still meanwhile.
    constexpr double most_milliseconds = 100;
    const Stopwatch stopwatch;
    app.preview_loop([&](const Simulation& simulation) {
        note(simulation);
        return stopwatch.milliseconds() < most_milliseconds;
    });
    if (last.entity != entity || last.first_tick != trace_.first_tick) return;
    // A drag is many edits, and its path is compared with the one from before all of them.
    const bool same_edit = last.now == trace_.now || std::exchange(changed_in_drag_, dragging);
    trace_.before = std::move(same_edit && !last.before.empty() ? last.before : last.now);
}

void LoopPath::note(const Simulation& simulation) {
    const std::uint64_t index = simulation.ticks() - trace_.first_tick;
    if (index >= trace_.now.size()) return;
    const auto* const transform = simulation.world().find<Transform>(trace_.entity);
    trace_.now[index] =
        transform != nullptr ? Point{transform->position, true, transform->teleports} : Point{};
}

void LoopPath::draw_line(const Draw& pen, std::span<const Point> points,
                         FunctionRef<Vec2(Vec2)> to_window, Color color, float width) {
    for (std::size_t index = 1; index < points.size(); ++index) {
        const Point& from = points[index - 1];
        const Point& to = points[index];
        if (from.known && to.known && from.teleports == to.teleports &&
            from.position != to.position)
            pen.line(to_window(from.position), to_window(to.position), color, width);
    }
}

void LoopPath::draw(const Draw& pen, FunctionRef<Vec2(Vec2)> to_window) const {
    constexpr Color shadow{0, 0, 0, 170};
    constexpr Color ink = rgb(0xffd75e);
    if (trace_.before != trace_.now) {
        draw_line(pen, trace_.before, to_window, {0, 0, 0, 70}, 3.5F);
        draw_line(pen, trace_.before, to_window, {255, 255, 255, 150}, 1.5F);
    }
    draw_line(pen, trace_.now, to_window, shadow, 4);
    draw_line(pen, trace_.now, to_window, ink, 2);
    // One in each tenth of a second, so that their distance shows the speed.
    for (std::size_t index = 0; index < trace_.now.size(); index += ticks_per_second / 10) {
        if (!trace_.now[index].known) continue;
        const Vec2 place = to_window(trace_.now[index].position);
        pen.circle(place, 4, shadow);
        pen.circle(place, 3, ink);
    }
}

void LoopPath::leave_notes(PluginNotes& notes) const {
    notes[path_note] = to_json(trace_);
}

void LoopPath::read_notes(const PluginNotes& notes) {
    if (const auto found = notes.find(path_note); found != notes.end())
        trace_ = from_json<Trace>(found->second, path_note).value_or(Trace{});
}

}  // namespace loam::detail
