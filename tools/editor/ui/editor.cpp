#include "editor.hpp"

#include "model/paths.hpp"
#include "widgets.hpp"

#include <loam/assets/assets.hpp>
#include <loam/gfx/texture.hpp>

namespace loam::editor {

Editor::Editor(WorkbenchOptions options, Assets& assets)
    : options_(std::move(options)), assets_(assets) {
    ImGui::GetIO().Fonts->AddFontDefaultVector();  // For the Text tab.
    ImGuiStyle& style = ImGui::GetStyle();
    style.ItemSpacing = {6, 6};
    style.FramePadding = {7, 4};
    style.SeparatorTextBorderSize = 1;
    style.SeparatorTextPadding.x = 0;
    style.Colors[ImGuiCol_ModalWindowDimBg] = ImColor(im(hues::backdrop.faded(0.6F)));
}

void Editor::leave(const std::function<void()>& then) {
    if (!workbench_) return then();
    // An open dialog may hold on to the project, or be this very question.
    dialogs_.cancel_all();
    workbench_->leave([this, then] {
        workbench_.reset();
        then();
    });
}

void Editor::open(std::string_view name) {
    const Result<std::string> folder = find_project(name);
    if (!folder) return dialogs_.tell("It cannot be opened", folder.error().message);
    leave([this, folder] {
        workbench_ = std::make_unique<Workbench>(*folder, options_, dialogs_);
        start_screen_.reset();
        art_revision_ = 0;
    });
}

void Editor::quit() {
    leave([this] { has_quit_ = true; });
}

std::string Editor::title() {
    if (!workbench_) return "Loam Editor";
    return format_text("{}{} - Loam Editor", context()->project().manifest.name,
                       context()->documents().has_unsaved() ? " (unsaved)" : "");
}

void Editor::show() {
    const std::array<Action, 2> leaving{{{.label = "Open or create a project",
                                          .keys = ImGuiMod_Ctrl | ImGuiKey_O,
                                          .run = [this] { leave([] {}); },
                                          .while_typing = true},
                                         {.label = "Quit",
                                          .keys = ImGuiMod_Ctrl | ImGuiKey_Q,
                                          .run = [this] { quit(); },
                                          .while_typing = true}}};

    ImGui::SetNextWindowPos({});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {6, 6});
    ImGui::Begin("editor", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollWithMouse |
                     (workbench_ ? ImGuiWindowFlags_MenuBar : 0));
    ImGui::PopStyleVar(3);

    std::function<void()> wish;
    if (workbench_) {
        wish = workbench_->show(leaving);
        const Workspace& workspace = context()->workspace;
        if (std::exchange(art_revision_, workspace.art_revision()) != workspace.art_revision())
            assets_.add(project_sheet, Texture{workspace.art().sheet});
    } else {
        if (!start_screen_) start_screen_.emplace();
        if (const auto folder = start_screen_->show())
            wish = [this, folder] { open(absolute_path(*folder)); };
        if (ImGui::IsKeyChordPressed(leaving.back().keys)) wish = leaving.back().run;
    }
    ImGui::End();
    if (wish) wish();
    dialogs_.show();
}

}  // namespace loam::editor
