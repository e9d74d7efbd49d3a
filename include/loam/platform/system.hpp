#pragma once

// What a program asks of the operating system. None of it needs a window.

#include <loam/core/result.hpp>

#include <string>
#include <string_view>

namespace loam {

/// Where the running program's file is, ending in a slash.
[[nodiscard]] Result<std::string> executable_folder();

/// Where this user's settings and saves for the game belong, ending in a slash. It is created if
/// need be. In a browser, its files are there from `Game::prepare` on.
[[nodiscard]] Result<std::string> user_data_folder(std::string_view game);

void sleep_seconds(double seconds);

}  // namespace loam
