#include <loam/core/chunk_store.hpp>
#include <loam/sim/detail/input_log.hpp>
#include <loam/sim/rollback.hpp>
#include <loam/sim/simulation.hpp>

#include <algorithm>

namespace loam {
namespace {

/// One player's input for the ticks around the present, in a ring.
class PlayerInputs {
public:
    struct Slot {
        std::optional<std::uint64_t> given_for;  ///< In any other tick, the frame is a guess.
        InputFrame frame;
    };

    PlayerInputs(std::size_t length, std::uint64_t first_tick)
        : slots_(length), awaited_(first_tick) {}

    [[nodiscard]] Slot& at(std::uint64_t tick) {
        return slots_[static_cast<std::size_t>(tick % slots_.size())];
    }
    [[nodiscard]] bool has(std::uint64_t tick) {
        return tick < awaited_ || at(tick).given_for == tick;
    }
    [[nodiscard]] std::uint64_t awaited() const { return awaited_; }

    void set(std::uint64_t tick, const InputFrame& frame) {
        at(tick).given_for = tick;
        at(tick).frame = frame;
        while (at(awaited_).given_for == awaited_) ++awaited_;
    }

    /// Ask for the ticks in their order, since a guess follows from the tick before.
    const InputFrame& given_or_guessed(std::uint64_t tick) {
        InputFrame& frame = at(tick).frame;
        if (has(tick)) return frame;
        const InputFrame& before = at(tick + slots_.size() - 1).frame;
        frame.clear();
        frame.actions = before.actions;
        frame.pointer = before.pointer;
        return frame;
    }

private:
    std::vector<Slot> slots_;
    std::uint64_t awaited_;
};

}  // namespace

struct Rollback::State {
    Simulation& simulation;
    std::uint64_t window;
    /// A peer is a window ahead of this one at most, which in turn is a window ahead of the
    /// slowest. The rest is for games that delay their own input.
    std::uint64_t reach = 2 * window + 64;
    std::vector<PlayerInputs> players{};
    detail::Freezer freezer{};
    std::vector<Snapshot> snapshots{};  ///< From before each tick that ran on a guess, in a ring.
    std::optional<std::uint64_t> first_wrong_tick{};
    std::uint64_t repeated_ticks = 0;
    InputFrame frame{};

    [[nodiscard]] Snapshot& snapshot_before(std::uint64_t tick) {
        return snapshots[static_cast<std::size_t>(tick % snapshots.size())];
    }

    void add_to_frame(int player, const InputFrame& input) {
        for (ActionValue action : input.actions) {
            action.player = player;
            frame.set(action);
        }
        frame.set_pointer(input.pointer, player);
        frame.commands.append(input.commands);
    }

    Result<> run_tick() {
        const std::uint64_t tick = simulation.ticks();
        if (!std::ranges::all_of(players, [&](PlayerInputs& inputs) { return inputs.has(tick); }))
            simulation.snapshot(snapshot_before(tick), &freezer);
        frame.clear();
        for (int player = 0; player < std::ssize(players); ++player)
            add_to_frame(player, players[player].given_or_guessed(tick));
        return simulation.tick(frame);
    }
};

Rollback::Rollback(Simulation& simulation, const RollbackOptions& options)
    : state_(
          std::make_unique<State>(State{simulation, static_cast<std::uint64_t>(options.window)})) {
    require(options.players >= 1, "a Rollback needs a player at least, not {}", options.players);
    require(options.window >= 1 && std::cmp_less_equal(options.window, Cues::remembered_ticks),
            "a Rollback's window is from 1 to {} ticks, not {}", Cues::remembered_ticks,
            options.window);
    state_->players.resize(
        options.players,
        PlayerInputs(static_cast<std::size_t>(state_->reach) + 1, simulation.ticks()));
    state_->snapshots.resize(options.window);
}

Rollback::~Rollback() = default;

Result<> Rollback::set_input(int player, std::uint64_t tick, const InputFrame& input) {
    State& state = *state_;
    if (player < 0 || player >= std::ssize(state.players))
        return fail("there is no player {}; expected 0 to {}", player, state.players.size() - 1);
    PlayerInputs& inputs = state.players[player];
    if (inputs.has(tick)) return {};
    const std::uint64_t now = state.simulation.ticks();
    const std::uint64_t oldest_needed =
        std::min(state.first_wrong_tick.value_or(now), confirmed_ticks());
    if (tick >= oldest_needed + state.reach)
        return fail("player {} has input for tick {}; expected one before {}", player, tick,
                    oldest_needed + state.reach);

    const InputFrame& guess = inputs.at(tick).frame;
    if (tick < now && !detail::only_repeats(input, guess.actions, guess.pointer))
        state.first_wrong_tick = std::min(state.first_wrong_tick.value_or(tick), tick);
    inputs.set(tick, input);
    return {};
}

std::uint64_t Rollback::awaited_tick(int player) const {
    require(player >= 0 && player < std::ssize(state_->players), "there is no player {}", player);
    return state_->players[player].awaited();
}

std::uint64_t Rollback::confirmed_ticks() const {
    return std::ranges::min_element(state_->players, {}, &PlayerInputs::awaited)->awaited();
}

bool Rollback::ready() const {
    return state_->simulation.ticks() < confirmed_ticks() + state_->window;
}

Result<> Rollback::tick() {
    require(ready(), "too many ticks have run on guessed input; wait until Rollback::ready");
    return correct().and_then([this] { return state_->run_tick(); });
}

Result<> Rollback::correct() {
    State& state = *state_;
    const std::optional<std::uint64_t> first = std::exchange(state.first_wrong_tick, std::nullopt);
    if (!first) return {};
    const std::uint64_t now = state.simulation.ticks();
    state.repeated_ticks += now - *first;
    Result<> outcome = state.simulation.roll_back(state.snapshot_before(*first));
    while (outcome && state.simulation.ticks() < now) outcome = state.run_tick();
    return outcome;
}

std::uint64_t Rollback::repeated_ticks() const {
    return state_->repeated_ticks;
}

}  // namespace loam
