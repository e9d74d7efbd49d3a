#pragma once

// The input source of the players on other machines. A game gives it in `prepare`, or a plugin
// does:
//
//     launch.peers = Peers{.local = {me}, .send = send_over_my_network, .receive =
//     read_my_network};

#include <loam/sim/player_inputs.hpp>

namespace loam {

class Simulation;

/// Who plays where, and how their input travels. A replay needs no peers, and calls none of these
/// functions. An error from any of them ends the run; after one from `receive`, the last confirmed
/// state is still saved and recorded.
struct Peers {
    int players = 2;  ///< On all machines together; up to 64.
    std::vector<int> local{
        0};  ///< Those at this machine, seated from the lowest. A spectator has none.
    /// How many ticks may run on guessed input before the game waits for the others. Up to 120.
    int window = 12;

    /// Hears, once, what each local player does in each tick. The other machines need it.
    std::function<void(int player, std::uint64_t tick, const InputFrame& input)> send{};
    /// Passes what has arrived to `set_input`. It is called before each tick, and while the game
    /// waits.
    std::function<Result<>(PlayerInputs& inputs)> receive{};

    /// Sees the state that the game starts from, which must be the same on all machines.
    std::function<Result<>(const Simulation&)> start{};
    /// Brings the others to this state, after a load or a rewind, and forgets all input that is
    /// under way. Without it nothing can be loaded, and a rewind only looks at the past.
    std::function<Result<>(const Simulation&)> restart{};
    /// Without it, every player's edits are dropped.
    EditFilter allows_edit{};
};

}  // namespace loam
