#include "start_screen.hpp"

#include "cell_pen.hpp"
#include "model/paths.hpp"
#include "model/starter.hpp"
#include "widgets.hpp"

#include <loam/core/text.hpp>

#include <imgui_stdlib.h>

#include <algorithm>

namespace loam::editor {
namespace {

constexpr float start_width = 680;
constexpr float card_height = 104;

}  // namespace

StartScreen::StartScreen() {
    for (const std::string& folder : list_projects()) {
        Findings ignored;
        Project project = read_project(folder, ignored);
        Result<Floor> floor = generate_floor(project, project.manifest.start_depth, 1);
        cards_.push_back({std::move(project), std::move(floor)});
    }
}

std::optional<std::string> StartScreen::show() {
    const Vec2 room = vec(ImGui::GetContentRegionAvail());
    const float width = std::min(start_width, room.x);
    std::optional<std::string> chosen;
    ImGui::SetCursorPos({std::round((room.x - width) / 2), std::round(room.y / 8)});
    region("start", {width, 0}, [&] {
        show_title("Loam Editor", 38);
        show_text("Rooms, catalogs and curves for the floor generator.", hues::faint);
        ImGui::Dummy({0, 14});
        panel("path", {0, 132}, [&] { chosen = show_path(); });
        ImGui::Dummy({0, 10});
        show_text(cards_.empty() ? "There is no folder 'projects' with a project here or above."
                                 : "Projects nearby",
                  hues::faint);
        for (const Card& card : cards_)
            if (show_card(card)) chosen = card.project.folder;
    });
    return chosen;
}

bool StartScreen::show_card(const Card& card) {
    const auto& [project, floor] = card;
    ImGui::PushID(project.folder.c_str());
    ImGui::PushStyleColor(ImGuiCol_Button, im(hues::panel));
    const bool pressed = ImGui::Button("##card", {-1, card_height});
    ImGui::PopStyleColor();
    ImGui::PopID();

    const Vec2 corner = last_item_area().position;
    const Projection& view = project.manifest.projection;
    if (floor) draw_plan(view, floor->cells, {corner + 10.0F, {160, card_height - 20}});
    draw_text(project.manifest.name, corner + Vec2{190, 18}, hues::text, {}, 22);
    draw_text(format_text("{} · {} · {}",
                          view.view == ViewKind::isometric ? "isometric" : "top-down",
                          counted(project.rooms.size(), "room"),
                          counted(project.catalog.entries.size(), "id")),
              corner + Vec2{190, 48}, hues::faint);
    draw_text(project.folder, corner + Vec2{190, 68}, hues::faint);
    return pressed;
}

std::optional<std::string> StartScreen::show_path() {
    constexpr Vec2 button{120, 0};
    show_text("Open a project, or create one");
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    const bool entered = ImGui::InputTextWithHint("##path", "Its folder, such as projects/caves",
                                                  &path_, ImGuiInputTextFlags_EnterReturnsTrue);
    const std::string path(trim(path_));
    std::optional<Result<std::string>> outcome;
    ImGui::BeginDisabled(path.empty());
    if ((toggle_button("Open", true, button) || entered) && !path.empty())
        outcome = find_project(path);
    ImGui::SameLine();
    if (ImGui::Button("Create", im(button)))
        outcome = create_project(path, view_).map([&] { return absolute_path(path); });
    ImGui::EndDisabled();
    for (const auto& [name, view] :
         {std::pair{"isometric", ViewKind::isometric}, {"top-down", ViewKind::top_down}}) {
        ImGui::SameLine(0, 14);
        if (ImGui::RadioButton(name, view_ == view)) view_ = view;
    }

    if (outcome && *outcome) return **outcome;
    if (outcome) error_ = outcome->error().message;
    show_wrapped(error_, hues::bad);
    return std::nullopt;
}

}  // namespace loam::editor
