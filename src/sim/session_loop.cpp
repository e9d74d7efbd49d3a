// How a Session repeats a stretch of its history. Each lap is a seek and then ordinary ticks, so
// the history and the recording need to know nothing of it.

#include "session_state.hpp"

#include <loam/sim/edits.hpp>

#include <algorithm>
#include <utility>

namespace loam {

Result<> Session::State::go_to_start_of_loop() {
    const std::uint64_t first = loop->range.first;
    if (history && !loop->stale && history->first_tick() <= first) {
        if (Result<> sought = history->seek(first); !sought) return sought;
        follow_move();
    }
    if (std::exchange(loop->stale, false) || position != first) {
        played += first - position;
        if (Result<> loaded = load(loop->input.header.save, "the loop"); !loaded) return loaded;
    }
    jump = Jump::seek;
    return {};
}

Result<> Session::State::run_loop_to(std::uint64_t tick) {
    Result<> outcome = loop->stale || tick < position ? go_to_start_of_loop() : Result<>{};
    while (outcome && position < tick)
        outcome = repeat(loop->input, position - loop->range.first, Pass::silently);
    return outcome;
}

Result<> Session::State::run_loop_again() {
    // An edit shows only once the first tick has applied it.
    const std::uint64_t present = std::max(position, loop->range.first + 1);
    return go_to_start_of_loop().and_then([&] { return run_loop_to(present); });
}

Result<> Session::State::tick_in_loop(InputFrame& input) {
    const bool edited = !options.replay && loop->take_edits(input.commands);
    const bool still = std::ranges::any_of(input.commands, &AnyRef::find<StandStill>);
    if (std::ranges::any_of(input.commands, &AnyRef::find<Quit>)) stop();
    input.clear();
    if (Result<> again = edited || loop->stale ? run_loop_again() : Result<>{}; !again || still)
        return again;
    if (position == loop->range.last)
        if (Result<> back = go_to_start_of_loop(); !back) return back;
    return repeat(loop->input, position - loop->range.first, Pass::again);
}

Result<> Session::start_loop(std::uint64_t first, std::uint64_t last) {
    State& state = *state_;
    if (!state.history) return fail("this run keeps no history; see Game::history");
    if (state.link) return fail("a game with peers cannot loop");
    const std::uint64_t earliest = state.loop ? state.loop->range.first : history()->first_tick();
    const std::uint64_t latest = state.loop ? state.loop->range.last : history()->last_tick();
    if (first >= last || first < earliest || last > latest)
        return fail("cannot loop from tick {} to {}; expected a stretch between {} and {}", first,
                    last, earliest, latest);
    // Within a loop, this brings all of the stretch back into the history.
    if (Result<> reached = state.loop ? seek(last) : Result<>{}; !reached) return reached;

    detail::LoopedStretch stretch{{first, last, state.loop ? state.loop->range.revision + 1 : 0}};
    if (!state.timeline->copy_frames(first, last, stretch.input.inputs()))
        return fail("cannot loop from tick {} to {}: the history has forgotten a part of that",
                    first, last);
    return seek(first).and_then([&] { return save(); }).map([&](Bytes save) {
        stretch.input.header = state.header_for(std::move(save));
        state.loop = std::move(stretch);
    });
}

void Session::stop_loop() {
    state_->loop.reset();
}

const Loop* Session::loop() const {
    return state_->loop ? &state_->loop->range : nullptr;
}

Result<> Session::preview_loop(FunctionRef<bool(const Simulation&)> look) {
    State& state = *state_;
    require(state.loop.has_value(), "there is no loop to preview; call start_loop first");
    const std::uint64_t present = state.position;
    Result<> outcome = state.go_to_start_of_loop();
    while (outcome && look(state.simulation) && state.position < state.loop->range.last)
        outcome = state.run_loop_to(state.position + 1);
    return outcome.and_then([&] { return state.run_loop_to(present); });
}

Result<> Session::copy_start_of_loop(WorldSnapshot& into) {
    State& state = *state_;
    require(state.loop.has_value(), "there is no loop to copy from; call start_loop first");
    const std::uint64_t present = state.position;
    if (Result<> back = state.go_to_start_of_loop(); !back) return back;
    // The history and the recording must not hear of this tick.
    Snapshot first;
    state.simulation.snapshot(first);
    return state.timeline->tick_silently(state.loop->edits_alone())
        .and_then([&] {
            state.simulation.world().snapshot(into);
            return state.simulation.restore(first);
        })
        .and_then([&] { return state.run_loop_to(present); });
}

}  // namespace loam
