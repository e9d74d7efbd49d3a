#include "asset_keeper.hpp"
#include "playthrough.hpp"
#include "run_stats.hpp"
#include "screen.hpp"
#include "speakers.hpp"

#include <loam/app/app.hpp>
#include <loam/assets/assets.hpp>
#include <loam/core/clock.hpp>
#include <loam/core/log.hpp>
#include <loam/media/png.hpp>
#include <loam/platform/system.hpp>

#include <algorithm>
#include <cstdio>

namespace loam {
namespace {

constexpr int exit_failure = 1;
constexpr int exit_bad_flag = 2;

Result<std::string> bindings_path(const Game& game) {
    return user_data_folder(game.title).map([](const std::string& folder) {
        return folder + "bindings.json";
    });
}

}  // namespace

struct App::State {
    Game game;
    std::string program;
    detail::CommandLine line;
    Assets assets{game.assets_folder.empty() ? default_assets_folder() : game.assets_folder};
    detail::AssetKeeper asset_keeper;
    InputMapper input{Bindings(game.actions, game.players)};
    std::unique_ptr<detail::Screen> screen;
    std::unique_ptr<detail::Speakers> speakers;
    std::unique_ptr<detail::Playthrough> playthrough;

    TickPacer pacer{ticks_per_second};
    detail::RunStats stats;
    InputFrame next_input;
    std::function<bool(const DeviceEvent&)> event_filter;
    std::optional<double> last_frame_time;
    int due_ticks = 0;
    bool drawing = false;
    std::optional<Image> last_picture;

    bool stopped = false;
    bool closed = false;
    int exit_code = 0;
    std::optional<Error> error;

    State(Game definition, std::string_view name, std::span<const std::string> arguments)
        : game(std::move(definition)), program(name) {
        require(!game.title.empty(), "a game needs a title, as in .title = \"Hello\"");
        if (read_command_line(arguments)) check(start());
    }

    [[nodiscard]] const Flags& flags() const { return line.flags; }
    [[nodiscard]] Simulation& simulation() const { return playthrough->simulation(); }
    [[nodiscard]] bool started() const { return playthrough && simulation().started(); }
    [[nodiscard]] bool running() const { return !stopped && started() && !playthrough->over(); }
    [[nodiscard]] bool wants_picture() const {
        return !running() && !flags().screenshot.empty() && !last_picture;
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

    Result<> start() {
        auto created = detail::Playthrough::create(game, line, assets);
        if (!created) return fail(created.error());
        playthrough = std::move(*created);
        add_graphics_loaders(assets, game.graphics.filter);
        add_audio_loaders(assets);
        simulation().provide(std::as_const(assets));

        Launch launch{line.flags, assets, simulation(), next_input};
        Result<> prepared = game.prepare ? game.prepare(launch) : Result<>{};
        exit_code = launch.exit_code.value_or(0);
        if (!prepared || launch.exit_code) return prepared;

        if (!flags().headless || !flags().screenshot.empty()) {
            auto opened = detail::Screen::open(game, flags(), assets, playthrough->jobs(), input);
            if (!opened) return fail(opened.error());
            screen = std::move(*opened);
            screen->serve(simulation());
        }
        if (!flags().headless && !game.window.offscreen) {
            load_bindings();
            speakers = detail::Speakers::open(assets);
        }
        // The first scene's start can play sounds, as any later one's does.
        return playthrough->start(launch).map([this] { hear(); });
    }

    void hear() const {
        if (speakers) speakers->hear(simulation(), screen->surface());
    }

    void load_bindings() {
        const Result<> loaded = bindings_path(game).and_then([&](const std::string& path) {
            return file_exists(path) ? input.bindings().load(path) : Result<>{};
        });
        if (!loaded) log_warning("{} (the default controls are used)", loaded.error().message);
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
        const Stopwatch stopwatch;
        check(playthrough->tick(next_input));
        stats.add_tick(stopwatch.milliseconds());
        if (!error) hear();
        next_input.clear();
    }

    /// Whatever a run leaves behind. After an error a recording helps to reproduce it, but a save
    /// might replace a good one.
    void report() {
        const bool intact = !error;
        check(playthrough->write_recording());
        if (intact) check(playthrough->write_save());
        if (last_picture) check(write_png(flags().screenshot, *last_picture));
        if (error) return;

        check(playthrough->check_replay());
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
    state_ = std::make_unique<State>(std::move(game), path.substr(path.find_last_of("/\\") + 1),
                                     arguments);
}

App::App(Game game, const std::vector<std::string>& arguments) {
    const std::string program = game.title;
    state_ = std::make_unique<State>(std::move(game), program, arguments);
}

App::App(App&&) noexcept = default;
App& App::operator=(App&&) noexcept = default;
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
    if (!running()) return false;
    if (state.flags().headless) {
        state.due_ticks = 1;
        state.keep_assets({});
        return true;
    }
    while (const std::optional<DeviceEvent> event = window()->poll()) handle(*event);
    const double now = monotonic_seconds();
    const double elapsed = seconds.value_or(now - state.last_frame_time.value_or(now));
    state.due_ticks = state.pacer.advance(elapsed);
    state.keep_assets(elapsed);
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
    state.check(state.screen->draw(simulation(), running() ? state.pacer.alpha() : 1));
    return &renderer()->draw();
}

void App::finish_frame() {
    State& state = *state_;
    if (!std::exchange(state.drawing, false)) return;
    renderer()->finish();
    state.stats.add_frame(renderer()->stats());
    if (state.wants_picture()) state.last_picture = renderer()->read_pixels();
    window()->present();
}

int App::close() {
    State& state = *state_;
    if (std::exchange(state.closed, true)) return state.exit_code;
    quit();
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
    if (state.event_filter && state.event_filter(event)) return;

    if (state.screen && pushed_control(event) == Key::f11)
        window()->set_fullscreen(!window()->fullscreen());
    if (state.playthrough->listens_to_devices()) state.input.handle(event);
}

void App::set_event_filter(std::function<bool(const DeviceEvent&)> filter) {
    state_->event_filter = std::move(filter);
}

InputFrame& App::next_input() {
    return state_->next_input;
}

Result<> App::save_bindings() const {
    return bindings_path(state_->game).and_then([&](const std::string& path) {
        return state_->input.bindings().save(path);
    });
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
    require(state_->started(), "the game did not start ({}); check App::running first",
            state_->error ? std::string_view(state_->error->message) : "it ended early");
    return state_->simulation();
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
