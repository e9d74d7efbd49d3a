#pragma once

// The parts of an App, and the steps that take several of them.

#include "command_line.hpp"
#include "command_runner.hpp"
#include "data_tuning.hpp"
#include "plugin_stack.hpp"
#include "preferences.hpp"
#include "replay_files.hpp"
#include "run_stats.hpp"
#include "screen.hpp"
#include "speakers.hpp"
#include "spent_buttons.hpp"
#include "supervisor.hpp"

#include <loam/app/app.hpp>
#include <loam/app/save_slots.hpp>
#include <loam/assets/assets.hpp>
#include <loam/core/jobs.hpp>
#include <loam/platform/system.hpp>

namespace loam {

struct App::State {
    Game game;
    std::string program;
    detail::CommandLine line;
    std::unique_ptr<detail::Supervisor> supervisor = detail::Supervisor::connect();
    Assets assets{game.assets_folder.empty() ? default_assets_folder() : game.assets_folder};
    detail::DataTuning data_tuning{assets};
    InputMapper input{Bindings(game.actions, game.players)};
    detail::Preferences preferences{{.fullscreen = game.window.fullscreen}};
    std::optional<JobPool> jobs;
    std::unique_ptr<detail::Screen> screen;
    std::unique_ptr<detail::Speakers> speakers;
    std::optional<Error> audio_error;
    std::unique_ptr<Session> session;
    std::optional<detail::ReplayFiles> replay_files;
    detail::CommandRunner commands{game.commands};
    detail::PluginStack plugins;
    SaveSlots slots;
    std::optional<detail::InterruptWatch> interrupts;

    TickPacer pacer{ticks_per_second};
    detail::RunStats stats;
    InputFrame next_input;  ///< What this machine has for the next tick.
    detail::SpentButtons spent_buttons;
    std::optional<double> last_frame_time;
    double frame_seconds = 0;
    double since_last_reload = 0;
    int due_ticks = 0;
    std::optional<std::uint64_t> awaited_seek;
    bool played_since_slot = false;  ///< Since one was saved or loaded, or else since the start.
    bool has_peers = false;
    bool rewinding = false;
    bool painting = false;  ///< The renderer is looking at the world.
    bool drawing = false;
    bool was_fullscreen = false;
    std::optional<Image> last_picture;

    bool script_has_run = false;
    bool script_is_running = false;
    bool stopped = false;
    bool closed = false;
    int exit_code = 0;
    std::optional<Error> error;
    std::vector<Error> failed_outputs;  ///< Unlike `error`, these leave the state to be trusted.

    State(Game definition, std::string_view name) : game(std::move(definition)), program(name) {
        require(!game.title.empty(), "a game needs a title, as in .title = \"Hello\"");
    }

    [[nodiscard]] const Flags& flags() const { return line.flags; }
    [[nodiscard]] Simulation& simulation() const { return session->simulation(); }
    [[nodiscard]] bool started() const { return session && simulation().started(); }
    [[nodiscard]] bool running() const { return !stopped && started() && !session->over(); }
    /// A bot or a replay plays alone, so that its result is the same with and without a window.
    [[nodiscard]] bool listens_to_devices() const { return flags().replay.empty() && !flags().bot; }
    [[nodiscard]] bool wants_picture() const {
        return !running() && !flags().screenshot.empty() && !last_picture;
    }

    /// Tells the cache, meanwhile, that ticks are what reads it.
    auto simulate(const auto& work) {
        assets.set_simulating(true);
        auto outcome = work();
        assets.set_simulating(false);
        return outcome;
    }

    State& require_start();
    /// Ends the run on an error. Only the first is kept, since the others tend to follow from it.
    void check(const Result<>& outcome);

    bool read_command_line(std::span<const std::string> arguments);
    Result<> start(App& app);
    Result<> start_session(SessionOptions options, Launch& launch);
    Result<> open_screen();
    /// Without a device the game runs silently.
    void open_speakers();
    /// A mistake anywhere in `--exec` is found before any of it runs.
    void run_script(App& app);

    void apply_settings();
    /// The system has ways of its own to change it, such as Escape in a browser.
    void notice_fullscreen();
    void paint(float alpha, double seconds);

    // app_ticks.cpp

    /// `seconds` is the time since the last frame, and none when headless.
    void update_assets(std::optional<double> seconds);
    void read_devices();
    void tick(bool last_of_frame);
    void step_forward();
    void step_back();
    /// A tick that fails when it is run again leaves a state that cannot be trusted.
    Result<> seek(std::uint64_t tick);
    /// As `check`, and leaves a replay of the way to the error.
    void check_tick(const Result<>& outcome);
    void announce_jump(std::optional<Jump> jump);
    /// The same for the session's last one, where no tick follows that would bring its sounds.
    void show_jump();
    void hear() const;

    // app_slots.cpp

    /// Without a `save`, it takes one.
    Result<> save_slot(std::string_view slot, SaveKind kind,
                       std::optional<Result<Bytes>> save = {});
    /// The game without what plugins and transitions draw over it. Empty where none can be drawn.
    Bytes take_thumbnail();
    [[nodiscard]] Result<SaveSummary> check_save(const Bytes& save, std::string_view path) const;
    Result<> load_slot(std::string_view slot);
    void serve_slot_requests();

    /// Whatever a run leaves behind. After an error a recording helps to reproduce it, but a save
    /// might replace a good one.
    void report();
    void note_output(const Result<>& outcome);
};

}  // namespace loam
