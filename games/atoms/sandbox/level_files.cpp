#include "sandbox/level_files.hpp"

#include "sandbox/controls.hpp"
#include "sandbox/workbench.hpp"

#include <loam/app/app.hpp>
#include <loam/core/text.hpp>
#include <loam/media/png.hpp>
#include <loam/platform/file_chooser.hpp>
#include <loam/platform/user_files.hpp>
#include <loam/ui/ui.hpp>

namespace atoms::sandbox {

using namespace loam;

namespace {

constexpr std::string_view not_loaded = "The level was not loaded";
constexpr std::string_view not_saved = "The level was not saved";

std::string without_folder(std::string_view path) {
    return std::string(path.substr(path.find_last_of("/\\") + 1));
}

/// Of a grid of files, the top left one.
std::string first_file(std::string path) {
    for (const std::string_view place : {"{x}", "{y}"})
        for (auto at = path.find(place); at != std::string::npos; at = path.find(place))
            path.replace(at, place.size(), "0");
    return path;
}

}  // namespace

void LevelFiles::load() {
    const Result<std::string> path = named_path();
    if (!path) return choose();
    if (file_exists(documents_folder() + first_file(*path)))
        return open(documents_folder() + *path, *path);
    ask(not_loaded, format_text("There is no file {}.", first_file(*path)),
        Offer{"Choose a file…", [this] { choose(); }});
}

void LevelFiles::choose() {
    if (const Result<> opened = choose_file(".png"); !opened)
        ask("Type its name, or drop it on the window", opened.error().message);
}

void LevelFiles::open_dropped(std::string_view path) {
    // In a browser only what is saved under a plain name reaches the player.
    open(std::string(path), without_folder(path));
}

void LevelFiles::save() {
    const Result<std::string> path = named_path();
    if (!path) return ask(not_saved, path.error().message);
    const std::string first = documents_folder() + first_file(*path);
    if (!file_exists(first) || is_folder(first)) return write(*path);
    ask("Replace the file?", format_text("{} exists already.", first_file(*path)),
        Offer{"Replace", [this, path = *path] { write(path); }});
}

bool LevelFiles::has_unsaved_strokes() const {
    const auto* bench = app_.simulation().world().find_resource<Workbench>();
    return awaits_storing_ || (bench != nullptr && bench->edited);
}

void LevelFiles::confirm_discarding(std::string_view question, std::string answer,
                                    std::function<void()> discard) {
    if (!has_unsaved_strokes()) return discard();
    ask(question, "What you have painted is not saved.",
        Offer{std::move(answer), [this, discard = std::move(discard)] {
                  awaits_storing_ = false;
                  discard();
              }});
}

bool LevelFiles::may_close() {
    // A second request is an answer too, and lets Ctrl+C end the game.
    if (!has_unsaved_strokes() || closing_question_) return true;
    confirm_discarding("Quit?", "Quit", [this] { app_.quit(); });
    closing_question_ = question_;
    return false;
}

Ui& LevelFiles::ui() const {
    return *app_.simulation().services().find<Ui>();
}

Result<std::string> LevelFiles::named_path() const {
    const std::string path(trim(name_));
    if (path.empty()) return fail("Type a file name first.");
    return file_extension(path) == ".png" ? path : path + ".png";
}

SandLevelOptions LevelFiles::level_options() const {
    const Simulation& simulation = app_.simulation();
    return {.materials = simulation.world().resource<Sand>().materials(),
            .seed = simulation.seed()};
}

void LevelFiles::open(const std::string& path, const std::string& new_name) {
    Result<LoadedLevel> level = load_level(path, level_options());
    if (level) return replace_world(std::move(*level), path, new_name);
    if (!read_png(path)) return ask(not_loaded, level.error().message);
    ask(not_loaded,
        format_text("{}\n\nAn ordinary picture can be imported by its colours.",
                    level.error().message),
        Offer{"Import as a painting", [this, path] { open_painting(path); }});
}

void LevelFiles::open_painting(const std::string& path) {
    Result<LoadedLevel> level = load_painting(path, level_options());
    // The name stays, so that saving does not aim at the painting.
    level ? replace_world(std::move(*level), path, name_) : ask(not_loaded, level.error().message);
}

void LevelFiles::replace_world(LoadedLevel loaded, const std::string& path,
                               const std::string& new_name) {
    const auto level = std::make_shared<const OpenLevel>(
        OpenLevel{std::move(loaded.sand), std::move(loaded.layout)});
    confirm_discarding("Replace the world?", "Replace", [this, level, path, new_name] {
        app_.next_input().send(*level);
        name_ = new_name;
        announce("Loaded", path);
    });
}

void LevelFiles::write(const std::string& path) {
    const Result<> saved = save_level(documents_folder() + path, app_.simulation());
    if (!saved) return ask(not_saved, saved.error().message);
    app_.next_input().send(LevelSaved{});
    name_ = path;
    awaits_storing_ = true;
    commit_user_files({}, [this, path](const Result<>& stored) {
        awaits_storing_ = !stored;
        if (stored) return announce("Saved", path);
        ask("The level was not stored",
            format_text("Keep the download, since {}.", stored.error().message));
    });
}

void LevelFiles::ask(std::string_view heading, std::string_view text,
                     const std::optional<Offer>& offer) {
    question_.close();
    question_ = offer ? ui().confirm({heading, text, offer->text}, offer->accept)
                      : ui().confirm({heading, text, {}, "Close"}, {});
}

void LevelFiles::announce(std::string_view deed, std::string_view path) {
    notice_ = format_text("{} {}", deed, without_folder(path));
    notice_seconds_ = 3;
}

}  // namespace atoms::sandbox
