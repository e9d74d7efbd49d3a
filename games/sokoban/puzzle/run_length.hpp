#pragma once

// The shorthand that boards and solutions share: "3#2(-$)" stands for "###-$-$".

#include <loam/core/result.hpp>

#include <cstddef>
#include <string>
#include <string_view>

namespace sokoban {

/// Fails, before taking the memory, if the result would be longer than `limit`.
[[nodiscard]] loam::Result<std::string> expand_run_lengths(std::string_view text,
                                                           std::size_t limit);

/// Whether every count repeats something and every bracket has its partner. Expands nothing.
[[nodiscard]] loam::Result<> check_run_lengths(std::string_view text);

/// The whole UTF-8 character that starts at `position`, for messages.
[[nodiscard]] std::string_view character_at(std::string_view text, std::size_t position);

}  // namespace sokoban
