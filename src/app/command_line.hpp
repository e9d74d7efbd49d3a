#pragma once

#include <loam/app/options.hpp>
#include <loam/core/result.hpp>

#include <span>

namespace loam::detail {

struct CommandLine {
    Flags flags;
    /// The game's own options that were given, each as "name=value".
    std::vector<std::string> game_arguments;
    /// What each of the game's own options held before any was given; see `value_of`.
    std::vector<std::optional<std::string>> defaults;
    /// Not empty if `--help` was given.
    std::string help;
};

/// Whether every game has a flag of that name, with its dashes.
[[nodiscard]] bool is_common_flag(std::string_view name);

/// Fills in the options' variables. `words` leaves out the program's name.
[[nodiscard]] Result<CommandLine> parse_command_line(const std::string& program,
                                                     const std::string& description,
                                                     std::span<const Option> options,
                                                     std::span<const std::string> words);

}  // namespace loam::detail
