#pragma once

// The commands that a game knows, and how a line of text becomes calls of them. `App::commands()`
// has one, which `App::execute`, `--exec` and the console use. It belongs to the module
// loam::commands, so a program without a window can have its own.

#include <loam/commands/console_command.hpp>

#include <map>

namespace loam {

/// A command with its arguments. The registry must outlive it.
struct CommandCall {
    std::string_view name;
    const ConsoleCommand* command = nullptr;
    std::vector<Any> arguments;

    /// What to show. An error starts with the command's name.
    [[nodiscard]] Result<std::string> run(const CommandContext& context) const;
};

/// What could be typed at the end of a line.
struct Completion {
    std::string line;  ///< The line, extended by all that the candidates have in common.
    std::vector<std::string> candidates;  ///< For its last word, sorted.
    std::string help;                     ///< Of its last command, once that has a whole name.
};

/// Parses and completes lines. It starts with no commands.
class CommandRegistry {
public:
    /// Its name must be new. Optional parameters follow the others, and a vector is the last.
    void add(ConsoleCommand command);

    /// All of the line's commands, or its first mistake with the usage.
    [[nodiscard]] Result<std::vector<CommandCall>> parse(std::string_view line) const;
    [[nodiscard]] Completion complete(std::string_view line) const;

    /// Sorted.
    [[nodiscard]] std::vector<std::string> names() const;
    /// A line for each command, with its usage and its description.
    [[nodiscard]] std::string help() const;
    [[nodiscard]] Result<std::string> help(std::string_view name) const;

private:
    struct Entry {
        ConsoleCommand command;
        std::string name;
        std::vector<std::string> placeholders;
        std::string usage;
    };

    [[nodiscard]] Result<const Entry*> find(std::string_view name) const;
    [[nodiscard]] Result<CommandCall> prepare_call(std::span<const std::string> words) const;
    [[nodiscard]] std::vector<std::string> words_after(std::span<const std::string> words) const;

    std::map<std::string, Entry> entries_;  ///< By their names in lower case.
};

/// Adds `help`, which lists and explains the others. The registry must then stay where it is.
void add_help_command(CommandRegistry& registry);

}  // namespace loam
