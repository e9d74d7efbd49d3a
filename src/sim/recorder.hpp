#pragma once

#include <loam/sim/replay.hpp>
#include <loam/sim/simulation.hpp>

namespace loam::detail {

/// Keeps the replay that leads to a simulation's state, through seeks, rollbacks and loads.
class Recorder {
public:
    /// The simulation has just started, as the header says. See Recording for `whole`.
    Recorder(const Simulation& simulation, Replay::Header header, bool whole);

    void before_tick(const InputFrame& frame);
    void after_tick();
    /// The state has moved by that many ticks. What lies beyond it is dropped when play goes on.
    void after_move(std::int64_t ticks) { position_ += ticks; }
    void after_load(Bytes save);
    /// Keeps only what is recent from now on, beginning with the present state.
    void restart();
    /// The same, unless it is to keep the whole run.
    void shorten();

    /// Up to the present state, and with its hash.
    [[nodiscard]] Replay& complete();
    /// As it is, without a look at the state.
    [[nodiscard]] Replay& so_far();
    /// A copy that ends that many ticks before the present state.
    [[nodiscard]] Replay without(std::uint64_t last_ticks) const;

private:
    void drop_future();
    void begin_from(Result<Bytes> save);

    const Simulation& simulation_;
    Replay replay_;
    bool whole_;
    std::int64_t position_ = 0;  ///< Of the present state, among the replay's ticks.
};

}  // namespace loam::detail
