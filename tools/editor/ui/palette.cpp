#include "palette.hpp"

#include "cell_pen.hpp"
#include "widgets.hpp"

#include <algorithm>

namespace loam::editor {
namespace {

struct BuiltInMark {
    char mark;
    const char* name;
    const char* help;
};

/// The digits choose them, in this order.
constexpr std::array<BuiltInMark, 7> built_in_marks{{
    {marks::wall, "wall", "It stops feet, sight and shots."},
    {marks::floor, "floor", "The right button always paints it."},
    {marks::door, "door", "Corridors join the doors in the outer wall."},
    {marks::pit, "pit", "Or water: it stops feet, but not sight or shots."},
    {marks::monster, "monster spawn", "For a monster from the danger budget."},
    {marks::item, "item spawn", "For a piece of loot."},
    {marks::outside, "outside", "No part of the room."},
}};

constexpr float swatch_side = 52;
constexpr float swatch_gap = 3;

/// It continues the line as long as there is room.
bool swatch(bool is_first, bool chosen) {
    if (!is_first) {
        ImGui::SameLine(0, swatch_gap);
        if (ImGui::GetContentRegionAvail().x < swatch_side) ImGui::NewLine();
    }
    ImGui::PushStyleColor(ImGuiCol_Button, im(lerp(hues::panel, hues::control, 0.45F)));
    const bool pressed = ImGui::Button("##swatch", {swatch_side, swatch_side});
    ImGui::PopStyleColor();
    if (chosen)
        ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                            im(hues::accent), 4, 2.0F);
    return pressed;
}

void show_marks(const PanelContext& context, int theme, Ink& ink) {
    const Projection& view = context.project().manifest.projection;
    for (int index = 0; index < std::ssize(built_in_marks); ++index) {
        const auto& [mark, name, help] = built_in_marks.at(index);
        ImGui::PushID(index);
        if (swatch(index == 0, ink == Ink{mark})) ink = {mark};
        ImGui::PopID();
        const Rect box = last_item_area();
        show_tip(format_text("{} ({})\n{}", name, index + 1, help));

        Rect picture = view.box_of({});
        if (mark == marks::wall) {
            picture.position.y -= view.wall_height;
            picture.size.y += view.wall_height;
        }
        CellPen(context.workspace, ViewTransform::fitting(picture, box.grown(-6)), theme)
            .ink({}, {mark});
        ImGui::GetWindowDrawList()->AddRectFilled(
            im(box.position + 2.0F), im(box.position + Vec2{13, 16}), im(hues::panel), 3);
        draw_text(std::to_string(index + 1), box.position + Vec2{7.5F, 9}, hues::faint, Vec2(0.5F),
                  12);
    }
}

void show_entries(const PanelContext& context, EntryKind kind, const char* heading, Ink& ink) {
    int shown = 0;
    for (const CatalogEntry& entry : context.project().catalog.entries) {
        if (entry.kind != kind || entry.id.empty()) continue;
        if (shown == 0) ImGui::SeparatorText(heading);
        ImGui::PushID(entry.lines.front().line);
        if (swatch(shown++ == 0, ink.id == entry.id)) ink = {.id = entry.id};
        ImGui::PopID();
        draw_portrait(context.workspace.art(), entry, last_item_area().grown(-1));
        show_tip(entry.solid ? entry.id + " (solid)" : entry.id);
    }
}

}  // namespace

std::string name_of_ink(const Ink& ink) {
    if (!ink.id.empty()) return ink.id;
    const auto* const found = std::ranges::find(built_in_marks, ink.mark, &BuiltInMark::mark);
    return found != built_in_marks.end() ? found->name : "unknown mark";
}

void show_palette(const PanelContext& context, int theme, Ink& ink) {
    show_text("Paint with", hues::faint);
    ImGui::SameLine();
    show_text(name_of_ink(ink), hues::accent);
    region("swatches", {}, [&] {
        ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, swatch_gap);
        ImGui::PushID("marks");
        show_marks(context, theme, ink);
        ImGui::PopID();
        show_entries(context, EntryKind::prop, "Props", ink);
        show_entries(context, EntryKind::monster, "Monsters", ink);
        show_entries(context, EntryKind::item, "Items", ink);
        show_entries(context, EntryKind::other, "Others", ink);
        ImGui::PopStyleVar();
    });
}

std::vector<Action> palette_actions(Ink& ink) {
    std::vector<Action> actions;
    for (int index = 0; index < std::ssize(built_in_marks); ++index) {
        const Ink own{built_in_marks.at(index).mark};
        actions.push_back({.label = "Paint " + name_of_ink(own),
                           .keys = ImGuiKey_1 + index,
                           .run = [&ink, own] { ink = own; },
                           .checked = ink == own});
    }
    return actions;
}

}  // namespace loam::editor
