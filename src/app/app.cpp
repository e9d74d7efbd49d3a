#include "asset_keeper.hpp"
#include "command_runner.hpp"
#include "playthrough.hpp"
#include "plugin_stack.hpp"
#include "preferences.hpp"
#include "run_stats.hpp"
#include "screen.hpp"
#include "slot_keeper.hpp"
#include "speakers.hpp"

#include <loam/app/app.hpp>
#include <loam/assets/assets.hpp>
#include <loam/core/clock.hpp>
#include <loam/core/log.hpp>
#include <loam/core/pack.hpp>
#include <loam/media/png.hpp>
#include <loam/platform/system.hpp>

#include <algorithm>
#include <cstdio>

namespace loam {
namespace {

constexpr int exit_failure = 1;
constexpr int exit_bad_flag = 2;

std::string user_folder_of(const Game& game, const Flags& flags) {
    if (game.user_folder.empty() && (flags.headless || game.window.offscreen)) return {};
    const Result<std::string> folder =
        game.user_folder.empty()
            ? user_data_folder(game.title)
            : create_folder(game.user_folder).map([&] { return game.user_folder + '/'; });
    if (!folder) log_warning("{} (nothing will be remembered)", folder.error().message);
    return folder.value_or("");
}

}  // namespace

struct App::State {
    Game game;
    std::string program;
    detail::CommandLine line;
    Assets assets{game.assets_folder.empty() ? default_assets_folder() : game.assets_folder};
    detail::AssetKeeper asset_keeper;
    InputMapper input{Bindings(game.actions, game.players)};
    detail::Preferences preferences{{.fullscreen = game.window.fullscreen}};
    std::unique_ptr<detail::Screen> screen;
    std::unique_ptr<detail::Speakers> speakers;
    std::unique_ptr<detail::Playthrough> playthrough;
    detail::CommandRunner commands{game.commands};
    detail::PluginStack plugins;
    SaveSlots slots;
    std::optional<detail::InterruptWatch> interrupts;

    TickPacer pacer{ticks_per_second};
    detail::RunStats stats;
    InputFrame next_input;
    std::optional<double> last_frame_time;
    double frame_seconds = 0;
    int due_ticks = 0;
    std::optional<std::uint64_t> awaited_seek;
    bool rewinding = false;
    bool painting = false;  ///< The renderer is looking at the world.
    bool drawing = false;
    bool was_fullscreen = false;
    std::optional<Image> last_picture;

    bool script_has_run = false;
    bool stopped = false;
    bool closed = false;
    int exit_code = 0;
    std::optional<Error> error;

    State(Game definition, std::string_view name) : game(std::move(definition)), program(name) {
        require(!game.title.empty(), "a game needs a title, as in .title = \"Hello\"");
    }

    [[nodiscard]] const Flags& flags() const { return line.flags; }
    [[nodiscard]] Simulation& simulation() const { return playthrough->simulation(); }
    [[nodiscard]] detail::SlotKeeper slot_keeper() const { return {slots, *playthrough}; }
    [[nodiscard]] bool started() const { return playthrough && simulation().started(); }
    [[nodiscard]] bool running() const { return !stopped && started() && !playthrough->over(); }
    [[nodiscard]] bool wants_picture() const {
        return !running() && !flags().screenshot.empty() && !last_picture;
    }

    State& require_start() {
        require(started(), "the game did not start ({}); check App::running first",
                error ? std::string_view(error->message) : "it ended early");
        return *this;
    }

    /// Ends the run on an error. Only the first is kept, since the others tend to follow from it.
    void check(const Result<>& outcome) {
        if (outcome || error) return;
        error = outcome.error();
        stopped = true;
        if (exit_code == 0) exit_code = exit_failure;
    }

    bool read_command_line(std::span<const std::string> arguments) {
        auto parsed =
            detail::parse_command_line(program, game.description, game.options, arguments);
        if (!parsed) {
            exit_code = exit_bad_flag;
            check(fail(parsed.error()));
            return false;
        }
        line = std::move(*parsed);
        fmt::print("{}", line.help);
        return line.help.empty();
    }

