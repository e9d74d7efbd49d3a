#pragma once

#include <loam/sim/input_frame.hpp>

#include <memory>

namespace loam {

class Simulation;

namespace detail {
struct Timeline;
}

struct HistoryOptions {
    double seconds = 60;  ///< How much play it keeps; pauses do not count. With 0 there is none.
    /// The most that it takes from the heap. Where that is too little, old keyframes are thinned
    /// out, and then the oldest are dropped. The newest is kept, whatever its size.
    std::size_t bytes = std::size_t{128} << 20;
    int keyframe_ticks = 60;  ///< Fewer make seeking quicker, and take more time and memory.
};

/// A simulation's recent past, from keyframes and the input between them. Keyframes share the sand
/// and tile chunks that did not change. App keeps one; see App::seek.
class History {
public:
    /// It begins at the present state. The simulation must have started, and must outlive it.
    explicit History(Simulation& simulation, const HistoryOptions& options = {});
    History(const History&) = delete;
    History& operator=(const History&) = delete;
    ~History();

    /// Call it after every tick, with that tick's input and whether the bot was asked for it. After
    /// a `seek` this drops the ticks that had followed.
    void add(const InputFrame& frame, bool from_bot = false);
    /// Begins anew at the present state. Call it after a load, or any other change between ticks.
    void restart();

    /// The range that `seek` reaches, in Simulation::ticks. Both ends are included.
    [[nodiscard]] std::uint64_t first_tick() const;
    [[nodiscard]] std::uint64_t last_tick() const;
    /// Brings back the state after that many ticks, or the nearest that it has: it forgets the
    /// inside of a long pause. No cue is emitted.
    Result<> seek(std::uint64_t tick);

    /// How much play there is to go back through. A tick in which `Time` is paused, or has no
    /// speed, is play only if it changed sand or tiles.
    [[nodiscard]] std::uint64_t ticks_of_play() const;
    /// The tick to seek in order to undo that many ticks of play, or all that there are. It passes
    /// over pauses.
    [[nodiscard]] std::uint64_t tick_before(std::uint64_t ticks) const;

    /// What it takes from the heap.
    [[nodiscard]] std::size_t size_bytes() const;

private:
    friend class Session;

    /// A Session shares the timeline with its Rollback.
    History(std::shared_ptr<detail::Timeline> timeline, const HistoryOptions& options);
    /// After a rollback has moved the simulation.
    void look_at_simulation();

    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace loam
