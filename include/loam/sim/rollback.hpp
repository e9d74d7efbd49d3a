#pragma once

// A bare Simulation for several machines, which does not wait for the network. In every frame, each
// peer does the following. A game that runs in an App or a Session gives it Peers instead.
//
//     for (const auto& [player, tick, input] : received) rollback.set_input(player, tick, input);
//     if (rollback.ready()) {
//         rollback.set_input(me, simulation.ticks(), my_input);  // And sends it to the others.
//         rollback.tick();
//     }

#include <loam/sim/player_inputs.hpp>

#include <memory>

namespace loam {

class Simulation;

namespace detail {
struct Timeline;
}

struct RollbackOptions {
    int players = 2;
    /// How many ticks may run on guessed input before the game waits for the others. Up to 120.
    int window = 12;
    /// Without it, every player's edits are dropped.
    EditFilter allows_edit{};
};

/// Runs a simulation on the input that has come, and on guesses for the rest. When a guess turns
/// out wrong it goes back and runs those ticks again, without a cut in the picture and without
/// repeating their cues.
class Rollback : public PlayerInputs {
public:
    /// The simulation must have started, as it has on every peer, and must outlive this.
    explicit Rollback(Simulation& simulation, const RollbackOptions& options = {});
    Rollback(const Rollback&) = delete;
    Rollback& operator=(const Rollback&) = delete;

    /// False while the window is used up.
    [[nodiscard]] bool ready() const { return !held_ && present_ < confirmed_ticks() + window_; }
    /// Corrects the past if need be, and runs the next tick. Only when it is ready.
    Result<> tick();
    /// The first half of that, for comparing hashes once all ticks are confirmed.
    Result<> correct();

    /// How many have been run again so far.
    [[nodiscard]] std::uint64_t repeated_ticks() const { return repeated_ticks_; }

private:
    friend detail::PeerLink;

    /// A Session shares the timeline with its History, and does more in a tick.
    Rollback(std::shared_ptr<detail::Timeline> timeline, const RollbackOptions& options,
             int extra_reach, std::function<Result<>(const InputFrame&)> run);

    Result<> run_tick();

    std::shared_ptr<detail::Timeline> timeline_;
    std::function<Result<>(const InputFrame&)> run_;
    std::uint64_t window_;
    std::uint64_t repeated_ticks_ = 0;
    // A guessed tick that must run again once it is confirmed, even if the guess was right.
    std::optional<std::uint64_t> deferred_tick_;
    bool held_ = false;  // No tick runs meanwhile, not even to return to the present.
};

}  // namespace loam
