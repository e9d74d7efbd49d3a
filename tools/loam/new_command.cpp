#include "new_command.hpp"

#include "cpp_text.hpp"
#include "output.hpp"

#include <loam/core/folder.hpp>
#include <loam/core/text.hpp>
#include <loam/sim/replay.hpp>

#include <algorithm>
#include <filesystem>
#include <random>

namespace loam::tool {
namespace {

namespace fs = std::filesystem;

// What the template calls itself.
constexpr std::string_view template_program = "acorn";
constexpr std::string_view template_title = "Acorn";
constexpr std::string_view template_serial = "0000000000000000";

struct GameNames {
    std::string title;
    std::string program;
    /// Ends its Game::id, and tells it from other games of that name on a shared site.
    std::string serial;
};

/// As close to the title as CMake allows for a target, and a shell without quotes.
std::string program_name(std::string_view title) {
    constexpr std::array<std::string_view, 11> taken{"all",      "assets", "bundle",  "clean",
                                                     "data",     "help",   "install", "lib",
                                                     "licences", "test",   "web"};
    std::string name;
    for (const char letter : title) {
        const bool plain = (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z') ||
                           (letter >= 'A' && letter <= 'Z') || letter == '_';
        if (plain)
            name += letter;
        else if (!name.empty() && !name.ends_with('-'))
            name += '-';
    }
    if (name.ends_with('-')) name.pop_back();
    if (name.empty()) return "game";
    return std::ranges::count(taken, name) > 0 || name.starts_with("loam") ? "my-" + name : name;
}

std::string cmake_string(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        if (letter == '\\' || letter == '"' || letter == '$') quoted += '\\';
        quoted += letter;
    }
    return quoted + '"';
}

/// In one pass, so that a name which holds the template's is left alone.
std::string renamed(std::string_view text, std::string_view file, const GameNames& names) {
    const std::array<std::pair<std::string, std::string>, 4> changes{
        {{string_literal(template_title),
          file == "CMakeLists.txt" ? cmake_string(names.title) : string_literal(names.title)},
         {std::string(template_title), names.title},
         {std::string(template_program), names.program},
         {std::string(template_serial), names.serial}}};
    std::string result;
    while (!text.empty()) {
        const auto* const change = std::ranges::find_if(
            changes, [&](const auto& each) { return text.starts_with(each.first); });
        result += change != changes.end() ? std::string_view(change->second) : text.substr(0, 1);
        text.remove_prefix(change != changes.end() ? change->first.size() : 1);
    }
    return result;
}

Result<> copy_renamed(const std::string& from, const std::string& to, std::string_view file,
                      const GameNames& names) {
    if (Result<> made = create_folder_for(to); !made) return made;
    if (file.starts_with("assets/"))
        return read_bytes(from).and_then(
            [&](const Bytes& bytes) { return write_bytes(to, bytes); });
    if (file.ends_with(".replay"))
        return Replay::load(from, template_title).and_then([&](Replay replay) {
            replay.header.game = names.title;
            return replay.save(to);
        });
    return read_text(from).and_then(
        [&](const std::string& text) { return write_text(to, renamed(text, file, names)); });
}

Result<> copy_template(const std::string& shared, const std::string& folder,
                       const GameNames& names) {
    const std::vector<std::string> files = list_files(shared + "/template");
    if (files.empty()) return fail("{}/template is missing; install Loam again", shared);
    for (const std::string& file : files)
        if (Result<> copied = copy_renamed(format_text("{}/template/{}", shared, file),
                                           format_text("{}/{}", folder, file), file, names);
            !copied)
            return copied;

    std::error_code error;
    fs::permissions(folder + "/dev",
                    fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                    fs::perm_options::add, error);
    if (error) return fail("{}/dev: {}", folder, error.message());
    // With the same bytes, the game shares the environment that Loam was built in.
    return copy_renamed(shared + "/env/build.yml", folder + "/environment.yml", {}, names);
}

}  // namespace

Result<> perform(const NewGame& request) {
    if (request.folder.empty())
        return fail("expected the name of a folder, as in: loam new my-game");
    std::error_code error;
    const fs::path folder =
        fs::absolute(normalized_path(request.folder) + "/", error).lexically_normal().parent_path();
    const bool existed = fs::exists(folder, error);
    if (existed && !(fs::is_directory(folder, error) && fs::is_empty(folder, error)))
        return fail("{}: expected an empty folder or none, so nothing was written", request.folder);

    const std::string title = folder.filename().string();
    std::random_device random;
    const GameNames names{title, program_name(title),
                          format_text("{:08x}{:08x}", random(), random())};
    const fs::path prefix = fs::path(executable_path()).parent_path().parent_path();
    if (Result<> copied =
            copy_template((prefix / "share/loam").generic_string(), folder.generic_string(), names);
        !copied) {
        fs::remove_all(folder, error);
        if (existed) fs::create_directory(folder, error);
        return copied;
    }
    return show(format_text(
        "Wrote the game {}. In its folder, `./dev watch` starts it, and follows your edits.\n",
        title));
}

}  // namespace loam::tool
