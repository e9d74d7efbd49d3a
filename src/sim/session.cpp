#include "peer_link.hpp"
#include "recorder.hpp"
#include "replay_check.hpp"
#include "timeline.hpp"

#include <loam/core/log.hpp>
#include <loam/sim/determinism.hpp>
#include <loam/sim/session.hpp>

#include <algorithm>
#include <utility>

namespace loam {

struct Session::State {
    explicit State(SimulationOptions given) : game(given.game), simulation(std::move(given)) {}

    std::string game;
    Simulation simulation;
    SessionOptions options;
    std::shared_ptr<detail::Timeline> timeline = std::make_shared<detail::Timeline>(simulation);

    // In front of the timeline
    std::optional<detail::PeerLink> link;
    InputFrame answers;
    InputFrame frame;

    // Behind it
    std::unique_ptr<History> history;
    std::optional<detail::Recorder> recorder;
    std::optional<detail::ReplayCheck> replay_check;
    DeterminismCheck determinism;
    std::vector<SlotRequest> slot_requests;
    std::optional<Jump> jump;
    bool quit = false;
    bool lost_peers = false;

    std::uint64_t position = 0;  ///< The simulation's ticks, as the parts behind it know them.
    std::uint64_t played = 0;    ///< The ticks of this run that lead there.
    /// The last confirmed state, while a game with peers looks at its past.
    std::optional<Snapshot> way_back;

    [[nodiscard]] bool is_live() const { return link && !way_back; }
    [[nodiscard]] bool is_confirmed() const {
        return !link || simulation.ticks() <= link->confirmed_ticks();
    }
    [[nodiscard]] bool has_ticks_left() const {
        return !quit && (!options.ticks || played < *options.ticks) &&
               (!options.replay || played < options.replay->ticks());
    }

    /// The one place where a tick's input is put together.
    Result<> build_frame(InputFrame& input) {
        frame.repeat(input);
        frame.commands.append(answers.commands);
        const LocalPlayers local = simulation.local_players();
        for (ActionValue& action : frame.actions)
            if (link) action.player = local.at_seat(action.player);
        for (const AnyRef command : input.commands) {
            const Sender* const sender = detail::sender_of(command);
            const bool named = sender != nullptr && (!link || local.contains(sender->player));
            frame.send_as(named ? sender->player : local.at_seat(0), command);
        }
        answers.clear();
        input.clear();
        if (options.replay) options.replay->play(played, frame);
        Result<> outcome = options.bot ? simulation.bot_frame(frame) : Result<>{};
        input.pointer = frame.pointer;
        return outcome;
    }

    /// Every tick comes through here, be it new or corrected, guessed or confirmed.
    Result<> run(const InputFrame& input) {
        follow_move();
        if (recorder) recorder->before_tick(input);
        ++played;
        ++position;
        if (Result<> ticked = options.check_determinism ? determinism.tick(simulation, input)
                                                        : simulation.tick(input);
            !ticked) {
            if (replay_check) replay_check->report();
            return ticked;
        }
        if (recorder) recorder->after_tick();
        if (history) history->add(input, options.bot);
        if (history && std::exchange(options.keeps_first_tick, false)) history->restart();

        if (is_confirmed())
            serve(simulation.requests());
        else if (!simulation.requests().empty())
            link->defer(position - 1);
        // If the load succeeds, the ticks after this one never were.
        if (link && is_confirmed() &&
            std::ranges::any_of(simulation.requests(), &AnyRef::find<LoadGame>))
            link->hold(true);
        if (options.bot && link && link->has_run(position)) return timeline->ask_bot_in_vain();
        return keep_up_with_replay();
    }

    /// After a seek or a rollback.
    void follow_move() {
        const std::uint64_t moved =
            simulation.ticks() - std::exchange(position, simulation.ticks());
        played += moved;
        if (recorder) recorder->after_move(static_cast<std::int64_t>(moved));
        if (history && moved != 0) history->look_at_simulation();
    }

