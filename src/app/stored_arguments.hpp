#pragma once

// What the game's own options, as a save or a replay stores them, mean to this run.

#include "command_line.hpp"

namespace loam::detail {

/// Applies the `game_arguments` of a replay or a save, and adds them to the command line's. An
/// option that was given again keeps its new value, so that a file which has moved can be named.
[[nodiscard]] Result<> restore_arguments(std::string_view source,
                                         std::span<const std::string> recorded,
                                         std::span<const Option> options, CommandLine& line);

/// Fails if a save with those arguments needs other content than this run has loaded.
[[nodiscard]] Result<> check_same_content(std::string_view source,
                                          std::span<const std::string> saved,
                                          std::span<const Option> options, const CommandLine& line);

/// The folder for this run's SaveSlots; see Option::slots_by. Slots that lie among those of the
/// default content, but were saved with another, are first moved to where they belong.
[[nodiscard]] std::string prepare_slot_folder(const std::string& user_folder,
                                              std::span<const Option> options,
                                              const CommandLine& line);

}  // namespace loam::detail
