// What a Session does about the players on other machines.

#include "session_state.hpp"

#include <loam/core/log.hpp>

#include <algorithm>
#include <utility>

namespace loam {

Result<> Session::State::join_peers(const std::function<Result<>(const Simulation&)>& tell) {
    way_back.reset();
    link.emplace(timeline, *options.peers, [this](const InputFrame& input) { return run(input); });
    return tell ? tell(simulation) : Result<>{};
}

Result<> Session::State::tick_with_peers() {
    if (Result<> served = serve_own_requests(frame); !served || quit) return served;
    return link->share(frame).and_then([this] { return link->tick(); });
}

Result<> Session::State::settle_with_peers() {
    const AnyList& requests = simulation.requests();
    if (is_confirmed()) {
        serve(requests);
        // If the load succeeds, the ticks after this one never were.
        if (std::ranges::any_of(requests, &AnyRef::find<LoadGame>)) link->hold(true);
    } else if (!requests.empty()) {
        link->defer(position - 1);
    }
    return options.bot && link->has_run(position) ? timeline->ask_bot_in_vain() : Result<>{};
}

Result<> Session::State::go_to_confirmed() {
    return is_live() ? link->go_to_confirmed().map([this] { follow_move(); }) : Result<>{};
}

Result<> Session::State::catch_up() {
    return is_live() ? link->correct() : Result<>{};
}

Result<> Session::State::serve_own_requests(InputFrame& input) {
    if (std::ranges::none_of(input.commands, is_request)) return {};
    AnyList requests;
    for (const AnyRef command : std::exchange(input.commands, {}))
        (is_request(command) ? requests : input.commands).push(command);
    return go_to_confirmed().and_then([&] {
        serve(requests);
        return catch_up();
    });
}

Result<> Session::State::return_from_past() {
    return simulation.restore(*std::exchange(way_back, std::nullopt)).map([this] {
        follow_move();
        jump = Jump::seek;
    });
}

Result<> Session::State::stop_looking_back() {
    if (options.peers->restart) return join_peers(options.peers->restart);
    log_warning("the peers cannot follow a rewind, so the game goes on from the present");
    return return_from_past().and_then([this] { return catch_up(); });
}

Result<> Session::poll(InputFrame& input) {
    State& state = *state_;
    if (!state.health || !state.is_live() || state.quit) return state.health;
    state.link->hold(false);
    Result<> received = state.options.peers->receive(*state.link);
    if (Result<> corrected = state.catch_up(); !corrected) return corrected;
    if (received) return state.serve_own_requests(input);
    return finish().and_then([&] {
        state.lost_peers = true;
        return std::move(received);
    });
}

bool Session::lost_peers() const {
    return state_->lost_peers;
}

}  // namespace loam
