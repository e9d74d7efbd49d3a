#include "probe_storage.hpp"

#include <loam/app/command_registry.hpp>
#include <loam/app/save_slots.hpp>
#include <loam/core/file.hpp>
#include <loam/core/folder.hpp>
#include <loam/core/random.hpp>
#include <loam/platform/file_chooser.hpp>

#include <fstream>

namespace probe {

using namespace loam;

namespace {

void print_answers(EventReader<SlotUsed> answers) {
    for (const SlotUsed& answer : answers)
        fmt::println("slot {}: {}", answer.slot, answer.error.empty() ? "done" : answer.error);
}

/// With the text of each ".txt".
void print_files(const std::string& folder) {
    std::string line = "files:";
    for (const std::string& name :
         list_visible_files(folder).value_or(std::vector<std::string>{})) {
        line += ' ' + name;
        if (name.find(".txt") != std::string::npos) line += '=' + read_text(folder + name).value();
    }
    fmt::println("{}", line);
}

/// They do not compress.
Bytes noise(int count) {
    Random random(1);
    Bytes bytes(static_cast<std::size_t>(count));
    for (std::byte& byte : bytes) byte = static_cast<std::byte>(random.bits());
    return bytes;
}

}  // namespace

void add_storage_commands(App& app, const std::string& folder) {
    CommandRegistry& commands = app.commands();
    commands.add({"files", "lists the user's folder", [folder] { print_files(folder); }});
    commands.add({"keep name text", "writes a file there",
                  [folder](const std::string& name, const std::string& text) {
                      return write_text(folder + name, text);
                  }});
    commands.add({"stream name text", "writes over a file in place",
                  [folder](const std::string& name, const std::string& text) {
                      std::ofstream(folder + name) << text;
                  }});
    commands.add(
        {"fill name bytes", "writes a large file", [folder](const std::string& name, int bytes) {
             return write_bytes(folder + name, noise(bytes));
         }});
    commands.add({"forget name", "removes a file",
                  [folder](const std::string& name) { return remove_file(folder + name); }});
    commands.add({"request slot", "saves as a menu does",
                  [](const std::string& slot) { return SaveGame{slot}; }});
    commands.add({"volumes music effects", "sets those that are not negative",
                  [&app](float music, float effects) {
                      Settings settings = app.settings();
                      if (music >= 0) settings.music = music;
                      if (effects >= 0) settings.effects = effects;
                      app.set_settings(settings);
                  }});
    commands.add({"choose", "opens the file chooser", [] { return choose_file(".txt"); }});
}

void print_slot_answers(Scene& scene) {
    scene.add_system<print_answers>();
}

std::string value_of(std::string_view name, std::span<char* const> arguments) {
    const std::string start = std::string(name) + '=';
    for (const std::string_view argument : arguments)
        if (argument.starts_with(start)) return std::string(argument.substr(start.size()));
    return {};
}

}  // namespace probe
