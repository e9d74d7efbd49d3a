#pragma once

#include <loam/app/command_registry.hpp>

namespace loam {
class App;
}

namespace loam::detail {

/// Runs lines of commands between frames, where they are free to tick and to draw.
class CommandRunner {
public:
    /// It has the built-in commands and these.
    explicit CommandRunner(std::span<const ConsoleCommand> commands);
    CommandRunner(const CommandRunner&) = delete;
    CommandRunner& operator=(const CommandRunner&) = delete;

    [[nodiscard]] CommandRegistry& registry() { return registry_; }

    void enqueue(std::string_view line) { queue_.emplace_back(line); }
    /// Replies and errors go to the log. Commands are dropped once `stopped` is true.
    void run_queue(App& app, const bool& stopped);

    /// Replies go to standard output too, and the first error is returned.
    [[nodiscard]] static Result<> run_script(std::span<const CommandCall> calls, App& app,
                                             const bool& stopped);

private:
    CommandRegistry registry_;
    std::vector<std::string> queue_;
};

}  // namespace loam::detail
