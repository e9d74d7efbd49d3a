#pragma once

#include <loam/sim/local_players.hpp>
#include <loam/sim/peers.hpp>
#include <loam/sim/rollback.hpp>

namespace loam::detail {

/// Fails for players or a window that no game can have.
[[nodiscard]] Result<LocalPlayers> local_players_of(const Peers& peers);

/// A Session's Rollback, which trades input with a game's Peers.
class PeerLink : public Rollback {
public:
    /// The peers must outlive it. `run` runs each tick, whether for the first time or again.
    PeerLink(std::shared_ptr<Timeline> timeline, const Peers& peers,
             std::function<Result<>(const InputFrame&)> run);

    /// Takes each local player's part of the frame as their input for the next tick, and sends it.
    [[nodiscard]] Result<> share(const InputFrame& frame);
    /// Has a guessed tick run again once it is confirmed.
    void defer(std::uint64_t tick) { deferred_tick_ = deferred_tick_.value_or(tick); }
    /// Runs no further tick until it is released, not even in the middle of a correction.
    void hold(bool held) { held_ = held; }
    [[nodiscard]] bool has_run(std::uint64_t tick) const { return tick < present_; }
    /// After `correct`, goes back to the last state that no guess has touched.
    [[nodiscard]] Result<> go_to_confirmed();

private:
    const Peers& peers_;
    InputFrame part_;
};

}  // namespace loam::detail
