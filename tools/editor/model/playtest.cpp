#include "playtest.hpp"

#include "key_edits.hpp"
#include "paths.hpp"

#include <loam/core/file.hpp>
#include <loam/core/folder.hpp>
#include <loam/core/text.hpp>

#include <algorithm>
#include <array>

namespace loam::editor {
namespace {

constexpr std::size_t most_message_lines = 12;

/// Copies a file or a folder as it is with its unsaved changes.
Result<> copy_with_changes(const std::string& from, const std::string& to,
                           const DocumentsByPath& unsaved) {
    std::vector<std::string> files;
    if (file_exists(from) && !is_folder(from)) files.push_back(from);
    for (const std::string& name : list_visible_files(from).value_or(std::vector<std::string>{}))
        files.push_back(format_text("{}/{}", from, name));

    Result<> done;
    for (const std::string& file : files)
        if (done && !unsaved.contains(file)) done = copy_file(file, to + file.substr(from.size()));
    for (const auto& [file, document] : unsaved) {
        if (!done || !document.current || (file != from && !file.starts_with(from + '/'))) continue;
        const std::string copy = to + file.substr(from.size());
        done = create_folder(parent_of(copy)).and_then([&] {
            return write_text(copy, *document.current);
        });
    }
    return done;
}

Result<> copy_project(const Workspace& workspace, const std::string& to) {
    const Project& project = workspace.project();
    const Manifest& manifest = project.manifest;
    const DocumentsByPath unsaved = workspace.documents().unsaved();
    Result<TextFile> text = workspace.documents().read(manifest.file);
    if (!text) return fail(text.error());
    Result<> done = copy_with_changes(project.folder, to, unsaved);

    // The copy's manifest would not find a part that lies elsewhere, or find it without changes.
    for (const auto& [key, named] : {std::pair{"rooms", manifest.rooms},
                                     {"catalog", manifest.catalog},
                                     {"sprites", manifest.sprites},
                                     {"tiles", manifest.tiles}}) {
        const std::string path = project.path_of(named);
        const std::string plain = normalized_path(named);
        const bool is_inside = !plain.starts_with('.') && !plain.starts_with('/') &&
                               path.starts_with(project.folder + '/');
        if (!done || is_inside || path == project.folder) continue;
        const std::string place = format_text(".borrowed/{}", key);
        done = copy_with_changes(path, format_text("{}/{}", to, place), unsaved).and_then([&] {
            return set_key(*text, {}, key, place);
        });
    }
    return done.and_then(
        [&] { return write_text(format_text("{}/{}", to, manifest_name), text->bytes()); });
}

std::string last_lines_of(std::string_view text) {
    const std::vector<std::string_view> lines = split_lines(trim(text));
    std::string last;
    for (const std::string_view line :
         std::span(lines).last(std::min(lines.size(), most_message_lines)))
        last += format_text("\n{}", line);
    return last;
}

}  // namespace

std::string Playtest::program(const Project& project) const {
    const bool is_given = !options_.game.empty();
    const std::string& game = is_given ? options_.game : project.manifest.game;
    if (game.find_first_of("/\\") != std::string::npos)
        return is_given ? game : project.path_of(game);
    const std::string beside = normalized_path(format_text("{}/{}", options_.editor_folder, game));
    return file_exists(beside) && !is_folder(beside) ? beside : game;
}

Result<> Playtest::start(const Workspace& workspace, int depth, std::uint64_t seed) {
    const Project& project = workspace.project();
    const std::string game = program(project);
    if (game.empty())
        return fail("no game is named: give the project a 'game', or start the editor with --game");
    stop();

    std::string folder = project.folder;
    if (workspace.documents().has_unsaved()) {
        if (options_.scratch_folder.empty())
            return fail("there is no folder for a copy of the unsaved changes; save them first");
        copied_folder_ = std::exchange(folder, options_.scratch_folder);
        Result<> copied =
            remove_folder(folder).and_then([&] { return copy_project(workspace, folder); });
        if (!copied) return copied;
    }
    Result<Process> process = Process::start(
        std::array<std::string, 7>{game, "--project", folder, "--depth", std::to_string(depth),
                                   "--seed", std::to_string(seed)});
    if (!process && game.find('/') == std::string::npos)
        return fail("{}\nIt was looked for in {} and on the PATH.", process.error().message,
                    options_.editor_folder);
    if (!process) return fail(process.error());
    game_ = std::move(*process);
    name_ = last_name_of(game);
    return {};
}

Result<> Playtest::poll() {
    const std::optional<int> code = game_ ? game_->poll() : std::nullopt;
    if (!code) return {};
    std::string words = last_lines_of(game_->errors());
    if (!copied_folder_.empty())
        words = replace_all(std::move(words), options_.scratch_folder, copied_folder_);
    stop();
    if (*code < 0) return fail("{} was ended by signal {}{}", name_, -*code, words);
    if (*code > 0) return fail("{} ended with code {}{}", name_, *code, words);
    return {};
}

void Playtest::stop() {
    game_.reset();
    // The next copy starts by removing whatever is left.
    if (!std::exchange(copied_folder_, {}).empty())
        std::ignore = remove_folder(options_.scratch_folder);
}

}  // namespace loam::editor
