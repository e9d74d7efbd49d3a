#pragma once

// The probe's use of the user's folder.

#include <loam/app/app.hpp>

#include <span>
#include <string>
#include <string_view>

namespace probe {

/// For the files of that folder, slots, settings and the file chooser.
void add_storage_commands(loam::App& app, const std::string& folder);
void print_slot_answers(loam::Scene& scene);
/// What follows "name=" in the page's address, for what a Game needs before its options are read.
[[nodiscard]] std::string value_of(std::string_view name, std::span<char* const> arguments);

}  // namespace probe
