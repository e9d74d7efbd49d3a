#include "timeline.hpp"

#include <loam/sim/rollback.hpp>

#include <algorithm>

namespace loam {

Rollback::Rollback(Simulation& simulation, const RollbackOptions& options)
    : Rollback(std::make_shared<detail::Timeline>(simulation), options, 0,
               [&simulation](const InputFrame& frame) { return simulation.tick(frame); }) {}

// A peer is a window ahead of this one at most, which in turn is a window ahead of the slowest. The
// rest of the reach is for games that delay their own input.
Rollback::Rollback(std::shared_ptr<detail::Timeline> timeline, const RollbackOptions& options,
                   int extra_reach, std::function<Result<>(const InputFrame&)> run)
    : PlayerInputs(options.players, 2 * options.window + 64 + extra_reach, options.allows_edit,
                   timeline->simulation.ticks()),
      timeline_(std::move(timeline)), run_(std::move(run)),
      window_(static_cast<std::uint64_t>(options.window)) {
    require(options.window >= 1 && window_ <= Cues::remembered_ticks,
            "a rollback's window is from 1 to {} ticks, not {}", Cues::remembered_ticks,
            options.window);
    timeline_->recycled_waypoints = static_cast<std::size_t>(options.window);
}

Result<> Rollback::run_tick() {
    const std::uint64_t tick = timeline_->simulation.ticks();
    timeline_->confirmed = confirmed_ticks();
    timeline_->drop_waypoints_outside(timeline_->confirmed, tick);
    if (tick >= timeline_->confirmed) timeline_->leave_waypoint();
    return run_(frame_of(tick));
}

Result<> Rollback::tick() {
    require(ready(), "too many ticks have run on guessed input; wait until Rollback::ready");
    return correct().and_then([this] {
        ++present_;
        return run_tick();
    });
}

Result<> Rollback::correct() {
    const Simulation& simulation = timeline_->simulation;
    std::uint64_t from = std::exchange(first_wrong_tick_, std::nullopt).value_or(present_);
    if (deferred_tick_ && *deferred_tick_ < confirmed_ticks())
        from = std::min(from, *deferred_tick_);
    Result<> outcome = from < simulation.ticks() ? timeline_->roll_back(from) : Result<>{};
    if (deferred_tick_ >= simulation.ticks()) deferred_tick_.reset();
    for (; outcome && !held_ && simulation.ticks() < present_; ++repeated_ticks_)
        outcome = run_tick();
    return outcome;
}

}  // namespace loam
