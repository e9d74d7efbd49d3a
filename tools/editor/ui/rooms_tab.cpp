#include "rooms_tab.hpp"

#include "findings_list.hpp"
#include "floor_tab.hpp"
#include "key_form.hpp"
#include "model/project_edits.hpp"
#include "palette.hpp"
#include "widgets.hpp"

#include <algorithm>
#include <memory>

namespace loam::editor {
namespace {

constexpr float list_width = 280;
constexpr float palette_width = 252;
constexpr float room_keys_height = 256;
constexpr float small_preview_height = 256;

struct NewSize {
    IVec2 size{};
    IVec2 anchor{1, 1};  ///< In halves of the room, from its top left corner.
};

void show_size_fields(NewSize& wanted) {
    ImGui::PushItemWidth(140);
    ImGui::BeginGroup();
    ImGui::InputInt("columns", &wanted.size.x);
    ImGui::InputInt("rows", &wanted.size.y);
    ImGui::EndGroup();
    ImGui::PopItemWidth();
    wanted.size = glm::clamp(wanted.size, 1, Room::longest_side);

    ImGui::SameLine(0, 40);
    ImGui::BeginGroup();
    for (const IVec2 anchor : cells_in({{}, {3, 3}})) {
        if (anchor.x > 0) ImGui::SameLine();
        ImGui::PushID(anchor.y * 3 + anchor.x);
        if (toggle_button("##anchor", anchor == wanted.anchor, {22, 22})) wanted.anchor = anchor;
        ImGui::PopID();
    }
    ImGui::EndGroup();
}

std::string summary_of(const Room& room) {
    std::string summary = format_text("{}×{}", room.grid.size().x, room.grid.size().y);
    if (room.depths != Depths{}) summary += " · " + describe_depths(room.depths);
    if (room.theme) summary += format_text(" · theme {}", *room.theme);
    return summary;
}

}  // namespace

void RoomsTab::show() {
    const Room* const room = context_.room();
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    region("left", {list_width, 0}, [&] {
        panel("rooms", {0, -room_keys_height}, [&] { show_list(); });
        panel("keys", {}, [&] {
            if (room != nullptr) show_keys(*room);
        });
    });
    ImGui::SameLine();
    show_over_findings(context_, -palette_width - gap, [&] {
        panel("canvas", {}, [&] {
            if (room == nullptr) return show_text("This project has no room yet.", hues::faint);
            canvas_.show(*room);
        });
    });
    ImGui::SameLine();
    region("right", {}, [&] {
        panel("palette", {0, -small_preview_height},
              [&] { show_palette(context_, canvas_.theme(), canvas_.ink()); });
        panel("preview", {}, [&] { show_small_preview(context_); });
    });
}

void RoomsTab::show_list() {
    show_action_buttons(room_actions());
    region("list", {0, -ImGui::GetTextLineHeightWithSpacing()}, [&] {
        for (const Room& room : context_.project().rooms) show_list_row(room);
    });
    if (const Room* const room = context_.room()) show_count(*room);
}

void RoomsTab::show_count(const Room& room) const {
    const RoomCounts& counts = context_.census.counts();
    if (counts.floors == 0) return show_text("Counting floors…", hues::faint);
    const int count = counts.of(room);
    show_text(format_text("This room is on {} of {} floors", count, counts.floors),
              count > 0 ? hues::text : hues::accent);
    show_tip(format_text("They were generated at the depths from {} to {}.\nIts weight, its depths "
                         "and its theme decide how often it is chosen.",
                         counts.depths.first, counts.depths.last));
}

void RoomsTab::show_list_row(const Room& room) {
    const bool selected = room.file == context_.room_file;
    ImGui::PushID(static_cast<int>(&room - context_.project().rooms.data()));
    if (ImGui::Selectable("##room", selected, 0, {0, 36})) context_.room_file = room.file;
    ImGui::PopID();
    if (selected && context_.arrival() != nullptr && !ImGui::IsItemVisible())
        ImGui::SetScrollHereY();
    if (!ImGui::IsItemVisible()) return;
    const Rect row = last_item_area();
    show_tip(context_.workspace.shortened(room.file));

    Grid<Terrain> cells(room.grid.size());
    std::ranges::transform(room.grid.cells(), cells.cells().begin(), [&](char mark) {
        return terrain_of(mark, room, context_.project().catalog);
    });
    draw_plan(context_.project().manifest.projection, cells, {row.position + Vec2{6, 4}, {52, 33}});
    const bool flawed =
        std::ranges::count(context_.workspace.findings(), room.file, &Finding::file) > 0;
    draw_text(format_text("{}{}{}", flawed ? "⚠ " : "", room.name,
                          context_.documents().is_unsaved(room.file) ? " •" : ""),
              row.position + Vec2{66, 4}, flawed ? hues::bad : hues::text);
    draw_text(summary_of(room), row.position + Vec2{66, 22}, hues::faint, {}, 13);
    if (const RoomCounts& counts = context_.census.counts(); counts.floors > 0)
        draw_text(format_text("{} %", counts.of(room) * 100 / counts.floors),
                  {row.end().x - 6, row.position.y + 6},
                  counts.of(room) > 0 ? hues::faint : hues::accent, {1, 0}, 13);
}

void RoomsTab::show_keys(const Room& room) {
    ImGui::PushID(room.file.c_str());
    ImGui::AlignTextToFramePadding();
    show_text(context_.workspace.shortened(room.file), hues::faint);
    align_right(58);
    if (ImGui::Button("Resize")) ask_for_size();

    KeyForm form(context_, room.file, {Section::Kind::room}, room.lines, 60);
    form.text("name", "", "What findings and games call it. Rename also renames its file.");
    form.depths(room.depths);
    form.weight(room.weight);
    form.numbers("theme",
                 {{.most = static_cast<double>(context_.project().manifest.themes.size()),
                   .without = "any"}},
                 "The one theme on whose floors it appears");
    form.skip("grid");
    form.other_lines();
    ImGui::PopID();
}

std::vector<Action> RoomsTab::room_actions() {
    const bool any = context_.room() != nullptr;
    const auto duplicate = [this] {
        ask_for_name("Name the copy", context_.room()->name + " 2", duplicate_room);
    };
    const auto rename = [this] {
        ask_for_name("Rename the room and its file", context_.room()->name, rename_room);
    };
    const auto remove = [this] {
        context_.report(context_.documents().remove("Delete room", context_.room_file));
    };
    return {{"New", ImGuiMod_Ctrl | ImGuiKey_N, [this] { ask_for_new_room(); }},
            {"Duplicate", ImGuiMod_Ctrl | ImGuiKey_D, duplicate, any},
            {"Rename", ImGuiKey_F2, rename, any},
            {"Delete", 0, remove, any}};
}

void RoomsTab::add_menus(std::vector<ActionMenu>& menus) {
    std::vector<Action>& edit = menus.back().actions;
    edit.emplace_back();
    for (Action& action : canvas_.selection_actions()) edit.push_back(std::move(action));

    const bool any = context_.room() != nullptr;
    std::vector<Action> room = room_actions();
    room.push_back({"Resize", ImGuiMod_Ctrl | ImGuiKey_R, [this] { ask_for_size(); }, any});
    room.emplace_back();
    room.push_back({"Previous", ImGuiKey_UpArrow, [this] { select_neighbour(-1); }, any});
    room.push_back({"Next", ImGuiKey_DownArrow, [this] { select_neighbour(1); }, any});
    menus.push_back({"Room", std::move(room)});
    menus.push_back(canvas_.tools_menu());
    menus.push_back(canvas_.view_menu());
}

void RoomsTab::select(const std::string& file) {
    context_.go_to({.kind = Place::Kind::room, .file = file});
}

void RoomsTab::select_neighbour(int step) {
    const std::vector<Room>& rooms = context_.project().rooms;
    select(rooms[(context_.room() - rooms.data() + std::ssize(rooms) + step) % std::ssize(rooms)]
               .file);
}

void RoomsTab::ask_for_new_room() {
    context_.dialogs.ask_for_text("Name the new room", "", [this](const std::string& name) {
        return add_room(context_.documents(), context_.project(), name)
            .map([&](const std::string& file) { select(file); });
    });
}

void RoomsTab::ask_for_name(std::string title, std::string start, RoomMaker make) {
    context_.dialogs.ask_for_text(std::move(title), std::move(start),
                                  [this, make, room = *context_.room()](const std::string& name) {
                                      return make(context_.documents(), context_.project(), room,
                                                  name)
                                          .map([&](const std::string& file) { select(file); });
                                  });
}

void RoomsTab::ask_for_size() {
    const IVec2 old_size = context_.room()->grid.size();
    const auto wanted = std::make_shared<NewSize>(NewSize{.size = old_size});
    const auto resize = [this, wanted, old_size, file = context_.room_file] {
        const IRect area{(old_size - wanted->size) * wanted->anchor / 2, wanted->size};
        return context_.documents().edit("Resize", file,
                                         [&](TextFile& text) { return resize_room(text, area); });
    };
    context_.dialogs.open({.title = "Resize the room",
                           .message = "The lit square is the part of it that stays in place.",
                           .fields = [wanted] { show_size_fields(*wanted); },
                           .choices = {{"Resize", resize, ImGuiKey_Enter}}});
}

}  // namespace loam::editor
