#include "workbench.hpp"

#include "project_tab.hpp"
#include "text_tab.hpp"
#include "widgets.hpp"

namespace loam::editor {
namespace {

constexpr double seconds_between_looks = 1;
constexpr float bar_height = 28;

/// A name among the user's files that belongs to this project alone.
std::string own_path(const WorkbenchOptions& options, const Project& project,
                     std::string_view end) {
    if (options.user_folder.empty()) return {};
    return format_text("{}{:016x}{}", options.user_folder, hash_name(project.folder), end);
}

std::string list_of_files(const Workspace& workspace, const std::vector<std::string>& files) {
    constexpr std::size_t most = 8;
    std::string list;
    for (const std::string& file : std::span(files).first(std::min(files.size(), most)))
        list += format_text("\n    {}", workspace.shortened(file));
    return files.size() > most ? format_text("{}\n    and {} more", list, files.size() - most)
                               : list;
}

std::vector<std::string> unsaved_files(const Documents& documents) {
    std::vector<std::string> files;
    for (const auto& [file, document] : documents.unsaved()) files.push_back(file);
    return files;
}

}  // namespace

Workbench::Workbench(std::string_view folder, const WorkbenchOptions& options, Dialogs& dialogs)
    : context_(folder, dialogs), playtest_({options.game, options.editor_folder,
                                            own_path(options, context_.project(), ".play")}) {
    if (options.user_folder.empty()) return;
    recovery_.emplace(own_path(options, context_.project(), ".unsaved.json"));
    context_.report(recovery_->recover(context_.documents()), "Work may have been lost");
    const std::vector<std::string> files = unsaved_files(context_.documents());
    if (files.empty()) return;
    context_.workspace.refresh();
    context_.go_to(context_.workspace.place_of(FileLine{files.front()}));
    dialogs.tell("Unsaved work was recovered",
                 format_text("The editor ended before it could save:{}\n\nSave keeps these "
                             "changes, and Undo drops them.",
                             list_of_files(context_.workspace, files)));
}

std::function<void()> Workbench::show(std::span<const Action> leaving) {
    do_upkeep();
    context_.begin_frame();
    follow_project();
    const std::vector<ActionMenu> all = menus(leaving);
    const Action* chosen = context_.dialogs.any() ? nullptr : action_of_keys(all);
    if (ImGui::BeginMenuBar()) {
        if (const Action* const clicked = show_menus(all)) chosen = clicked;
        ImGui::EndMenuBar();
    }

    show_tabs();
    region(tab_names.at(static_cast<std::size_t>(context_.tab)), {}, [&] {
        switch (context_.tab) {
        case Tab::rooms: return rooms_.show();
        case Tab::catalog: return catalog_.show();
        case Tab::project: return show_project_tab(context_);
        case Tab::floor: return floor_.show();
        case Tab::text: return show_text_tab(context_);
        }
    });

    return chosen != nullptr ? chosen->run : nullptr;
}

void Workbench::do_upkeep() {
    Documents& documents = context_.documents();
    // So a stroke, a drag or the typing in one field is one step.
    const bool at_rest = !ImGui::IsAnyItemActive();
    if (at_rest) documents.finish_step();

    const bool is_time = ImGui::GetTime() >= next_look_at_disk_;
    if (is_time) next_look_at_disk_ = ImGui::GetTime() + seconds_between_looks;
    if (is_time && at_rest && !context_.dialogs.any()) context_.workspace.follow_disk();
    if (recovery_ && (is_time || at_rest))
        if (const Result<> kept = recovery_->keep(documents); !kept)
            notify("A crash would lose work: " + kept.error().message);
    context_.report(playtest_.poll(context_.workspace), "The game has failed");
}

void Workbench::follow_project() {
    if (const Result<> asked = playtest_.check(context_.workspace); !asked)
        notify("The game's keys cannot be checked: " + asked.error().message);
    context_.has_heard_game = playtest_.has_heard_game();
    if (!context_.documents().in_step()) context_.census.follow(context_.project());
}

std::vector<ActionMenu> Workbench::menus(std::span<const Action> leaving) {
    Documents& documents = context_.documents();
    const auto history = [&](std::string label, ImGuiKeyChord keys, bool back) {
        return Action{.label = std::move(label),
                      .keys = keys,
                      .run = [this, back] { travel(back); },
                      .enabled = !(back ? documents.undo_label() : documents.redo_label()).empty(),
                      .repeats = true};
    };
    std::vector<ActionMenu> menus{
        {"File",
         {{.label = "Save",
           .keys = ImGuiMod_Ctrl | ImGuiKey_S,
           .run = [this] { save(); },
           .while_typing = true},
          {}}},
        {"Edit",
         {history(format_text("Undo {}", documents.undo_label()), ImGuiMod_Ctrl | ImGuiKey_Z, true),
          history(format_text("Redo {}", documents.redo_label()), ImGuiMod_Ctrl | ImGuiKey_Y,
                  false),
          history("", ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_Z, false)}}};
    menus.front().actions.insert(menus.front().actions.end(), leaving.begin(), leaving.end());

    if (context_.tab == Tab::rooms) rooms_.add_menus(menus);
    if (context_.tab == Tab::catalog) catalog_.add_menus(menus);
    if (context_.tab == Tab::floor) floor_.add_menus(menus);

    std::vector<Action> preview = preview_actions(context_);
    preview.emplace_back();
    preview.push_back(
        {.label = "Play", .keys = ImGuiKey_F5, .run = [this] { play(); }, .while_typing = true});
    preview.push_back({.label = "Play this room",
                       .keys = ImGuiKey_F6,
                       .run = [this] { play_room(); },
                       .enabled = can_play_room(),
                       .while_typing = true});
    preview.push_back({"Stop the game", ImGuiMod_Shift | ImGuiKey_F5, [this] { playtest_.stop(); },
                       playtest_.running()});
    menus.push_back({"Preview", std::move(preview)});

    std::vector<Action> go;
    go.reserve(tab_names.size() + 1);
    for (int index = 0; index < std::ssize(tab_names); ++index)
        go.push_back({tab_names.at(index), ImGuiMod_Ctrl | (ImGuiKey_1 + index),
                      [this, index] { context_.tab = static_cast<Tab>(index); }});
    go.push_back({"Next finding", ImGuiKey_F8, [this] { context_.go_to_next_finding(); },
                  !context_.workspace.findings().empty()});
    menus.push_back({"Go", std::move(go)});
    return menus;
}

void Workbench::show_tabs() {
    for (int index = 0; index < std::ssize(tab_names); ++index) {
        const auto tab = static_cast<Tab>(index);
        if (toggle_button(tab_names.at(index), context_.tab == tab, {90, bar_height}))
            context_.tab = tab;
        show_tip(name_of_keys(ImGuiMod_Ctrl | (ImGuiKey_1 + index)));
        ImGui::SameLine(0, 3);
    }
    const bool has_notice = !notice_.empty() && notice_revision_ == context_.documents().revision();
    draw_text(has_notice ? notice_ : context_.project().manifest.name,
              vec(ImGui::GetCursorScreenPos()) + Vec2{16, bar_height / 2},
              has_notice ? hues::accent : hues::faint, {0, 0.5F});
    show_save_and_play();
}

void Workbench::show_save_and_play() {
    constexpr float save_width = 90;
    constexpr float play_width = 156;
    constexpr Color go = rgb(0x2f7a55);
    const float play_buttons = can_play_room() ? 2 : 1;
    align_right(save_width + (ImGui::GetStyle().ItemSpacing.x + play_width) * play_buttons);
    const bool unsaved = context_.documents().has_unsaved();
    ImGui::BeginDisabled(!unsaved);
    if (ImGui::Button(unsaved ? "Save •###save" : "Saved###save", {save_width, bar_height})) save();
    ImGui::EndDisabled();
    ImGui::SameLine();
    if (can_play_room()) {
        ImGui::PushStyleColor(ImGuiCol_Button, im(go));
        if (ImGui::Button("▶ Play this room", {play_width, bar_height})) play_room();
        ImGui::PopStyleColor();
        show_tip(format_text("F6 starts the game on a floor that has this room\n{}",
                             playtest_.program(context_.project())));
        ImGui::SameLine();
    }
    const bool running = playtest_.running();
    ImGui::PushStyleColor(ImGuiCol_Button, im(running ? rgb(0x9c3f4e) : go));
    const std::string label = running ? "■ Stop" : format_text("▶ Play floor {}", context_.depth);
    if (ImGui::Button((label + "###play").c_str(), {play_width, bar_height}))
        running ? playtest_.stop() : play();
    ImGui::PopStyleColor();
    show_tip(format_text("F5 starts the game on the preview's floor\n{}",
                         playtest_.program(context_.project())));
}

void Workbench::notify(std::string notice) {
    notice_ = std::move(notice);
    notice_revision_ = context_.documents().revision();
}

void Workbench::travel(bool back) {
    Documents& documents = context_.documents();
    const std::string label(back ? documents.undo_label() : documents.redo_label());
    const std::optional<FileLine> change = back ? documents.undo() : documents.redo();
    if (!change) return;
    notify(format_text("{}: {}", back ? "Undone" : "Redone", label));
    context_.workspace.refresh();
    if (context_.tab != Tab::floor) context_.go_to(context_.workspace.place_of(*change));
}

void Workbench::save(const std::function<void()>& then) {
    Documents& documents = context_.documents();
    if (const std::vector<std::string> files = documents.conflicts(); !files.empty())
        return ask_about_conflicts(files, then);
    const std::size_t count = documents.unsaved().size();
    const Result<> saved = documents.save();
    context_.report(saved, "It could not be saved");
    if (!saved) return;
    if (count > 0) notify("Saved " + counted(count, "file"));
    if (then) then();
}

void Workbench::ask_about_conflicts(const std::vector<std::string>& files,
                                    const std::function<void()>& then) {
    const auto settle = [this, files, then](Result<> (Documents::*way)(const std::string&)) {
        return [this, files, then, way]() -> Result<> {
            context_.documents().finish_step();
            for (const std::string& file : files)
                if (Result<> settled = (context_.documents().*way)(file); !settled) return settled;
            save(then);
            return {};
        };
    };
    context_.dialogs.open(
        {.title = "Changed by another program",
         .message = format_text("These have changed on the disk since you began to edit them:{}",
                                list_of_files(context_.workspace, files)),
         .choices = {{"Overwrite", settle(&Documents::keep_edits), ImGuiKey_O},
                     {"Take theirs", settle(&Documents::reload), ImGuiKey_T}}});
}

void Workbench::leave(std::function<void()> then) {
    const auto go = [this, then = std::move(then)] {
        // At worst, the next run offers the same work again.
        if (recovery_) std::ignore = recovery_->discard();
        then();
    };
    const std::vector<std::string> files = unsaved_files(context_.documents());
    if (files.empty()) return go();
    const auto always = [](std::function<void()> act) {
        return [act = std::move(act)] {
            act();
            return Result<>{};
        };
    };
    context_.dialogs.open(
        {.title = format_text("Save the changes to {}?", context_.project().manifest.name),
         .message = "These are unsaved:" + list_of_files(context_.workspace, files),
         .choices = {{"Save", always([this, go] { save(go); }), ImGuiKey_Enter},
                     {"Discard", always(go), ImGuiKey_D}}});
}

void Workbench::play() {
    context_.workspace.refresh();
    context_.report(playtest_.start(context_.workspace, {context_.depth, context_.seed}),
                    "The game cannot start");
}

void Workbench::play_room() {
    context_.workspace.refresh();
    const Room* const room = context_.room();
    if (room == nullptr) return;
    const Result<FloorChoice> floor =
        playtest_.start_at(context_.workspace, *room, {context_.depth, context_.seed});
    if (!floor) return context_.report(fail(floor.error()), "The room cannot be played");
    // So the preview shows the floor that is being played.
    context_.depth = floor->depth;
    context_.seed = floor->seed;
    notify(format_text("{} is at depth {} with seed {}", room->name, floor->depth, floor->seed));
}

}  // namespace loam::editor
