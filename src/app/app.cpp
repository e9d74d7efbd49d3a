#include "app_state.hpp"

#include <loam/core/clock.hpp>
#include <loam/core/log.hpp>
#include <loam/media/png.hpp>
#include <loam/platform/detail/signals.hpp>

#include <algorithm>
#include <cstdio>

namespace loam {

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
    if (state.supervisor) state.supervisor->before_frame();
    state.run_script(*this);
    if (const auto tick = std::exchange(state.awaited_seek, std::nullopt))
        std::ignore = state.seek(*tick);
    if (!state.flags().headless)
        while (const std::optional<DeviceEvent> event = window()->poll()) handle(*event);
    state.commands.run_queue(*this, state.stopped);
    if (running()) state.plugins.each(&Plugin::before_ticks);
    if (!running()) return false;

    if (state.flags().headless) {
        state.due_ticks = 1;
        state.update_assets({});
        return true;
    }
    const double now = monotonic_seconds();
    const double elapsed = seconds.value_or(now - state.last_frame_time.value_or(now));
    state.due_ticks = state.pacer.advance(elapsed);
    state.update_assets(elapsed);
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
    // A screenshot that cannot be drawn must not cost the save.
    if (state.wants_picture() && state.error)
        state.failed_outputs.push_back(*std::exchange(state.error, std::nullopt));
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

void App::State::note_output(const Result<>& outcome) {
    if (!outcome) failed_outputs.push_back(outcome.error());
}

void App::State::report() {
    if (replay_files) note_output(replay_files->finish());
    if (!error && !flags().save.empty())
        note_output(
            session->save()
                .and_then([this](const Bytes& save) { return write_bytes(flags().save, save); })
                .map([this] {
                    log_info("saved {} at tick {}", flags().save, simulation().ticks());
                }));
    if (last_picture) note_output(write_png(flags().screenshot, *last_picture));
    if (error) return;

    if (session->divergence()) note_output(fail(*session->divergence()));
    if (flags().stats) stats.print(simulation().schedule());
    if (game.finish) exit_code = game.finish(simulation());
    const std::uint64_t hash = flags().hash ? simulation().hash() : 0;
    note_output(simulation().stop());
    if (flags().hash) fmt::println("hash {:016x}", hash);
}

int App::close() {
    State& state = *state_;
    if (std::exchange(state.closed, true)) return state.exit_code;
    quit();
    if (state.supervisor) state.supervisor->before_close(state.error);
    state.note_output(state.preferences.save_settings());
    if (state.started()) {
        if (!state.error) state.check(state.simulate([&] { return state.session->finish(); }));
        if (state.wants_picture()) {
            draw();
            finish_frame();
        }
        state.report();
    }
    if (std::fflush(stdout) != 0) state.note_output(fail("cannot write to standard output"));
    std::string messages;
    const auto tell = [&](const Error& failure) {
        fmt::println(stderr, "{}: {}", state.program, failure.message);
        messages += failure.message + '\n';
    };
    if (state.error) tell(*state.error);
    for (const Error& failure : state.failed_outputs) {
        tell(failure);
        if (state.error) continue;
        state.error = failure;
        state.exit_code = 1;
    }
    if (state.error) detail::show_fatal_error(messages);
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
    if (std::holds_alternative<CloseRequested>(event)) {
        if (state.plugins.may_close()) quit();
        return;
    }
    if (std::holds_alternative<ContextReplaced>(event) && state.screen)
        return state.check(renderer()->restore_context());
    if (state.screen && pushed_control(event) == Key::f11) {
        Settings switched = settings();
        switched.fullscreen = !window()->fullscreen();
        set_settings(switched);
    }

    if (state.listens_to_devices()) state.input.note_device(event);
    const std::optional<DeviceEvent> left = state.plugins.filter(event);
    if (state.screen) state.plugins.follow_caret(*window());
    if (left && state.listens_to_devices()) state.input.handle(*left);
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

std::uint64_t App::confirmed_ticks() const {
    return state_->require_start().session->confirmed_ticks();
}

const History* App::history() const {
    return state_->started() ? state_->session->history() : nullptr;
}

bool App::rewinding() const {
    return state_->rewinding;
}

const std::optional<Error>& App::divergence() const {
    return state_->started() ? state_->session->divergence() : state_->error;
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

Result<> App::start_loop(std::uint64_t first, std::uint64_t last) {
    State& state = state_->require_start();
    require(!state.painting,
            "a loop cannot start while a frame is drawn; use Plugin::before_ticks");
    Result<> started = state.simulate([&] { return state.session->start_loop(first, last); });
    state.show_jump();
    return started;
}

void App::stop_loop() {
    state_->require_start().session->stop_loop();
}

const Loop* App::loop() const {
    return state_->started() ? state_->session->loop() : nullptr;
}

void App::preview_loop(FunctionRef<bool(const Simulation&)> look) {
    State& state = state_->require_start();
    require(!state.painting, "a loop cannot run while a frame is drawn; use Plugin::before_ticks");
    state.check_tick(state.simulate([&] { return state.session->preview_loop(look); }));
    if (!state.error) state.show_jump();
}

void App::copy_start_of_loop(WorldSnapshot& into) {
    State& state = state_->require_start();
    require(!state.painting, "a loop cannot run while a frame is drawn; use Plugin::before_ticks");
    state.check_tick(state.simulate([&] { return state.session->copy_start_of_loop(into); }));
    if (!state.error) state.show_jump();
}

Result<> App::save_slot(std::string_view slot, SaveKind kind) {
    return state_->require_start().save_slot(slot, kind);
}

Result<> App::load_slot(std::string_view slot) {
    require(!state_->painting, "a slot cannot be loaded while a frame is drawn; send a LoadGame");
    return state_->require_start().load_slot(slot);
}

void App::step(int ticks) {
    State& state = *state_;
    while (ticks > 0 && running()) {
        state.update_assets({});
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

const std::optional<Error>& App::audio_error() const {
    return state_->audio_error;
}

Window* App::window() {
    return state_->screen ? &state_->screen->window() : nullptr;
}

Renderer* App::renderer() {
    return state_->screen ? &state_->screen->renderer() : nullptr;
}

}  // namespace loam
