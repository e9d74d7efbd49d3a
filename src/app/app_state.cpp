#include "app_state.hpp"

#include "session_options.hpp"
#include "stored_arguments.hpp"

#include <loam/core/log.hpp>
#include <loam/core/pack.hpp>
#include <loam/platform/detail/signals.hpp>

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

bool App::has_unsaved_work() const {
    const State& state = *state_;
    if (!running()) return false;
    if (state.preferences.has_unsaved_settings()) return true;
    return state.played_since_slot &&
           (!state.game.holds_work || state.game.holds_work(state.simulation().world()));
}

App::State& App::State::require_start() {
    require(started(), "the game did not start ({}); check App::running first",
            error ? std::string_view(error->message) : "it ended early");
    return *this;
}

void App::State::check(const Result<>& outcome) {
    if (outcome || error) return;
    error = outcome.error();
    stopped = true;
    if (exit_code == 0) exit_code = exit_failure;
}

bool App::State::read_command_line(std::span<const std::string> arguments) {
    auto parsed = detail::parse_command_line(program, game.description, game.options, arguments);
    if (!parsed) {
        exit_code = exit_bad_flag;
        check(fail(parsed.error()));
        return false;
    }
    line = std::move(*parsed);
    if (line.flags.headless) detail::run_unattended();
    fmt::print("{}", line.help);
    return line.help.empty();
}

Result<> App::State::start(App& app) {
    // One clear message, in place of a placeholder for every asset.
    if (file_extension(assets.folder()) == ".pack")
        if (const auto listed = list_pack(assets.folder()); !listed) return fail(listed.error());
    // Now, and not after an hour of play.
    for (const std::string* output : {&flags().record, &flags().save, &flags().screenshot})
        if (Result<> writable = output->empty() ? Result<>{} : check_writable(*output); !writable)
            return writable;
    Result<std::optional<Handover>> handover =
        supervisor ? supervisor->earlier_run() : std::nullopt;
    if (!handover) return fail(handover.error());
    script_has_run = handover->has_value();
    Result<SessionOptions> options = detail::read_start(game, line, std::move(*handover));
    if (!options) return fail(options.error());
    if (jobs.emplace(flags().threads).was_refused() && flags().threads > 0)
        return fail("--threads {}: the system has no room for so many threads", flags().threads);
    session = std::make_unique<Session>(detail::simulation_options(game, flags(), assets, *jobs));
    simulation().set_live(supervisor != nullptr);
    add_graphics_loaders(assets, game.graphics.filter);
    add_audio_loaders(assets);
    simulation().provide(std::as_const(assets));
    simulation().provide<detail::DataFollower>(data_tuning);

    if (std::string folder = user_folder_of(game, flags()); !folder.empty())
        preferences.load(std::move(folder), input.bindings());
    slots = SaveSlots(detail::prepare_slot_folder(preferences.folder(), game.options, line));
    simulation().provide(std::as_const(slots));
    game.window.fullscreen = preferences.settings().fullscreen;

    Launch launch{line.flags, assets, simulation(), next_input, preferences.folder()};
    launch.save = options->save;
    Result<> prepared = game.prepare ? game.prepare(launch) : Result<>{};
    exit_code = launch.exit_code.value_or(0);
    if (!prepared && !options->source.empty() && !line.game_arguments.empty())
        return fail("{} (with the options that {} was made with)", prepared.error().message,
                    options->source);
    if (!prepared || launch.exit_code) return prepared;

    if (!flags().headless || !flags().screenshot.empty())
        if (Result<> opened = open_screen(); !opened) return opened;
    if (!flags().headless && !game.window.offscreen) open_speakers();
    if (flags().headless && !(flags().record + flags().save + flags().screenshot).empty())
        interrupts.emplace();
    plugins.create(game.plugins, app, launch);
    return start_session(detail::complete(std::move(*options), game, line, launch), launch)
        .map([&] {
            if (supervisor) supervisor->after_start({app, *session, plugins, preferences});
        });
}

Result<> App::State::start_session(SessionOptions options, Launch& launch) {
    if (flags().headless && !flags().screenshot.empty() && !flags().ticks && !flags().exec &&
        listens_to_devices())
        log_warning("the screenshot is taken when the run ends; give --ticks, or press Ctrl+C");
    if (options.replay) log_info("playing {}: {} ticks", flags().replay, options.replay->ticks());
    has_peers = options.peers.has_value();
    if (Result<> begun = simulate([&] { return session->start(std::move(options)); }); !begun)
        return begun;
    if (!flags().load.empty() && !script_has_run)
        log_info("loaded {} at tick {}", flags().load, simulation().ticks());
    if (session->recording_so_far() != nullptr)
        replay_files.emplace(*session, assets, flags().record,
                             detail::folder_for_reports(launch.user_folder) + "crash.replay");
    // The first scene's start can play sounds and use slots, as any later one's does.
    hear();
    announce_jump(session->take_jump());
    serve_slot_requests();
    return {};
}

Result<> App::State::open_screen() {
    if (screen) return {};
    auto opened = detail::Screen::open(game, flags(), assets, *jobs, input, supervisor.get());
    if (!opened) return fail(opened.error());
    screen = std::move(*opened);
    screen->serve(simulation());
    return {};
}

void App::State::open_speakers() {
    Result<AudioDevice> device = AudioDevice::open();
    if (!device) {
        audio_error = device.error();
        return log_warning("the game is silent: {}", audio_error->message);
    }
    speakers = std::make_unique<detail::Speakers>(std::move(*device), assets);
    speakers->set_volumes(preferences.settings());
}

void App::State::run_script(App& app) {
    if (std::exchange(script_has_run, true) || !flags().exec) return;
    const auto calls = commands.registry().parse(*flags().exec);
    if (!calls) exit_code = exit_bad_flag;
    script_is_running = true;
    const Result<> done = calls.and_then([&](const std::vector<CommandCall>& parsed) {
        return detail::CommandRunner::run_script(parsed, app, stopped);
    });
    script_is_running = false;
    if (!done) check(fail("--exec: {}", done.error().message));

    // With nobody to play it and no end in sight, the run was for its commands alone.
    if (!flags().headless || flags().ticks || !listens_to_devices()) return;
    if (!next_input.commands.empty()) app.step(1);
    stopped = true;
}

void App::State::apply_settings() {
    const Settings& settings = preferences.settings();
    if (speakers) speakers->set_volumes(settings);
    if (screen && screen->window().fullscreen() != settings.fullscreen)
        screen->window().set_fullscreen(settings.fullscreen);
}

void App::State::notice_fullscreen() {
    Settings settings = preferences.settings();
    settings.fullscreen = screen->window().fullscreen();
    if (std::exchange(was_fullscreen, settings.fullscreen) != settings.fullscreen)
        preferences.change(settings);
}

void App::State::paint(float alpha, double seconds) {
    painting = true;
    plugins.each(&Plugin::before_draw);
    check(screen->draw(simulation(), alpha));
    plugins.draw(screen->renderer().draw(), static_cast<float>(seconds));
    plugins.follow_caret(screen->window());
}

}  // namespace loam
