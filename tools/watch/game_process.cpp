#include "game_process.hpp"

#include "failure_text.hpp"

#include <loam/core/clock.hpp>

#include <csignal>
#include <utility>

namespace loam::watch {

Result<GameProcess> GameProcess::start(std::shared_ptr<const Program> program,
                                       std::vector<std::string> words, live::Begin begin) {
    Result<detail::Channel> channel = detail::Channel::open();
    if (!channel) return fail(channel.error());
    const std::array descriptors = channel->descriptors_for_child();
    return Child::start(
               {.file = program->file.path(), .words = std::move(words), .channel = descriptors})
        .map([&](Child child) {
            live::send_to_game(*channel, std::move(begin));
            return GameProcess(std::move(program), std::move(*channel), std::move(child));
        });
}

GameProcess::GameProcess(std::shared_ptr<const Program> program, detail::Channel channel,
                         Child child)
    : program_(std::move(program)), channel_(std::move(channel)), child_(std::move(child)) {}

std::optional<live::ToWatcher> GameProcess::receive(double seconds) {
    std::optional<live::ToWatcher> message = live::receive_from_game(channel_, seconds);
    if (!message) return std::nullopt;
    awaited_since_.reset();
    if (std::holds_alternative<live::Running>(*message)) running_since_ = monotonic_seconds();
    if (const auto* const failure = std::get_if<live::Failure>(&*message)) failure_ = *failure;
    if (std::holds_alternative<live::RunState>(*message)) handed_over_ = is_running() && !failure_;
    return message;
}

void GameProcess::abort_if_stuck() {
    // A start loads assets, and may run many ticks again.
    const double patience_seconds = is_running() ? 3 : 30;
    const double now = monotonic_seconds();
    awaited_since_ = awaited_since_.value_or(now);
    if (now - *awaited_since_ < patience_seconds) return;
    awaited_since_.reset();
    child_.signal(std::exchange(aborted_, true) ? SIGKILL : SIGABRT);
}

std::string GameProcess::failure() {
    const int status = *child_.poll();
    if (!failure_ && status >= 0) return {};
    std::string text = failure_ && !failure_->message.empty() ? failure_->message
                       : aborted_                             ? "the game stopped responding"
                                                              : name_status(status);
    if (!text.ends_with('\n')) text += '\n';
    if (failure_ && !failure_->call_stack.empty())
        text += name_calls(*program_, failure_->call_stack);
    return text;
}

double GameProcess::seconds_running() const {
    return running_since_ ? monotonic_seconds() - *running_since_ : 0;
}

}  // namespace loam::watch
