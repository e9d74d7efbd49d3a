// The game's side of `./dev watch`: it takes a run over, and hands it on or reports its end.

#include "app/supervisor.hpp"
#include "remote_window.hpp"

#include <loam/app/app.hpp>
#include <loam/core/detail/panic.hpp>
#include <loam/core/log.hpp>
#include <loam/platform/detail/call_stack.hpp>
#include <loam/platform/detail/signals.hpp>

#include <cstdio>
#include <cstdlib>
#include <exception>

namespace loam::live {
namespace {

/// After a crash, the next process runs the ticks since the last save again. This bounds that wait.
constexpr double most_milliseconds_to_recover = 500;

/// The handler for the abort that follows runs on the same thread.
thread_local std::string exception_line;

[[noreturn]] void note_exception_and_abort() {
    try {
        if (const std::exception_ptr thrown = std::current_exception())
            std::rethrow_exception(thrown);
    } catch (const std::exception& exception) {
        exception_line = format_text("uncaught exception: {}", exception.what());
    } catch (...) {
        exception_line = "uncaught exception, which is no std::exception";
    }
    std::abort();
}

class WatchedGame final : public detail::Supervisor {
public:
    explicit WatchedGame(detail::Channel channel) : mailbox_(std::move(channel)) {
        std::set_terminate(note_exception_and_abort);
        watch_for_crashes();
    }

    Result<std::optional<Handover>> earlier_run() override {
        if (!begin_.earlier) return std::nullopt;
        const RunState& earlier = *begin_.earlier;
        Result<Replay> run = Replay::from_bytes(earlier.run, "the running game", {});
        if (!run) return fail(run.error());
        Handover handover{std::move(*run), earlier.played, std::nullopt, earlier.loop_first};
        if (earlier.loop.empty()) return handover;
        return Replay::from_bytes(earlier.loop, "the loop", {}).map([&](Replay loop) {
            handover.loop = std::move(loop);
            return std::optional(std::move(handover));
        });
    }

    Result<std::unique_ptr<Window>> open_window(const WindowOptions& options) override {
        return RemoteWindow::open(mailbox_, options);
    }

    void after_start(const Run& run) override {
        run_.emplace(run);
        watch_for_crashes();  // Again, to go before the App's own.
        first_tick_ = last_tick_ = run.session.simulation().ticks();
        if (const std::optional<RunState> earlier = std::exchange(begin_.earlier, std::nullopt)) {
            run.app.pacer().set_paused(earlier->paused);
            run.app.pacer().set_speed(earlier->speed);
            run.plugins.read_notes(earlier->notes);
        }
        if (!begin_.recovering) return;
        run.app.pacer().set_paused(true);
        // If drawing this state fails too, the next build still starts from what this code made.
        send_present_state();
    }

    void before_frame() override {
        if (++frames_ == 1) return;
        if (frames_ == 2) mailbox_.send(Running{first_tick_});
        if (begin_.recovering && !run_->app.pacer().paused()) {
            begin_.recovering = false;
            mailbox_.send(Resumed{});
        }
        bound_recovery();
        if (mailbox_.take<Stop>()) return run_->app.quit();
        if (run_->app.running() && mailbox_.take<HandOver>()) hand_over();
    }

    void before_close(const std::optional<Error>& error) override {
        if (error) report({error->message});
        crash_watch_.reset();
    }

private:
    void watch_for_crashes() {
        crash_watch_.emplace([this] {
            report({std::string(detail::panic_line()) + exception_line, detail::call_stack()});
            return std::string();
        });
    }

    void report(const Failure& failure) {
        mailbox_.send(failure);
        if (frames_ > 1) send_state(run_->session.hand_over_after_failure());
    }

    void send_state(const Handover& handover) {
        const TickPacer& pacer = run_->app.pacer();
        mailbox_.send(RunState{.run = handover.run.to_bytes(),
                               .loop = handover.loop ? handover.loop->to_bytes() : Bytes{},
                               .played = handover.played,
                               .loop_first = handover.loop_first,
                               .paused = pacer.paused(),
                               .speed = pacer.speed(),
                               .notes = run_->plugins.leave_notes()});
    }

    void send_present_state() {
        const Result<Handover> handover = run_->session.hand_over();
        if (!handover) log_warning("{}", handover.error().message);
        // With a state that cannot be saved, the way to it is all there is.
        send_state(handover ? *handover : run_->session.hand_over_after_failure());
    }

    /// The run goes on elsewhere, so nothing that belongs to its end may happen here.
    [[noreturn]] void hand_over() {
        if (const Result<> saved = run_->preferences.save_settings(); !saved)
            log_warning("{}", saved.error().message);
        send_present_state();
        std::fflush(nullptr);
        std::_Exit(0);
    }

    void bound_recovery() {
        const Simulation& simulation = run_->session.simulation();
        const std::uint64_t before = std::exchange(last_tick_, simulation.ticks());
        if (last_tick_ <= before) return;
        milliseconds_to_recover_ +=
            static_cast<double>(last_tick_ - before) * simulation.last_tick_time().milliseconds;
        if (milliseconds_to_recover_ < most_milliseconds_to_recover) return;
        milliseconds_to_recover_ = 0;
        run_->session.shorten_recording();
    }

    Mailbox mailbox_;
    Begin begin_ = mailbox_.await<Begin>();
    std::optional<Run> run_;
    std::optional<detail::CrashWatch> crash_watch_;
    std::uint64_t frames_ = 0;
    std::uint64_t first_tick_ = 0;
    std::uint64_t last_tick_ = 0;
    double milliseconds_to_recover_ = 0;
};

std::unique_ptr<detail::Supervisor> connect_to_watcher() {
    std::optional<detail::Channel> channel = detail::Channel::inherit();
    return channel ? std::make_unique<WatchedGame>(std::move(*channel)) : nullptr;
}

// No code of the game names this file, so cmake/Game.cmake links the whole library.
const auto connector = detail::Supervisor::connector = connect_to_watcher;

}  // namespace
}  // namespace loam::live
