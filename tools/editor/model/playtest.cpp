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
constexpr std::size_t most_warnings = 1000;

std::string own_player(const PlaytestOptions& options) {
    return normalized_path(format_text("{}/{}", options.editor_folder, player_name));
}

/// The keys of a manifest that name a file or a folder, with their values.
std::array<std::pair<const char*, std::string>, 4> parts_of(const Manifest& manifest) {
    return {{{"rooms", manifest.rooms},
             {"catalog", manifest.catalog},
             {"sprites", manifest.sprites},
             {"tiles", manifest.tiles}}};
}

/// Where a copy has a part that lies outside the project's folder.
std::string borrowed_place(std::string_view key) {
    return format_text(".borrowed/{}", key);
}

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
    for (const auto& [key, named] : parts_of(manifest)) {
        const std::string path = project.path_of(named);
        const std::string plain = normalized_path(named);
        const bool is_inside = !plain.starts_with('.') && !plain.starts_with('/') &&
                               path.starts_with(project.folder + '/');
        if (!done || is_inside || path == project.folder) continue;
        const std::string place = borrowed_place(key);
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
    std::string game = is_given ? options_.game : project.manifest.game;
    if (game.empty()) game = player_name;
    if (game.find_first_of("/\\") != std::string::npos)
        return is_given ? game : project.path_of(game);
    const std::string beside = normalized_path(format_text("{}/{}", options_.editor_folder, game));
    return file_exists(beside) && !is_folder(beside) ? beside : game;
}

bool Playtest::uses_player(const Project& project) const {
    const std::string game = program(project);
    return game == player_name ||
           (game.find('/') != std::string::npos && is_same_file(game, own_player(options_)));
}

Result<FloorChoice> Playtest::start_at(const Workspace& workspace, const Room& room,
                                       FloorChoice from) {
    const bool to_door = uses_player(workspace.project());
    const RoomWish wish = to_door ? RoomWish::monsters : RoomWish::start;
    return find_floor_with(workspace.project(), room, from, wish).and_then([&](FloorChoice floor) {
        return run(workspace, floor, to_door ? "--at-room=" + room.name : "").map([&] {
            return floor;
        });
    });
}

Result<> Playtest::run(const Workspace& workspace, FloorChoice floor, const std::string& flag) {
    const Project& project = workspace.project();
    const std::string game = program(project);
    stop();

    std::string folder = project.folder;
    if (workspace.documents().has_unsaved()) {
        if (options_.scratch_folder.empty())
            return fail("there is no folder for a copy of the unsaved changes; save them first");
        folder = options_.scratch_folder;
        plays_copy_ = true;
        Result<> copied =
            remove_folder(folder).and_then([&] { return copy_project(workspace, folder); });
        if (!copied) return copied;
    }
    std::vector<std::string> command{game,
                                     "--project",
                                     folder,
                                     "--depth",
                                     std::to_string(floor.depth),
                                     "--seed",
                                     std::to_string(floor.seed)};
    if (!flag.empty()) command.push_back(flag);
    Result<Process> process = Process::start(command);
    if (!process && game.find('/') == std::string::npos)
        return fail("{}\nIt was looked for in {} and on the PATH. The project's 'game', or "
                    "--game, names another program.",
                    process.error().message, options_.editor_folder);
    if (!process) return fail(process.error());
    game_ = std::move(*process);
    name_ = last_name_of(game);
    errors_heard_.reset();
    warnings_.clear();
    return {};
}

std::string Playtest::errors(const Project& project) const {
    std::string words = game_->errors();
    if (!plays_copy_) return words;
    for (const auto& [key, named] : parts_of(project.manifest))
        words = replace_all(std::move(words),
                            format_text("{}/{}", options_.scratch_folder, borrowed_place(key)),
                            project.path_of(named));
    return replace_all(std::move(words), options_.scratch_folder, project.folder);
}

Result<> Playtest::poll(Workspace& workspace) {
    if (!game_) return {};
    const std::optional<int> code = game_->poll();
    const Project& project = workspace.project();
    if (!checks_ && errors_heard_ != game_->errors()) {
        errors_heard_ = game_->errors();
        // Only the end of its standard error is kept, and the last line may be half written.
        const std::string words = errors(project);
        const std::size_t end = code ? words.size() : words.rfind('\n') + 1;
        const std::size_t known = warnings_.size();
        for (Finding& finding : findings_in(std::string_view(words).substr(0, end), project))
            if (warnings_.size() < most_warnings && std::ranges::count(warnings_, finding) == 0)
                warnings_.push_back(std::move(finding));
        if (warnings_.empty() || warnings_.size() > known) workspace.set_game_findings(warnings_);
        heard_ = true;
    }
    if (!code) return {};
    const std::string words = last_lines_of(errors(project));
    stop();
    if (*code < 0) return fail("{} was ended by signal {}{}", name_, -*code, words);
    if (*code > 0) return fail("{} ended with code {}{}", name_, *code, words);
    return {};
}

Result<> Playtest::check(Workspace& workspace) {
    const Project& project = workspace.project();
    if (checked_game_ != project.manifest.game) {
        checked_game_ = project.manifest.game;
        heard_ = checks_ = uses_player(project) && file_exists(own_player(options_));
        check_.forget();
        workspace.set_game_findings({});
    }
    if (!checks_) return {};
    Result<> asked = check_.follow(workspace, own_player(options_));
    if (!asked) heard_ = checks_ = false;
    return asked;
}

void Playtest::stop() {
    game_.reset();
    // The next copy starts by removing whatever is left.
    if (std::exchange(plays_copy_, false)) std::ignore = remove_folder(options_.scratch_folder);
}

}  // namespace loam::editor