    void serve(const AnyList& requests) {
        for (const AnyRef request : requests) {
            if (request.find<Quit>() != nullptr) stop();
            if (options.replay) continue;
            if (const auto* load = request.find<LoadGame>())
                slot_requests.push_back({load->slot, true});
            if (const auto* save = request.find<SaveGame>()) {
                slot_requests.push_back({save->slot});
                if (link) slot_requests.back().save = simulation.save(options.arguments);
            }
        }
    }

    void stop() {
        quit = true;
        if (link) link->hold(true);
    }

    /// Loads what the replay loaded at this point, and compares the states.
    Result<> keep_up_with_replay() {
        if (!options.replay) return {};
        if (const Bytes* const save = options.replay->load_after(played))
            if (Result<> loaded = load(*save, options.source); !loaded) return loaded;
        replay_check->compare(played, quit);
        if (!has_ticks_left()) replay_check->report();
        return {};
    }

    Result<> load(const Bytes& save, std::string_view source) {
        return simulation.load(save, source).map([&] {
            position = simulation.ticks();
            if (history) history->restart();
            if (recorder) recorder->after_load(save);
            jump = Jump::load;
        });
    }

    // With peers

    Result<> join_peers(const std::function<Result<>(const Simulation&)>& tell) {
        way_back.reset();
        link.emplace(timeline, *options.peers,
                     [this](const InputFrame& input) { return run(input); });
        return tell ? tell(simulation) : Result<>{};
    }

    Result<> go_to_confirmed() {
        return is_live() ? link->go_to_confirmed().map([this] { follow_move(); }) : Result<>{};
    }
    Result<> catch_up() { return is_live() ? link->correct() : Result<>{}; }

    /// What a player asks of their own machine is none of the others' business.
    Result<> serve_own_requests(InputFrame& input) {
        if (std::ranges::none_of(input.commands, is_request)) return {};
        AnyList requests;
        for (const AnyRef command : std::exchange(input.commands, {}))
            (is_request(command) ? requests : input.commands).push(command);
        return go_to_confirmed().and_then([&] {
            serve(requests);
            return catch_up();
        });
    }

    Result<> return_from_past() {
        return simulation.restore(*std::exchange(way_back, std::nullopt)).map([this] {
            follow_move();
            jump = Jump::seek;
        });
    }

