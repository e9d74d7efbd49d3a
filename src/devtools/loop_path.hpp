#pragma once

#include <loam/app/app.hpp>
#include <loam/sim/session.hpp>

#include <vector>

namespace loam::detail {

/// The way that one entity takes through the loop, and the way that it took before the last edit.
class LoopPath {
public:
    /// Runs the loop ahead, if the entity or anything in the loop has changed. Between frames only.
    void follow(App& app, Entity entity, bool dragging);
    /// Notes where it is now, which fills in what `follow` had no time for.
    void note(const Simulation& simulation);
    /// `to_window` gives a position of the world in window points.
    void draw(const Draw& pen, FunctionRef<Vec2(Vec2)> to_window) const;

    void leave_notes(PluginNotes& notes) const;
    void read_notes(const PluginNotes& notes);

private:
    /// Where the entity is in one state. It may not exist then, or have jumped there.
    struct Point {
        Vec2 position{};
        bool known = false;
        std::uint32_t teleports = 0;

        friend bool operator==(const Point&, const Point&) = default;
    };
    struct Trace {
        Entity entity{};
        std::uint64_t first_tick = 0;
        std::vector<Point> now{};
        std::vector<Point> before{};
    };

    static void draw_line(const Draw& pen, std::span<const Point> points,
                          FunctionRef<Vec2(Vec2)> to_window, Color color, float width);

    Trace trace_;
    std::optional<Loop> traced_;
    bool changed_in_drag_ = false;
};

}  // namespace loam::detail
