#include "session_state.hpp"

#include <loam/sim/edits.hpp>

#include <algorithm>
#include <utility>

namespace loam {

bool Session::State::has_ticks_left() const {
    return !quit && (!options.ticks || played < *options.ticks) &&
           (!options.replay || loop || played < options.replay->ticks());
}

Replay::Header Session::State::header_for(Bytes save) const {
    return {.game = game,
            .seed = simulation.seed(),
            .arguments = options.arguments,
            .save = std::move(save),
            .local_players = simulation.local_players()};
}

Result<> Session::State::build_frame(InputFrame& input) {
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

Result<> Session::State::simulate(const InputFrame& input, Pass pass) {
    if (pass == Pass::silently) return health = timeline->tick_silently(input);
    return options.check_determinism ? determinism.tick(simulation, input) : simulation.tick(input);
}

Result<> Session::State::run(const InputFrame& input, Pass pass) {
    follow_move();
    if (recorder) recorder->before_tick(input);
    ++played;
    ++position;
    tick_is_unfinished = true;
    if (Result<> ticked = simulate(input, pass); !ticked) {
        if (replay_check) replay_check->report();
        return ticked;
    }
    tick_is_unfinished = false;
    if (recorder) recorder->after_tick();
    if (history) history->add(input, options.bot);
    if (history && std::exchange(options.keeps_first_tick, false)) history->restart();

    if (link) return settle_with_peers();
    if (pass == Pass::first) serve(simulation.requests());
    return keep_up_with_replay();
}

Result<> Session::State::repeat(const Replay& replay, std::uint64_t tick, Pass pass) {
    if (options.bot)
        if (Result<> asked = timeline->ask_bot_in_vain(); !asked) return asked;
    replay.play(tick, frame);
    return run(frame, pass);
}

void Session::State::follow_move() {
    const std::uint64_t moved = simulation.ticks() - std::exchange(position, simulation.ticks());
    played += moved;
    if (recorder) recorder->after_move(static_cast<std::int64_t>(moved));
    if (history && moved != 0) history->look_at_simulation();
}

void Session::State::serve(const AnyList& requests) {
    for (const AnyRef request : requests) {
        if (request.find<Quit>() != nullptr) stop();
        if (options.replay) continue;
        if (const auto* load = request.find<LoadGame>())
            slot_requests.push_back({load->slot, true});
        if (const auto* save = request.find<SaveGame>()) request_save(save->slot, SaveKind::whole);
        if (const auto* save = request.find<SaveProgress>())
            request_save(save->slot, SaveKind::progress);
    }
}

void Session::State::request_save(const std::string& slot, SaveKind kind) {
    slot_requests.push_back({slot, false, kind});
    if (!link) return;
    slot_requests.back().save = simulation.save(
        options.arguments, kind,
        options.save_metadata ? options.save_metadata(simulation.world()) : SaveMetadata{});
}

void Session::State::stop() {
    quit = true;
    if (link) link->hold(true);
}

Result<> Session::State::keep_up_with_replay() {
    if (!options.replay) return {};
    if (const Bytes* const save = options.replay->load_after(played))
        if (Result<> loaded = load(*save, options.source); !loaded) return loaded;
    replay_check->compare(played, quit);
    if (!has_ticks_left()) replay_check->report();
    return {};
}

Result<> Session::State::load(const Bytes& save, std::string_view source) {
    return simulation.load(save, source).map([&] {
        position = simulation.ticks();
        if (history) history->restart();
        if (recorder) recorder->after_load(save);
        jump = Jump::load;
    });
}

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
    std::optional<Handover> handover = std::exchange(options.handover, std::nullopt);
    if (handover) options.save = std::move(handover->run.header.save);
    if (options.replay) {
        options.save = std::move(options.replay->header.save);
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
    if (!handover) is_new ? state.serve(simulation.requests()) : answer({.loaded = true});

    if (options.history.seconds > 0)
        state.history.reset(new History(state.timeline, options.history));
    if (options.recording != Recording::none)
        state.recorder.emplace(simulation, state.header_for(std::move(options.save)),
                               options.recording == Recording::whole);
    return state.keep_up_with_replay()
        .and_then([&] { return handover ? state.take_over(std::move(*handover)) : Result<>{}; })
        .and_then(
            [&] { return options.peers ? state.join_peers(options.peers->start) : Result<>{}; });
}

bool Session::ready() const {
    return state_->has_ticks_left() && (!state_->is_live() || state_->link->ready());
}

Result<> Session::tick(InputFrame& input) {
    State& state = *state_;
    if (!state.health) return state.health;
    if (state.way_back && ready())
        if (Result<> back = state.stop_looking_back(); !back) return back;
    if (!ready()) return {};
    if (state.loop && std::ranges::any_of(input.commands, &AnyRef::find<SwitchScene>)) stop_loop();
    if (state.loop) return state.tick_in_loop(input);
    if (Result<> built = state.build_frame(input); !built) return built;
    return state.link ? state.tick_with_peers() : state.run(state.frame);
}

bool Session::over() const {
    return !state_->has_ticks_left() && state_->is_confirmed();
}

Result<> Session::finish() {
    State& state = *state_;
    if (state.replay_check) state.replay_check->report();
    const bool only_looked = state.way_back && !state.options.peers->restart;
    state.stop();
    return state.health.and_then(
        [&] { return only_looked ? state.return_from_past() : state.go_to_confirmed(); });
}

std::uint64_t Session::confirmed_ticks() const {
    return state_->is_confirmed() ? state_->simulation.ticks() : state_->link->confirmed_ticks();
}

const std::optional<Error>& Session::divergence() const {
    static const std::optional<Error> none;
    return state_->replay_check ? state_->replay_check->divergence() : none;
}

Result<Bytes> Session::save(SaveKind kind, const SaveMetadata& metadata) {
    State& state = *state_;
    Result<Bytes> save = state.go_to_confirmed().and_then(
        [&] { return state.simulation.save(state.options.arguments, kind, metadata); });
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
    stop_loop();
    answer({std::string(slot), true});
    if (peers) state.health = state.join_peers(peers->restart);
    return state.health;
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
    if (state.loop) tick = std::clamp(tick, state.loop->range.first, state.loop->range.last);
    Result<> sought = state.history->seek(tick);
    state.follow_move();
    // Each lap drops the rest of the loop from the history.
    if (sought && state.loop) sought = state.run_loop_to(tick);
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
    if (!state_->loop) return;
    state_->loop->stale = true;
    ++state_->loop->range.revision;
}

Replay* Session::recording() {
    return state_->recorder ? &state_->recorder->complete() : nullptr;
}

Replay* Session::recording_so_far() {
    return state_->recorder ? &state_->recorder->so_far() : nullptr;
}

void Session::shorten_recording() {
    if (state_->recorder && !state_->loop) state_->recorder->shorten();
}

}  // namespace loam