    Result<> stop_looking_back() {
        if (options.peers->restart) return join_peers(options.peers->restart);
        log_warning("the peers cannot follow a rewind, so the game goes on from the present");
        return return_from_past().and_then([this] { return catch_up(); });
    }
};

Session::Session(SimulationOptions options) : state_(std::make_unique<State>(std::move(options))) {}

Session::~Session() = default;

Simulation& Session::simulation() {
    return state_->simulation;
}

const Simulation& Session::simulation() const {
    return state_->simulation;
}

Result<> Session::start(SessionOptions given) {
    State& state = *state_;
    Simulation& simulation = state.simulation;
    SessionOptions& options = state.options = std::move(given);
    if (options.replay) {
        options.save = options.replay->header.save;
        options.bot = false;
        options.peers.reset();
        simulation.set_local_players(options.replay->header.local_players);
        state.replay_check.emplace(*options.replay, simulation, options.source);
    }
    if (options.peers) {
        const Result<LocalPlayers> local = detail::local_players_of(*options.peers);
        if (!local) return fail(local.error());
        simulation.set_local_players(*local);
    }

    const bool is_new = options.save.empty();
    if (Result<> started = is_new
                               ? simulation.start(options.first_scene, options.first_argument.ref())
                               : state.load(options.save, options.source);
        !started)
        return started;
    if (options.bot && !simulation.has_bot())
        return fail("--bot: scene '{}' has no bot", simulation.scenes().current());
    is_new ? state.serve(simulation.requests()) : answer({.loaded = true});

    if (options.history.seconds > 0)
        state.history.reset(new History(state.timeline, options.history));
    if (options.recording != Recording::none)
        state.recorder.emplace(simulation,
                               Replay::Header{.game = state.game,
                                              .seed = simulation.seed(),
                                              .arguments = options.arguments,
                                              .save = std::move(options.save),
                                              .local_players = simulation.local_players()},
                               options.recording == Recording::whole);
    return options.peers ? state.join_peers(options.peers->start) : state.keep_up_with_replay();
}

Result<> Session::poll(InputFrame& input) {
    State& state = *state_;
    if (!state.is_live() || state.quit) return {};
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

bool Session::ready() const {
    return state_->has_ticks_left() && (!state_->is_live() || state_->link->ready());
}

Result<> Session::tick(InputFrame& input) {
    State& state = *state_;
    if (state.way_back && ready())
        if (Result<> back = state.stop_looking_back(); !back) return back;
    if (!ready()) return {};
    if (Result<> built = state.build_frame(input); !built) return built;
    if (!state.link) return state.run(state.frame);
    if (Result<> served = state.serve_own_requests(state.frame); !served || state.quit)
        return served;
    return state.link->share(state.frame).and_then([&] { return state.link->tick(); });
}

bool Session::over() const {
    return !state_->has_ticks_left() && state_->is_confirmed();
}

Result<> Session::finish() {
    State& state = *state_;
    if (state.replay_check) state.replay_check->report();
    const bool only_looked = state.way_back && !state.options.peers->restart;
    state.stop();
    return only_looked ? state.return_from_past() : state.go_to_confirmed();
}

std::uint64_t Session::confirmed_ticks() const {
    return state_->is_confirmed() ? state_->simulation.ticks() : state_->link->confirmed_ticks();
}

const std::optional<Error>& Session::divergence() const {
    static const std::optional<Error> none;
    return state_->replay_check ? state_->replay_check->divergence() : none;
}

Result<Bytes> Session::save() {
    State& state = *state_;
    Result<Bytes> save = state.go_to_confirmed().and_then(
        [&] { return state.simulation.save(state.options.arguments); });
    return state.catch_up().and_then([&] { return std::move(save); });
}

Result<> Session::load(const Bytes& save, std::string_view source, std::string_view slot) {
    State& state = *state_;
    const std::optional<Peers>& peers = state.options.peers;
    if (state.options.replay)
        return fail("{}: nothing can be loaded while a replay is playing", source);
    if (peers && !peers->restart)
        return fail("{}: the peers cannot follow a load; start each of them with --load", source);
    Result<> loaded = state.go_to_confirmed().and_then([&] { return state.load(save, source); });
    if (!loaded) return state.catch_up().and_then([&] { return std::move(loaded); });
    answer({std::string(slot), true});
    return peers ? state.join_peers(peers->restart) : Result<>{};
}

std::vector<SlotRequest> Session::take_slot_requests() {
    return std::exchange(state_->slot_requests, {});
}

void Session::answer(const SlotUsed& outcome) {
    state_->answers.send(outcome);
}

const History* Session::history() const {
    return state_->history.get();
}

Result<> Session::seek(std::uint64_t tick) {
    State& state = *state_;
    if (!state.history) return fail("this run keeps no history; see Game::history");
    const std::uint64_t before = state.simulation.ticks();
    if (state.is_live()) {
        // The peers have left a game that is over.
        if (tick >= before || state.quit) return {};
        if (Result<> confirmed = state.go_to_confirmed(); !confirmed) return confirmed;
        state.simulation.snapshot(state.way_back.emplace());
    }
    if (state.way_back) tick = std::min(tick, state.way_back->tick());
    Result<> sought = state.history->seek(tick);
    state.follow_move();
    if (!state.link) state.quit = false;
    if (state.position == before) return sought;
    state.answers.clear();
    state.jump = Jump::seek;
    return sought;
}

std::optional<Jump> Session::take_jump() {
    return std::exchange(state_->jump, std::nullopt);
}

void Session::forget_past() {
    if (state_->recorder) state_->recorder->restart();
    if (state_->history) state_->history->restart();
}

Replay* Session::recording() {
    return state_->recorder ? &state_->recorder->complete() : nullptr;
}

Replay* Session::recording_so_far() {
    return state_->recorder ? &state_->recorder->so_far() : nullptr;
}

}  // namespace loam
