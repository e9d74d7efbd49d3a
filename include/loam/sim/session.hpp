#pragma once

// A game as it is played, without a window. App drives one, and a server or a test can:
//
//     Session session({.scenes = {{"arena", arena}}});
//     Result<> outcome = session.start({.peers = my_peers, .ticks = 600});
//     for (InputFrame input; outcome && !session.over();)
//         outcome = session.poll(input).and_then([&] { return session.tick(input); });

#include <loam/sim/handover.hpp>
#include <loam/sim/history.hpp>
#include <loam/sim/peers.hpp>
#include <loam/sim/replay.hpp>
#include <loam/sim/requests.hpp>
#include <loam/sim/simulation.hpp>

namespace loam {

/// How much of its input a Session keeps as a replay.
enum class Recording : std::uint8_t {
    none,
    recent,  ///< Enough to repeat a crash, in bounded memory and without hashes.
    whole,   ///< All of it, with hashes.
};

/// Where a run starts, where its input comes from, and what is kept of it.
struct SessionOptions {
    std::string first_scene{};  ///< Empty means the first.
    Any first_argument{};
    Bytes save{};  ///< It starts from this instead, or from the save of a replay that has one.
    /// Takes the place of all other input. It ends the run, and is compared with it.
    std::optional<Replay> replay{};
    /// It goes on from where another Session left off, and the game hears of no load.
    std::optional<Handover> handover{};
    std::string source{};  ///< What messages call the save or the replay.

    bool bot = false;  ///< Whether the scene's bot plays the local players.
    std::optional<Peers> peers{};
    std::optional<std::uint64_t> ticks{};  ///< The run ends once so many are confirmed.

    HistoryOptions history{.seconds = 0};
    /// Whether the first tick brings commands that belong to the start, so that no seek undoes it.
    bool keeps_first_tick = false;
    Recording recording = Recording::none;
    std::vector<std::string> arguments{};  ///< The game's own options, for saves and replays.
    bool check_determinism = false;        ///< Runs each tick through a DeterminismCheck.
    /// For the saves that come with a SlotRequest.
    std::function<SaveMetadata(const World&)> save_metadata{};
};

/// A confirmed tick's wish to save or to load. Whoever keeps the slots serves it.
struct SlotRequest {
    std::string slot;
    bool load = false;  ///< Or else save.
    SaveKind kind = SaveKind::whole;
    /// What to store, where the game has gone on since. Without it, store the present state.
    std::optional<Result<Bytes>> save{};
};

/// How the state has been replaced, other than by a tick.
enum class Jump : std::uint8_t { load, seek, handover };

/// A stretch of play that is being repeated. Its ends are states, in Simulation::ticks.
struct Loop {
    std::uint64_t first = 0;
    std::uint64_t last = 0;
    std::uint64_t revision = 0;  ///< Grows when an edit or a changed file may give it other states.

    friend bool operator==(const Loop&, const Loop&) = default;
};

/// The timeline of one run: a Simulation, its input, its past and its end. Without peers every tick
/// is confirmed at once. With them, the last few run on guesses. Those can be seen and heard, but
/// only confirmed ticks are saved, stay in a recording, or end the game.
class Session {
public:
    explicit Session(SimulationOptions options);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session();

    /// Provide its services before the start. After that, only the session may tick or restore it.
    [[nodiscard]] Simulation& simulation();
    [[nodiscard]] const Simulation& simulation() const;
    /// Call it once, before all that follows.
    [[nodiscard]] Result<> start(SessionOptions given);

    // Playing. `input` is what this machine has for the next tick, with its players counted by
    // their seats; see LocalPlayers.

    /// Takes in what the peers have sent, and corrects wrong guesses. It also serves the requests
    /// among `input`, so that a player can quit while the game waits. Without peers it does
    /// nothing.
    [[nodiscard]] Result<> poll(InputFrame& input);
    /// Whether the error of `poll` came from Peers::receive. The run is then over, and its last
    /// confirmed state can be trusted.
    [[nodiscard]] bool lost_peers() const;
    /// False while it waits for peers, and once it is over. Read devices only when it is true.
    [[nodiscard]] bool ready() const;
    /// Runs the next tick and clears `input`. If it is not ready, it does neither.
    [[nodiscard]] Result<> tick(InputFrame& input);
    /// Whether the game has quit, or its ticks or its replay have run out.
    [[nodiscard]] bool over() const;
    /// Ends the run at the last confirmed state, and reports on a replay that was cut short.
    [[nodiscard]] Result<> finish();
    /// Up to here the state is final, in Simulation::ticks.
    [[nodiscard]] std::uint64_t confirmed_ticks() const;
    /// Where the replay that is playing first differed from its recording.
    [[nodiscard]] const std::optional<Error>& divergence() const;

    // Saves

    /// Of the last confirmed state.
    [[nodiscard]] Result<Bytes> save(SaveKind kind = SaveKind::whole,
                                     const SaveMetadata& metadata = {});
    /// The next tick gets a SlotUsed with that slot. If the save is refused, the running game
    /// is untouched. An error from Peers::restart ends the run, so `poll` and `tick` return it too.
    [[nodiscard]] Result<> load(const Bytes& save, std::string_view source,
                                std::string_view slot = {});
    /// Those since the last call. A replay makes none.
    [[nodiscard]] std::vector<SlotRequest> take_slot_requests();
    /// Sends it to the next tick, unless a seek comes first.
    void answer(const SlotUsed& outcome);

    // The past

    /// Null if it keeps none.
    [[nodiscard]] const History* history() const;
    /// Goes to that confirmed tick, or to the nearest in the history. The next tick drops what had
    /// followed. With peers that cannot restart, it returns to the present instead.
    [[nodiscard]] Result<> seek(std::uint64_t tick);
    /// The last jump since the last call, be it the start from a save or a load in a replay.
    [[nodiscard]] std::optional<Jump> take_jump();
    /// For when past ticks would no longer run as they did. The history begins anew, and the
    /// recording too, as Recording::recent.
    void forget_past();

    /// Plays that stretch of the history again and again, with the input that it had. Meanwhile an
    /// edit becomes a part of the stretch's first tick, other input is dropped, no request of a
    /// tick is served, and a seek stays within the stretch. A load or a SwitchScene ends the loop.
    [[nodiscard]] Result<> start_loop(std::uint64_t first, std::uint64_t last);
    /// Play goes on from the present state.
    void stop_loop();
    /// Null unless one is running.
    [[nodiscard]] const Loop* loop() const;
    /// Shows `look` each state of the loop in turn, until it returns false, and then comes back to
    /// the present. No cue is emitted.
    [[nodiscard]] Result<> preview_loop(FunctionRef<bool(const Simulation&)> look);
    /// Copies the world that the loop's next edit would meet: the first state, with the edits so
    /// far.
    [[nodiscard]] Result<> copy_start_of_loop(WorldSnapshot& into);

    /// The replay that leads to the present state, with its hash. Null with Recording::none.
    [[nodiscard]] Replay* recording();
    /// The same without a look at the state, for a crash. It ends with the tick that is running.
    [[nodiscard]] Replay* recording_so_far();
    /// Has a Recording::recent begin anew from a save, so that it is quick to play again.
    void shorten_recording();

    // Going on in another process; see SessionOptions::handover.

    /// The last confirmed state.
    [[nodiscard]] Result<Handover> hand_over();
    /// After a crash or a tick that failed: the way to the last whole state, from the recording
    /// alone. It does not look at the state, so a handler for signals can call it.
    [[nodiscard]] Handover hand_over_after_failure() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace loam
