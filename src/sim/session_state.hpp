#pragma once

// The parts of a Session, and the steps that take several of them.

#include "looped_stretch.hpp"
#include "peer_link.hpp"
#include "recorder.hpp"
#include "replay_check.hpp"
#include "timeline.hpp"

#include <loam/sim/determinism.hpp>
#include <loam/sim/session.hpp>

namespace loam {

struct Session::State {
    /// Whether a tick is new, or has been played before.
    enum class Pass : std::uint8_t {
        first,
        again,     ///< Its requests are not served.
        silently,  ///< Nor are its cues emitted.
    };

    explicit State(SimulationOptions given) : game(given.game), simulation(std::move(given)) {}

    std::string game;
    Simulation simulation;
    SessionOptions options;
    std::shared_ptr<detail::Timeline> timeline = std::make_shared<detail::Timeline>(simulation);

    // In front of the timeline
    std::optional<detail::PeerLink> link;
    std::optional<detail::LoopedStretch> loop;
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
    bool tick_is_unfinished = false;
    /// An error that ends the run, from a call whose caller cannot tell it from a refusal.
    Result<> health;

    std::uint64_t position = 0;  ///< The simulation's ticks, as the parts behind it know them.
    std::uint64_t played = 0;    ///< The ticks of this run that lead there.
    /// The last confirmed state, while a game with peers looks at its past.
    std::optional<Snapshot> way_back;

    [[nodiscard]] bool is_live() const { return link && !way_back; }
    [[nodiscard]] bool is_confirmed() const {
        return !link || simulation.ticks() <= link->confirmed_ticks();
    }
    [[nodiscard]] bool has_ticks_left() const;
    /// Of a replay that starts from that save.
    [[nodiscard]] Replay::Header header_for(Bytes save) const;

    /// The one place where a new tick's input is put together.
    Result<> build_frame(InputFrame& input);
    /// Every tick comes through here, be it new or corrected, guessed or confirmed.
    Result<> run(const InputFrame& input, Pass pass = Pass::first);
    Result<> simulate(const InputFrame& input, Pass pass);
    /// Runs that one of the replay's frames as the next tick.
    Result<> repeat(const Replay& replay, std::uint64_t tick, Pass pass);
    /// After a seek or a rollback.
    void follow_move();
    void serve(const AnyList& requests);
    void request_save(const std::string& slot, SaveKind kind);
    void stop();
    /// Loads what the replay loaded at this point, and compares the states.
    Result<> keep_up_with_replay();
    Result<> load(const Bytes& save, std::string_view source);

    // session_peers.cpp

    Result<> join_peers(const std::function<Result<>(const Simulation&)>& tell);
    Result<> tick_with_peers();
    /// Serves the last tick's requests if it is confirmed, and else has it run again once it is.
    Result<> settle_with_peers();
    Result<> go_to_confirmed();
    Result<> catch_up();
    /// What a player asks of their own machine is none of the others' business.
    Result<> serve_own_requests(InputFrame& input);
    Result<> return_from_past();
    Result<> stop_looking_back();

    // session_loop.cpp

    Result<> tick_in_loop(InputFrame& input);
    Result<> go_to_start_of_loop();
    /// Silently, from a state within the loop.
    Result<> run_loop_to(std::uint64_t tick);
    /// Brings the present state up to date with an edit, or with a changed file.
    Result<> run_loop_again();

    // session_handover.cpp

    Result<> take_over(Handover handover);
    [[nodiscard]] Handover handover_of(Replay way, std::uint64_t ticks_played) const;
};

}  // namespace loam
