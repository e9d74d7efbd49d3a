#include "watcher.hpp"

#include "compiler_errors.hpp"

#include <loam/core/clock.hpp>
#include <loam/platform/system.hpp>

#include <cstdio>
#include <utility>

namespace loam::watch {
namespace {

/// How long the watcher waits for the game before it looks at everything else again.
constexpr double idle_seconds = 0.01;

void say(std::string_view line) {
    fmt::println("{}", line);
    std::fflush(stdout);
}

}  // namespace

int Watcher::run() {
    constexpr double seconds_between_repaints = 0.1;
    while (!exit_code_) {
        follow_builder();
        const bool drawn = follow_game();
        follow_user();
        // Only now, so that the game's next frame has the latest input.
        if (drawn && game_) game_->send(live::PictureTaken{});
        if (stage_ && (drawn || monotonic_seconds() - shown_at_ > seconds_between_repaints)) show();
    }
    return *exit_code_;
}

void Watcher::follow_builder() {
    if (const std::optional<Build> build = builder_.poll()) {
        build_errors_ = shorten_errors(build->errors);
        if (build->program) next_ = build->program;
        if (!build->errors.empty()) say("the build failed");
    }
    if (!next_) return;
    // One that has not come through its first frame has added nothing to the state.
    if (!game_ || (errand_ == Errand::new_code && !game_->is_running()))
        return start(std::exchange(next_, nullptr), Errand::new_code);
    game_->abort_if_stuck();
    if (game_->is_running() && std::exchange(errand_, Errand::handing_over) != Errand::handing_over)
        game_->send(live::HandOver{});
}

void Watcher::follow_user() {
    if (stage_ && stage_->forward_events(game_ && game_has_window_ ? &*game_ : nullptr))
        closing_ = {live::Event::of(CloseRequested{}), monotonic_seconds()};
    if (interrupts_.interrupted() && !closing_) closing_ = {live::Stop{}, monotonic_seconds()};
    if (!closing_) return;

    constexpr double seconds_to_close = 5;
    const bool overdue = monotonic_seconds() - closing_->since > seconds_to_close;
    if (game_ && game_->is_running()) {
        if (!std::exchange(closing_->sent, true)) game_->send(closing_->request);
        game_->abort_if_stuck();
        // It has chosen to stay; see Plugin::may_close.
        if (overdue) closing_.reset();
    } else if (!game_ || overdue) {
        exit_code_ = exit_code_.value_or(1);
    }
}

bool Watcher::follow_game() {
    if (!game_) {
        sleep_seconds(idle_seconds);
        return false;
    }
    const bool ended = game_->status().has_value();
    while (const std::optional<live::ToWatcher> message =
               game_->receive(ended ? 0 : idle_seconds)) {
        hear(*message);
        if (std::holds_alternative<live::ShowPicture>(*message)) return true;
    }
    if (ended) after_end();
    return false;
}

void Watcher::hear(const live::ToWatcher& message) {
    if (const auto* const open = std::get_if<live::OpenWindow>(&message)) {
        if (!stage_) {
            Result<std::unique_ptr<Stage>> opened = Stage::open(open->options);
            if (!opened) return give_up(opened.error());
            stage_ = std::move(*opened);
        }
        game_has_window_ = true;
    }
    if (stage_) stage_->serve(message, *game_);
    if (const auto* const state = std::get_if<live::RunState>(&message)) state_ = *state;
    if (const auto* const running = std::get_if<live::Running>(&message))
        after_running(running->tick);
    if (std::holds_alternative<live::Resumed>(message)) game_trouble_.reset();
}

void Watcher::start(std::shared_ptr<const Program> program, Errand errand) {
    game_.reset();
    live::Begin begin{state_, errand == Errand::recovery};
    // It was paused by the failure, and not by the user.
    if (begin.earlier && game_trouble_) begin.earlier->paused = false;
    Result<GameProcess> started = GameProcess::start(std::move(program), words_, std::move(begin));
    if (!started) return give_up(started.error());
    game_.emplace(std::move(*started));
    errand_ = errand;
    game_has_window_ = false;
    if (closing_) closing_->sent = false;
}

void Watcher::after_running(std::uint64_t tick) {
    if (errand_ == Errand::recovery) {
        game_trouble_->heading =
            format_text("Paused at tick {}. Save a fix to go on from here", tick);
        return say(format_text("paused at tick {}", tick));
    }
    game_trouble_.reset();
    if (!std::exchange(proven_, game_->program())) return say("watching");
    noticed_at_ = monotonic_seconds();
    notice_ = format_text("reloaded at tick {} in {:.2f} s", tick, noticed_at_ - proven_->saved_at);
    say(notice_);
}

void Watcher::after_end() {
    constexpr double seconds_of_a_recovery = 2;
    const int status = *game_->status();
    const std::string failure = game_->failure();
    const bool handed_over = game_->has_handed_over();
    const bool fails_again =
        errand_ == Errand::recovery && game_->seconds_running() < seconds_of_a_recovery;
    game_.reset();
    if (handed_over) return start(std::exchange(next_, nullptr), Errand::new_code);
    // Without a window and a state, as after a bad flag, there is nothing to keep.
    if (failure.empty() || (!stage_ && !proven_) || closing_) {
        exit_code_ = status < 0 ? 128 - status : status;
        return;
    }
    game_trouble_ = {"The game has stopped. Save a fix to go on", failure};
    if (!fails_again) std::fputs(failure.c_str(), stderr);
    if (proven_ && !fails_again) return start(proven_, Errand::recovery);
    say("stopped until the next build");
}

void Watcher::give_up(const Error& error) {
    fmt::println(stderr, "loam-watch: {}", error.message);
    exit_code_ = 1;
}

std::optional<Trouble> Watcher::trouble() const {
    if (build_errors_.empty()) return game_trouble_;
    return Trouble{!game_          ? "The build failed"
                   : game_trouble_ ? "The build failed, so the game stays paused"
                                   : "The build failed, so the game goes on with its old code",
                   build_errors_};
}

void Watcher::show() {
    constexpr double seconds_of_a_notice = 2;
    shown_at_ = monotonic_seconds();
    stage_->show([this](const Draw& pen, Handle<Font> code_font) {
        const std::optional<Trouble> shown = trouble();
        if (shown) draw_trouble(pen, *shown, code_font);
        if (builder_.building())
            draw_notice(pen, "building", rgb(0xffc857));
        else if (!shown && !notice_.empty() && shown_at_ - noticed_at_ < seconds_of_a_notice)
            draw_notice(pen, notice_, rgb(0x6fdc8c));
    });
}

}  // namespace loam::watch
