// How a run passes from one Session to the next.

#include "session_state.hpp"

#include <utility>

namespace loam {

Handover Session::State::handover_of(Replay way, std::uint64_t ticks_played) const {
    Handover handover{std::move(way), ticks_played};
    if (!loop) return handover;
    handover.loop = loop->input;
    handover.loop_first = loop->range.first;
    return handover;
}

Result<Handover> Session::hand_over() {
    State& state = *state_;
    if (state.options.replay) return state.handover_of({}, state.played);
    // The next build shows what its own code makes of the stretch so far.
    if (state.loop) {
        Replay way = state.loop->input;
        way.truncate(state.position - state.loop->range.first);
        return state.handover_of(std::move(way), state.played);
    }
    return state.go_to_confirmed()
        .and_then([&] { return state.simulation.save(state.options.arguments); })
        .and_then([&](Bytes save) {
            Replay way;
            way.header = state.header_for(std::move(save));
            Handover handover = state.handover_of(std::move(way), state.played);
            return state.catch_up().map([&] { return std::move(handover); });
        });
}

Handover Session::hand_over_after_failure() const {
    const State& state = *state_;
    require(state.recorder || state.options.replay,
            "a run that keeps no recording has no way back");
    const std::uint64_t unfinished = state.tick_is_unfinished ? 1 : 0;
    return state.handover_of(state.options.replay ? Replay{} : state.recorder->without(unfinished),
                             state.played - unfinished);
}

Result<> Session::State::take_over(Handover handover) {
    const Replay& way = options.replay ? *options.replay : handover.run;
    const std::uint64_t ticks = options.replay ? handover.played : way.ticks();
    played = handover.played - ticks;
    for (std::uint64_t tick = 0; tick <= ticks; ++tick) {
        const Bytes* const save = handover.run.load_after(tick);
        Result<> outcome = save != nullptr ? load(*save, options.source) : Result<>{};
        if (outcome && tick < ticks) outcome = repeat(way, tick, Pass::silently);
        if (!outcome) return outcome;
    }
    if (handover.loop)
        loop = {{handover.loop_first, handover.loop_first + handover.loop->ticks()},
                std::move(*handover.loop),
                /*stale=*/position != handover.loop_first + ticks};
    jump = Jump::handover;
    return {};
}

}  // namespace loam