    Result<> start(App& app) {
        // One clear message, in place of a placeholder for every asset.
        if (file_extension(assets.folder()) == ".pack")
            if (const auto listed = list_pack(assets.folder()); !listed)
                return fail(listed.error());
        auto created = detail::Playthrough::create(game, line, assets);
        if (!created) return fail(created.error());
        playthrough = std::move(*created);
        add_graphics_loaders(assets, game.graphics.filter);
        add_audio_loaders(assets);
        simulation().provide(std::as_const(assets));

        if (std::string folder = user_folder_of(game, flags()); !folder.empty())
            preferences.load(std::move(folder), input.bindings());
        slots = SaveSlots(preferences.folder());
        simulation().provide(std::as_const(slots));
        game.window.fullscreen = preferences.settings().fullscreen;

        Launch launch{line.flags, assets, simulation(), next_input, preferences.folder()};
        Result<> prepared = game.prepare ? game.prepare(launch) : Result<>{};
        exit_code = launch.exit_code.value_or(0);
        if (!prepared || launch.exit_code) return prepared;

        if (!flags().headless || !flags().screenshot.empty())
            if (Result<> opened = open_screen(); !opened) return opened;
        if (!flags().headless && !game.window.offscreen) speakers = detail::Speakers::open(assets);
        if (speakers) speakers->set_volumes(preferences.settings());
        if (flags().headless && !(flags().record + flags().save + flags().screenshot).empty())
            interrupts.emplace();
        plugins.create(game.plugins, app, launch);
        // The first scene's start can play sounds, as any later one's does.
        return playthrough->start(launch).map([this] { hear(); });
    }

    Result<> open_screen() {
        if (screen) return {};
        auto opened = detail::Screen::open(game, flags(), assets, playthrough->jobs(), input);
        if (!opened) return fail(opened.error());
        screen = std::move(*opened);
        screen->serve(simulation());
        return {};
    }

    /// A mistake anywhere in `--exec` is found before any of it runs.
    void run_script(App& app) {
        if (std::exchange(script_has_run, true) || !flags().exec) return;
        const auto calls = commands.registry().parse(*flags().exec);
        if (!calls) exit_code = exit_bad_flag;
        const Result<> done = calls.and_then([&](const std::vector<CommandCall>& parsed) {
            return detail::CommandRunner::run_script(parsed, app, stopped);
        });
        if (!done) check(fail("--exec: {}", done.error().message));

        // With nobody to play it and no end in sight, the run was for its commands alone.
        if (!flags().headless || flags().ticks || !playthrough->listens_to_devices()) return;
        if (!next_input.commands.empty()) app.step(1);
        stopped = true;
    }

    void hear() const {
        if (speakers) speakers->hear(simulation(), screen->surface());
    }

    void apply_settings() {
        const Settings& settings = preferences.settings();
        if (speakers) speakers->set_volumes(settings);
        if (screen && screen->window().fullscreen() != settings.fullscreen)
            screen->window().set_fullscreen(settings.fullscreen);
    }

    /// The system has ways of its own to change it, such as Escape in a browser.
    void notice_fullscreen() {
        Settings settings = preferences.settings();
        settings.fullscreen = screen->window().fullscreen();
        if (std::exchange(was_fullscreen, settings.fullscreen) != settings.fullscreen)
            preferences.change(settings);
    }

    void keep_assets(std::optional<double> seconds) {
        check(asset_keeper.before_frame(assets, *playthrough, next_input, seconds));
    }

    void read_devices() {
        input.next_tick(next_input);
        const std::optional<Vec2> pointer = input.pointer();
        if (!pointer) return;
        const Surface surface =
            screen ? screen->surface() : Surface{flags().size.value_or(game.window.size)};
        next_input.pointer =
            view_at(simulation().world(), surface, *pointer).window_to_world(*pointer);
    }

    void tick(bool last_of_frame) {
        if (!flags().headless) screen->before_tick(simulation(), last_of_frame);
        if (playthrough->listens_to_devices()) read_devices();
        rewinding =
            game.rewind && playthrough->history() != nullptr &&
            std::ranges::count(next_input.actions, game.rewind->id, &ActionValue::action) > 0;
        if (rewinding) return step_back();

        const std::uint64_t before = simulation().ticks();
        const Stopwatch stopwatch;
        check(playthrough->tick(next_input));
        stats.add_tick(stopwatch.milliseconds());
        if (interrupts && interrupts->interrupted()) stopped = true;
        // A game that waits for its peers gets the same commands again.
        if (error || (game.tick && simulation().ticks() == before))
            return next_input.actions.clear();
        hear();
        if (screen) screen->after_tick(simulation());
        slot_keeper().answer_requests(next_input);
        plugins.after_tick();
    }

