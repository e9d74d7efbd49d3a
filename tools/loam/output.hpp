#pragma once

// How all commands answer.

#include <loam/core/result.hpp>

#include <string_view>

namespace loam::tool {

[[nodiscard]] Result<> create_folder_for(const std::string& path);
/// Prints it as valid UTF-8, which JSON must be and a file's name need not.
[[nodiscard]] Result<> show(std::string_view text);
/// Prints the error, and returns the code.
[[nodiscard]] int refuse(const Error& error, int exit_code);

/// The words after the program's name, for a message about the whole command.
[[nodiscard]] std::string command_of(int argc, const char* const* argv);

}  // namespace loam::tool
