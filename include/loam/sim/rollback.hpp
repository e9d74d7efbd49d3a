#pragma once

// A game for several machines that does not wait for the network. In every frame, each peer does:
//
//     for (const auto& [player, tick, input] : received) rollback.set_input(player, tick, input);
//     if (rollback.ready()) {
//         rollback.set_input(me, simulation.ticks(), my_input);  // And sends it to the others.
//         rollback.tick();
//     }

#include <loam/sim/input_frame.hpp>

#include <memory>

namespace loam {

class Simulation;

struct RollbackOptions {
    int players = 2;
    /// How many ticks may run on guessed input before the game waits for the others. Up to 120.
    int window = 12;
};

/// Runs a simulation on the input that has come, and guesses that a player whose input is late does
/// as before. When a guess turns out wrong it goes back and runs those ticks again, without a cut
/// in the picture and without repeating their cues.
class Rollback {
public:
    /// The simulation must have started, as it has on every peer, and must outlive this.
    explicit Rollback(Simulation& simulation, const RollbackOptions& options = {});
    Rollback(const Rollback&) = delete;
    Rollback& operator=(const Rollback&) = delete;
    ~Rollback();

    /// What a player did in a tick, be it past or to come. All of the frame's actions count as that
    /// player's. Ticks may come in any order and more than once. It fails for an unknown player,
    /// and for a tick further ahead than a peer can be.
    Result<> set_input(int player, std::uint64_t tick, const InputFrame& input);
    /// The first tick for which that player's input is missing.
    [[nodiscard]] std::uint64_t awaited_tick(int player) const;
    /// All input is there for the ticks before this one.
    [[nodiscard]] std::uint64_t confirmed_ticks() const;

    /// False while the window is used up.
    [[nodiscard]] bool ready() const;
    /// Corrects the past if need be, and runs the next tick. Only when it is ready.
    Result<> tick();
    /// The first half of that, for comparing hashes once all ticks are confirmed.
    Result<> correct();

    /// How many have been run again so far.
    [[nodiscard]] std::uint64_t repeated_ticks() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace loam