    void step_back() {
        constexpr std::uint64_t speed = 2;
        next_input.actions.clear();
        std::ignore = seek(std::max(simulation().ticks(), speed) - speed);
    }

    /// A tick that fails when it is run again leaves a state that cannot be trusted.
    Result<> seek(std::uint64_t tick) {
        const std::uint64_t before = simulation().ticks();
        Result<> sought = playthrough->seek(tick);
        if (playthrough->history() != nullptr) check(sought);
        if (sought && simulation().ticks() != before) hear();
        return sought;
    }

    void paint(float alpha, double seconds) {
        painting = true;
        plugins.before_draw();
        check(screen->draw(simulation(), alpha));
        plugins.draw(screen->renderer().draw(), static_cast<float>(seconds));
        plugins.follow_caret(screen->window());
    }

    /// Whatever a run leaves behind. After an error a recording helps to reproduce it, but a save
    /// might replace a good one.
    void report() {
        const bool intact = !error;
        check(playthrough->write_recording());
        if (intact) check(playthrough->write_save());
        if (last_picture) check(write_png(flags().screenshot, *last_picture));
        if (error) return;

        if (playthrough->divergence()) check(fail(*playthrough->divergence()));
        if (flags().stats) stats.print(simulation().schedule());
        if (game.finish && !error) exit_code = game.finish(simulation());
        const std::uint64_t hash = flags().hash ? simulation().hash() : 0;
        check(simulation().stop());
        if (flags().hash) fmt::println("hash {:016x}", hash);
    }
};

App::App(Game game, int argc, const char* const* argv) {
    const std::string_view path = argc > 0 ? argv[0] : "";
    const std::vector<std::string> arguments(argv + std::min(argc, 1), argv + argc);
    state_ = std::make_unique<State>(std::move(game), path.substr(path.find_last_of("/\\") + 1));
    if (state_->read_command_line(arguments)) state_->check(state_->start(*this));
}

App::App(Game game, const std::vector<std::string>& arguments) {
    const std::string program = game.title;
    state_ = std::make_unique<State>(std::move(game), program);
    if (state_->read_command_line(arguments)) state_->check(state_->start(*this));
}

App::~App() = default;

bool App::frame(std::optional<double> seconds) {
    if (!next_frame(seconds)) return false;
    run_ticks();
    draw();
    finish_frame();
    return true;
}

bool App::next_frame(std::optional<double> seconds) {
    State& state = *state_;
    if (!state.started() || state.stopped) return false;
    state.run_script(*this);
    if (const auto tick = std::exchange(state.awaited_seek, std::nullopt))
        std::ignore = state.seek(*tick);
    if (!state.flags().headless)
        while (const std::optional<DeviceEvent> event = window()->poll()) handle(*event);
    state.commands.run_queue(*this, state.stopped);
    if (!running()) return false;

    if (state.flags().headless) {
        state.due_ticks = 1;
        state.keep_assets({});
        return true;
    }
    const double now = monotonic_seconds();
    const double elapsed = seconds.value_or(now - state.last_frame_time.value_or(now));
    state.due_ticks = state.pacer.advance(elapsed);
    state.keep_assets(elapsed);
    state.notice_fullscreen();
    state.preferences.save_when_settled(elapsed);
    state.frame_seconds = std::min(elapsed, TickPacer::longest_frame_seconds);
    state.last_frame_time = now;
    return running();
}

void App::run_ticks() {
    State& state = *state_;
    while (state.due_ticks > 0 && running()) state.tick(--state.due_ticks == 0);
    if (state.speakers) state.speakers->mixer().update();
}

const Draw* App::draw() {
    State& state = *state_;
    state.drawing = state.started() && !state.error && (!flags().headless || state.wants_picture());
    if (!state.drawing) return nullptr;
    // The last frame shows the final state itself, so that a screenshot does not depend on timing.
    state.paint(running() ? state.pacer.alpha() : 1, state.frame_seconds);
    return &renderer()->draw();
}

void App::finish_frame() {
    State& state = *state_;
    if (!std::exchange(state.drawing, false)) return;
    renderer()->finish();
    state.painting = false;
    state.stats.add_frame(renderer()->stats());
    if (state.wants_picture()) state.last_picture = renderer()->read_pixels();
    window()->present();
}

int App::close() {
    State& state = *state_;
    if (std::exchange(state.closed, true)) return state.exit_code;
    quit();
    state.preferences.save_settings();
    if (state.started()) {
        if (state.wants_picture()) {
            draw();
            finish_frame();
        }
        state.report();
    }
    if (std::fflush(stdout) != 0) state.check(fail("cannot write to standard output"));
    if (state.error) fmt::println(stderr, "{}: {}", state.program, state.error->message);
    return state.exit_code;
}

bool App::running() const {
    return state_->running();
}

void App::quit() {
    state_->stopped = true;
}

const std::optional<Error>& App::error() const {
    return state_->error;
}

void App::handle(const DeviceEvent& event) {
    State& state = *state_;
    if (!running()) return;
    if (std::holds_alternative<CloseRequested>(event)) return quit();
    if (std::holds_alternative<ContextReplaced>(event) && state.screen)
        return state.check(renderer()->restore_context());
    if (state.screen && pushed_control(event) == Key::f11) {
        Settings switched = settings();
        switched.fullscreen = !window()->fullscreen();
        set_settings(switched);
    }

    const std::optional<DeviceEvent> left = state.plugins.filter(event);
    if (state.screen) state.plugins.follow_caret(*window());
    if (left && state.playthrough->listens_to_devices()) state.input.handle(*left);
}

InputFrame& App::next_input() {
    return state_->next_input;
}

void App::execute(std::string_view line) {
    state_->commands.enqueue(line);
}

CommandRegistry& App::commands() {
    return state_->commands.registry();
}

const History* App::history() const {
    return state_->started() ? state_->playthrough->history() : nullptr;
}

bool App::rewinding() const {
    return state_->rewinding;
}

const std::optional<Error>& App::divergence() const {
    return state_->started() ? state_->playthrough->divergence() : state_->error;
}

const SaveSlots& App::slots() const {
    return state_->slots;
}

Result<> App::seek(std::uint64_t tick) {
    State& state = state_->require_start();
    if (!state.painting || history() == nullptr) return state.seek(tick);
    state.awaited_seek = tick;
    return {};
}

Result<> App::save_slot(std::string_view slot) {
    return state_->require_start().slot_keeper().save(slot);
}

Result<> App::load_slot(std::string_view slot) {
    require(!state_->painting, "a slot cannot be loaded while a frame is drawn; send a LoadGame");
    return state_->require_start().slot_keeper().load(slot);
}

void App::step(int ticks) {
    State& state = *state_;
    while (ticks > 0 && running()) {
        state.keep_assets({});
        if (running()) state.tick(--ticks == 0);
    }
}

Result<Image> App::take_picture() {
    State& state = *state_;
    require(state.started() && !state.drawing, "take a picture between frames of a started game");
    if (const Result<> opened = state.open_screen(); !opened) return fail(opened.error());
    state.paint(1, 0);
    renderer()->finish();
    state.painting = false;
    if (state.error) return fail(*state.error);
    return renderer()->read_pixels();
}

const Settings& App::settings() const {
    return state_->preferences.settings();
}

void App::set_settings(const Settings& settings) {
    state_->preferences.change(settings);
    state_->apply_settings();
}

Result<> App::save_bindings() const {
    return state_->preferences.save(state_->input.bindings());
}

const Flags& App::flags() const {
    return state_->flags();
}

TickPacer& App::pacer() {
    return state_->pacer;
}

InputMapper& App::input() {
    return state_->input;
}

Assets& App::assets() {
    return state_->assets;
}

Simulation& App::simulation() {
    return state_->require_start().simulation();
}

Mixer* App::mixer() {
    return state_->speakers ? &state_->speakers->mixer() : nullptr;
}

Window* App::window() {
    return state_->screen ? &state_->screen->window() : nullptr;
}

Renderer* App::renderer() {
    return state_->screen ? &state_->screen->renderer() : nullptr;
}

}  // namespace loam
