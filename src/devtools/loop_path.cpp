#include "loop_path.hpp"

#include <loam/core/clock.hpp>

#include <utility>

namespace loam::detail {
namespace {

void draw_path(const Draw& pen, const Viewpoint& viewpoint, const LoopPath::Points& points,
               Color color, float width) {
    for (std::size_t index = 1; index < points.size(); ++index) {
        const auto& from = points[index - 1];
        const auto& to = points[index];
        if (from && to && from->teleports == to->teleports && from->position != to->position)
            pen.line(viewpoint.to_window(from->position), viewpoint.to_window(to->position), color,
                     width);
    }
}

}  // namespace

void LoopPath::follow(App& app, Entity selected, bool dragging) {
    if (!dragging) changed_in_drag_ = false;
    // It stays with an entity that is dead in a part of the loop.
    const Entity entity =
        selected || app.simulation().world().alive(trace_.entity) ? selected : trace_.entity;
    const Loop* const loop = app.loop();
    if (loop == nullptr || !entity) {
        *this = {};
        return;
    }
    if (traced_ == *loop && trace_.entity == entity) return;
    traced_ = *loop;

    Trace last =
        std::exchange(trace_, {entity, loop->first,
                               Points(static_cast<std::size_t>(loop->last - loop->first + 1))});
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
    trace_.before = std::move(same_edit ? last.before : last.now);
}

void LoopPath::after_tick(App& app) {
    // After an edit, the points stay as they are until `follow` has made them the path before.
    if (app.loop() != nullptr && traced_ == *app.loop()) note(app.simulation());
}

void LoopPath::note(const Simulation& simulation) {
    const std::uint64_t index = simulation.ticks() - trace_.first_tick;
    if (index >= trace_.now.size()) return;
    std::optional<Point>& point = trace_.now[static_cast<std::size_t>(index)];
    point.reset();
    if (const auto* const transform = simulation.world().find<Transform>(trace_.entity))
        point = {transform->position, transform->teleports};
}

void LoopPath::draw(const Draw& pen, const Viewpoint& viewpoint) const {
    constexpr Color shadow{0, 0, 0, 170};
    constexpr Color ink = rgb(0xffd75e);
    draw_path(pen, viewpoint, trace_.before, shadow, 4);
    draw_path(pen, viewpoint, trace_.before, colors::white, 2);
    draw_path(pen, viewpoint, trace_.now, shadow, 4);
    draw_path(pen, viewpoint, trace_.now, ink, 2);
    // One in each tenth of a second, so that their distance shows the speed.
    for (std::size_t index = 0; index < trace_.now.size(); index += ticks_per_second / 10) {
        if (!trace_.now[index]) continue;
        const Vec2 place = viewpoint.to_window(trace_.now[index]->position);
        pen.circle(place, 4, shadow);
        pen.circle(place, 3, ink);
    }
}

}  // namespace loam::detail
