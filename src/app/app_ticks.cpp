// What an App does in front of its session's ticks, and behind them.

#include "app_state.hpp"
#include "preloading.hpp"

#include <loam/core/clock.hpp>

#include <algorithm>

namespace loam {

void App::State::update_assets(std::optional<double> seconds) {
    constexpr double seconds_between_looks = 0.15;

    // Without a player the result must not depend on how quickly files load, or on edits to them.
    const bool played = seconds && listens_to_devices();
    if (!played) assets.wait_for_background();
    assets.update();
    // A peer would not have the edited file.
    if (!played || has_peers) return;
    since_last_reload += *seconds;
    if (since_last_reload < seconds_between_looks) return;

    since_last_reload = 0;
    const std::vector<std::string> simulated = assets.reload_changed();
    if (simulated.empty()) return;
    replay_files->interrupt(simulated.front());
    session->forget_past();
}

void App::State::read_devices() {
    input.next_tick(next_input);
    const std::optional<Vec2> pointer = input.pointer();
    if (!pointer) return;
    const Surface surface =
        screen ? screen->surface() : Surface{flags().size.value_or(game.window.size)};
    next_input.pointer =
        view_at(simulation().world(), surface, *pointer, simulation().local_players())
            .window_to_world(*pointer);
}

void App::State::tick(bool last_of_frame) {
    if (!flags().headless) screen->before_tick(simulation(), last_of_frame);
    const Result<> polled = simulate([this] { return session->poll(next_input); });
    session->lost_peers() ? note_output(polled) : check_tick(polled);
    if (!error) serve_slot_requests();
    // While the session waits, what the player does stays queued in the input map.
    if (!error && session->ready()) {
        if (listens_to_devices()) read_devices();
        rewinding =
            game.rewind && session->history() != nullptr &&
            std::ranges::count(next_input.actions, game.rewind->id, &ActionValue::action) > 0;
        rewinding ? step_back() : step_forward();
    }
    if (interrupts && interrupts->interrupted()) stopped = true;
}

void App::State::step_forward() {
    if (listens_to_devices() && (!next_input.actions.empty() || !next_input.commands.empty()))
        played_since_slot = true;
    spent_buttons.take_out(next_input, game.actions);
    if (detail::is_preloading(simulation().world())) {
        if (!listens_to_devices()) assets.wait_for_background();
        if (assets.progress().complete()) next_input.send(detail::end_of_preloading());
    }

    const Stopwatch stopwatch;
    check_tick(simulate([this] { return session->tick(next_input); }));
    stats.add_tick(stopwatch.milliseconds());
    if (error) return;
    hear();
    if (screen) screen->after_tick(simulation());
    announce_jump(session->take_jump());
    serve_slot_requests();
    plugins.each(&Plugin::after_tick);
}

void App::State::step_back() {
    constexpr std::uint64_t speed = 2;
    next_input.actions.clear();
    std::ignore = seek(session->history()->tick_before(speed));
}

Result<> App::State::seek(std::uint64_t tick) {
    Result<> sought = simulate([&] { return session->seek(tick); });
    if (session->history() != nullptr) check(sought);
    if (sought) show_jump();
    return sought;
}

void App::State::check_tick(const Result<>& outcome) {
    if (!outcome)
        check(replay_files ? fail(replay_files->after_failure(outcome.error())) : outcome);
}

void App::State::announce_jump(std::optional<Jump> jump) {
    if (jump == Jump::load) spent_buttons.after_load();
    if (jump) plugins.each(jump == Jump::seek ? &Plugin::after_seek : &Plugin::after_load);
}

void App::State::show_jump() {
    const std::optional<Jump> jump = session->take_jump();
    if (jump) hear();
    announce_jump(jump);
}

void App::State::hear() const {
    if (speakers) speakers->hear(simulation(), screen->surface());
}

}  // namespace loam
