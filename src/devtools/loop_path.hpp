#pragma once

#include "viewpoint.hpp"

#include <loam/app/app.hpp>
#include <loam/sim/session.hpp>

#include <vector>

namespace loam::detail {

/// The way that one entity takes through the loop, and the way that it took before the last edit.
class LoopPath {
public:
    /// Where the entity is in one state of the loop.
    struct Point {
        Vec2 position{};
        std::uint32_t teleports = 0;

        friend bool operator==(const Point&, const Point&) = default;
    };
    /// Empty where the entity does not exist, or has not been seen yet.
    using Points = std::vector<std::optional<Point>>;
    struct Trace {
        Entity entity{};
        std::uint64_t first_tick = 0;
        Points now{};
        Points before{};
    };

    LoopPath() = default;
    /// With what an earlier build of the game had traced.
    explicit LoopPath(Trace earlier) : trace_(std::move(earlier)) {}

    /// Runs the loop ahead, if the selection or anything in the loop has changed. Between frames
    /// only.
    void follow(App& app, Entity selected, bool dragging);
    /// Notes where it is now, which fills in what `follow` had no time for.
    void after_tick(App& app);
    void draw(const Draw& pen, const Viewpoint& viewpoint) const;

    [[nodiscard]] const Trace& trace() const { return trace_; }

private:
    void note(const Simulation& simulation);

    Trace trace_;
    std::optional<Loop> traced_;
    bool changed_in_drag_ = false;
};

}  // namespace loam::detail
