#pragma once

#include <loam/sim/input_frame.hpp>

#include <functional>
#include <optional>

namespace loam {

namespace detail {
class PeerLink;
}

/// Whether that player may send that command of edits.hpp. It must answer alike on every machine.
using EditFilter = std::function<bool(int player, AnyRef edit)>;

/// What each player of a game for several machines did in the ticks around the present. Where a
/// player's input is late, it guesses that they do as before.
class PlayerInputs {
public:
    /// What a player did in a tick, be it past or to come. All of the frame's actions and commands
    /// count as that player's. Requests to the host are dropped, and so are edits, unless they are
    /// allowed. Ticks may come in any order and more than once. It fails for an unknown player, and
    /// for a tick further ahead than a peer can be, or for a spectator, more than a minute ahead.
    Result<> set_input(int player, std::uint64_t tick, const InputFrame& input);
    /// The first tick for which that player's input is missing.
    [[nodiscard]] std::uint64_t awaited_tick(int player) const;
    /// All input is there for the ticks before this one.
    [[nodiscard]] std::uint64_t confirmed_ticks() const;

private:
    friend class Rollback;
    friend detail::PeerLink;

    /// It has room for `reach` ticks, from the first that is not confirmed or has not run.
    PlayerInputs(int players, int reach, EditFilter allows_edit, std::uint64_t first_tick);

    [[nodiscard]] bool accepts(int player, AnyRef command) const;
    /// The input of all players. Ask in the order of ticks, as a guess follows from the one before.
    [[nodiscard]] const InputFrame& frame_of(std::uint64_t tick);

    struct Slot {
        std::optional<std::uint64_t> given_for;  // In any other tick, the input is a guess.
        InputFrame input;
    };

    struct Player {
        std::vector<Slot> ring;
        std::uint64_t awaited = 0;

        [[nodiscard]] Slot& at(std::uint64_t tick) {
            return ring[static_cast<std::size_t>(tick % ring.size())];
        }
        [[nodiscard]] bool has(std::uint64_t tick) {
            return tick < awaited || at(tick).given_for == tick;
        }
    };

    std::uint64_t present_;  // The first tick that has not run yet.
    std::optional<std::uint64_t> first_wrong_tick_;
    std::vector<Player> players_;
    EditFilter allows_edit_;
    InputFrame frame_;
};

}  // namespace loam
