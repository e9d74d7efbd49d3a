#pragma once

// Most games call `run`. A program that keeps the loop for itself writes:
//
//     App app(game, argc, argv);
//     while (app.next_frame()) {
//         app.run_ticks();
//         if (const Draw* draw = app.draw()) draw->on(layers::overlay).text("mine", {8, 8});
//         app.finish_frame();
//     }
//     return app.close();

#include <loam/app/game.hpp>
#include <loam/app/settings.hpp>
#include <loam/app/tick_pacer.hpp>
#include <loam/input/input_mapper.hpp>

namespace loam {

class CommandRegistry;
class Mixer;
class SaveSlots;
struct Loop;

/// Plays the game until it ends, and returns the exit code.
[[nodiscard]] int run(Game game, int argc, const char* const* argv);

/// A game with its window, input and clock. Nothing in it waits, except vsync for the screen.
///
/// Whatever goes wrong, from a bad flag to a missing resource, ends the run: `next_frame` returns
/// false, and `close` prints the one message and gives the exit code.
class App {
public:
    App(Game game, int argc, const char* const* argv);
    /// `arguments` leaves out the program's name.
    explicit App(Game game, const std::vector<std::string>& arguments = {});
    App(const App&) = delete;
    App& operator=(const App&) = delete;
    ~App();

    /// The four steps below. False, with nothing done, once the run has ended.
    bool frame(std::optional<double> seconds = {});

    /// Takes in events, and the time since the last frame: the clock's, unless `seconds` is given.
    /// When headless, every frame is one tick. It also runs `--exec` and what `execute` was given.
    [[nodiscard]] bool next_frame(std::optional<double> seconds = {});
    void run_ticks();
    /// Draws the game, its transition and its plugins, and returns the pen for drawing over them.
    /// Null in a frame that nobody will see.
    const Draw* draw();
    void finish_frame();

    /// Writes and prints what the flags ask for, calls `Game::finish`, and returns the exit code.
    [[nodiscard]] int close();

    [[nodiscard]] bool running() const;
    /// Ends the run before its next tick.
    void quit();
    /// What ended the run, if it was an error.
    [[nodiscard]] const std::optional<Error>& error() const;

    /// Acts as if a device had sent the event.
    void handle(const DeviceEvent& event);
    /// Commands sent to it reach the next tick, and its recording.
    [[nodiscard]] InputFrame& next_input();

    /// Runs a line of commands as the next frame begins. Replies and errors go to the log.
    void execute(std::string_view line);
    [[nodiscard]] CommandRegistry& commands();

    /// Up to here the state is final, in Simulation::ticks. Without peers that is the present.
    [[nodiscard]] std::uint64_t confirmed_ticks() const;
    /// Null if the run keeps none; see Game::history.
    [[nodiscard]] const History* history() const;
    /// Whether Game::rewind is being held.
    [[nodiscard]] bool rewinding() const;
    /// Where the replay that is playing first differed from its recording. `close` fails with it.
    [[nodiscard]] const std::optional<Error>& divergence() const;
    [[nodiscard]] const SaveSlots& slots() const;
    /// What the slot holds, unless it is damaged, another game's, or made with other content.
    [[nodiscard]] Result<SaveSummary> check_slot(std::string_view slot) const;
    /// Whether ending the run now would discard what the player did; see Game::holds_work.
    [[nodiscard]] bool has_unsaved_work() const;

    // Call these between ticks, as a command does.

    /// Goes to the state after that many ticks, or to the nearest in the history. The next tick
    /// drops what had followed, from a recording too. Asked for while a frame is drawn, it is done
    /// as the next begins.
    Result<> seek(std::uint64_t tick);
    /// These do what a Session's functions of the same names do.
    Result<> start_loop(std::uint64_t first, std::uint64_t last);
    void stop_loop();
    [[nodiscard]] const Loop* loop() const;
    void preview_loop(FunctionRef<bool(const Simulation&)> look);
    /// See Session::copy_start_of_loop. Between frames only.
    void copy_start_of_loop(WorldSnapshot& into);
    /// A browser stores it a moment later; `commit_user_files` tells how that went.
    Result<> save_slot(std::string_view slot, SaveKind kind = SaveKind::whole);
    /// The next tick gets a SlotUsed. If it fails, the running game is untouched.
    Result<> load_slot(std::string_view slot);

    /// Runs that many ticks at once, or as many as the run has left and its peers allow.
    void step(int ticks);
    /// Draws the present state and the plugins, offscreen if the run is headless. Not within a
    /// frame.
    [[nodiscard]] Result<Image> take_picture();

    [[nodiscard]] const Settings& settings() const;
    /// They take effect at once, and are kept for the next start.
    void set_settings(const Settings& settings);
    /// To the file that the next start reads.
    [[nodiscard]] Result<> save_bindings() const;

    [[nodiscard]] const Flags& flags() const;
    [[nodiscard]] TickPacer& pacer();
    [[nodiscard]] InputMapper& input();
    [[nodiscard]] Assets& assets();
    /// Only if the game got as far as starting, which `running` tells after construction.
    [[nodiscard]] Simulation& simulation();
    /// Both are null when headless, unless a picture is to be taken or has been.
    [[nodiscard]] Window* window();
    [[nodiscard]] Renderer* renderer();
    /// Null when headless or offscreen, and without an audio device.
    [[nodiscard]] Mixer* mixer();
    /// Why a game that should be heard has no audio device.
    [[nodiscard]] const std::optional<Error>& audio_error() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace loam
