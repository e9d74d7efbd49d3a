#pragma once

#include <loam/core/detail/freezer.hpp>
#include <loam/sim/detail/input_log.hpp>
#include <loam/sim/simulation.hpp>

#include <deque>
#include <limits>

namespace loam::detail {

/// A simulation's past: one log of frames, and one store of snapshots that share their unchanged
/// chunks. History and Rollback are policies over it. They decide which snapshots are kept, and
/// both go back by restoring one and running the ticks since.
struct Timeline {
    struct Keyframe {
        Snapshot snapshot;
        std::size_t bytes = 0;
        /// All snapshots of a scene share the resources that it began with.
        std::uint64_t scene = 0;
        std::size_t scene_bytes = 0;

        [[nodiscard]] std::size_t bytes_alone() const { return bytes + scene_bytes; }
    };

    /// The ticks from one keyframe to the next. Those that were all paused may have been left out,
    /// so a chapter can begin later than the one before it ends.
    struct Chapter {
        std::uint64_t first_tick = 0;
        /// Null once it is thinned out; never in the first, or after a gap.
        std::unique_ptr<Keyframe> keyframe{};
        InputLog inputs{};
        bool from_bot = false;

        [[nodiscard]] std::uint64_t end_tick() const { return first_tick + inputs.ticks(); }
    };

    explicit Timeline(Simulation& played) : simulation(played) {}

    /// Takes a keyframe of the present state.
    void begin_chapter();
    /// Logs the frame of that tick, in place of all from there on. False if no chapter leads there.
    [[nodiscard]] bool record(std::uint64_t tick, const InputFrame& frame, bool from_bot);
    [[nodiscard]] std::deque<Chapter>::iterator chapter_at(std::uint64_t tick);
    /// Adds the frames from `first` up to `end` to the log. False if one of them is not kept.
    [[nodiscard]] bool copy_frames(std::uint64_t first, std::uint64_t end, InputLog& log);
    /// The last one at that tick or before it.
    [[nodiscard]] const Keyframe& keyframe_by(std::uint64_t tick);

    /// Takes a snapshot of the present state, which is later than every other waypoint.
    void leave_waypoint();
    /// Keeps those from `first` up to `end`.
    void drop_waypoints_outside(std::uint64_t first, std::uint64_t end);

    /// Restores the waypoint of that tick, for running the ticks since then again at once.
    [[nodiscard]] Result<> roll_back(std::uint64_t tick);
    /// Runs a tick without its cues.
    [[nodiscard]] Result<> tick_silently(const InputFrame& frame) {
        return simulation.tick_without_cues(frame);
    }
    /// Runs the logged frames up to there, without their cues.
    [[nodiscard]] Result<> run_to(std::uint64_t tick);
    /// For a tick that runs again. The bot's memory is no part of the hash, but it must move on.
    [[nodiscard]] Result<> ask_bot_in_vain();

    /// What it takes from the heap.
    [[nodiscard]] std::size_t size_bytes() const;

    Simulation& simulation;
    std::deque<Chapter> chapters;
    Chapter spare;  ///< The last that was dropped, for its memory.
    /// Short-lived snapshots between keyframes, in the order of their ticks.
    std::vector<std::unique_ptr<Keyframe>> waypoints;
    std::size_t recycled_waypoints = 0;  ///< So many dropped ones are kept for their memory.
    /// Ticks from this one on ran on guesses, and have a waypoint each.
    std::uint64_t confirmed = std::numeric_limits<std::uint64_t>::max();

private:
    void take(Keyframe& keyframe);

    Freezer freezer_;
    std::vector<std::unique_ptr<Keyframe>> spare_waypoints_;
    InputFrame frame_;
};

}  // namespace loam::detail
