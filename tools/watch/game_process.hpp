#pragma once

#include "builder.hpp"

#include <loam/live/detail/messages.hpp>

namespace loam::watch {

/// One process of the game, from its start until it hands over, fails or ends.
class GameProcess {
public:
    /// `words` are the program's name and the game's flags.
    [[nodiscard]] static Result<GameProcess> start(std::shared_ptr<const Program> program,
                                                   std::vector<std::string> words,
                                                   live::Begin begin);

    void send(const live::ToGame& message) { live::send_to_game(channel_, message); }
    /// It keeps a Failure for `failure`, and returns that too.
    [[nodiscard]] std::optional<live::ToWatcher> receive(double seconds);
    [[nodiscard]] std::span<const std::byte> picture() const { return channel_.shared_memory(); }

    /// Makes it crash if it has been silent for seconds, as in an endless loop.
    void abort_if_stuck();
    /// As Child::poll. Messages may still be waiting.
    [[nodiscard]] std::optional<int> status() { return child_.poll(); }
    /// What went wrong, once it has ended; empty if nothing did.
    [[nodiscard]] std::string failure();

    [[nodiscard]] const std::shared_ptr<const Program>& program() const { return program_; }
    /// Whether it has come through its first frame.
    [[nodiscard]] bool is_running() const { return running_since_.has_value(); }
    [[nodiscard]] double seconds_running() const;
    /// Whether it has answered a HandOver.
    [[nodiscard]] bool has_handed_over() const { return handed_over_; }

private:
    GameProcess(std::shared_ptr<const Program> program, detail::Channel channel, Child child);

    std::shared_ptr<const Program> program_;
    detail::Channel channel_;
    Child child_;
    std::optional<double> running_since_;
    std::optional<double> awaited_since_;
    std::optional<live::Failure> failure_;
    bool handed_over_ = false;
    bool aborted_ = false;
};

}  // namespace loam::watch
