#include "floor_tab.hpp"

#include "cell_pen.hpp"
#include "findings_list.hpp"
#include "widgets.hpp"

#include <algorithm>

namespace loam::editor {
namespace {

constexpr float facts_width = 280;

void step_depth(PanelContext& context, int step) {
    context.depth = std::clamp(context.depth + step, 1, Depths::deepest);
}

/// A number between two buttons that step it.
void stepper(const char* name, ImGuiDataType type, void* value, const void* one) {
    const float left = ImGui::GetCursorPosX();
    ImGui::AlignTextToFramePadding();
    show_text(name, hues::faint);
    ImGui::SameLine(left + 52);
    ImGui::SetNextItemWidth(-1);
    ImGui::PushID(name);
    ImGui::InputScalar("##number", type, value, one);
    ImGui::PopID();
}

void show_depth_and_seed(PanelContext& context) {
    constexpr int one_floor = 1;
    constexpr std::uint64_t one_seed = 1;
    stepper("depth", ImGuiDataType_S32, &context.depth, &one_floor);
    stepper("seed", ImGuiDataType_U64, &context.seed, &one_seed);
    step_depth(context, 0);
}

void show_danger(const Floor& floor) {
    const Rect bar = reserve({0, ImGui::GetFrameHeight()});
    const double share = floor.danger_budget > 0 ? floor.danger_spent / floor.danger_budget : 0;
    const Vec2 filled = bar.size * Vec2{std::min(share, 1.0), 1};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(im(bar.position), im(bar.end()), im(hues::backdrop), 4);
    // A floor never spends more than its budget, so a full bar is no mistake.
    list.AddRectFilled(im(bar.position), im(bar.position + filled), im(hues::gauge), 4);
    draw_text(format_text("danger {:.1f} / {:.1f}", floor.danger_spent, floor.danger_budget),
              bar.center(), hues::text, Vec2(0.5F));
}

void show_census(PanelContext& context, std::string_view noun, const std::vector<Spawn>& spawns) {
    ImGui::SeparatorText(counted(spawns.size(), noun).c_str());
    std::map<std::string_view, int> counts;
    for (const Spawn& spawn : spawns) ++counts[spawn.id];
    for (const auto& [id, count] : counts) {
        const CatalogEntry* const found = context.project().catalog.find(id);
        if (found == nullptr) continue;
        const CatalogEntry& entry = *found;
        ImGui::PushID(entry.lines.front().line);
        if (ImGui::Selectable("##entry", false, 0, {0, 28}))
            context.go_to(context.workspace.place_of(
                FileLine{context.project().catalog.file, entry.lines.front().line}));
        ImGui::PopID();
        const Rect row = last_item_area();
        draw_portrait(context.workspace.art(), entry, {row.position + Vec2{4, 0}, {32, 32}});
        draw_text(id, {row.position.x + 44, row.center().y}, hues::text, {0, 0.5F});
        draw_text(format_text("× {}", count), {row.end().x - 8, row.center().y}, hues::faint,
                  {1, 0.5F});
    }
}

void draw_floor(const CellPen& pen, const Floor& floor) {
    const std::vector<IVec2> cells = pen.visible_cells(floor.cells.size());
    for (const IVec2 cell : cells)
        if (floor.cells[cell] != Terrain::wall) pen.tile(cell, floor.cells[cell]);

    std::map<std::pair<int, int>, std::string_view> standing;
    for (const auto* spawns : {&floor.props, &floor.items, &floor.monsters})
        for (const auto& [id, cell] : *spawns) standing[{cell.x, cell.y}] = id;
    for (const Spawn& monster : floor.monsters)
        pen.shade({monster.cell, {1, 1}}, hues::bad.faded(0.25F));
    for (const Spawn& item : floor.items) pen.shade({item.cell, {1, 1}}, hues::accent.faded(0.6F));
    for (const IVec2 cell : cells) {
        if (floor.cells[cell] == Terrain::wall) pen.tile(cell, Terrain::wall);
        if (const auto found = standing.find({cell.x, cell.y}); found != standing.end())
            pen.entity(cell, found->second);
    }
}

}  // namespace

void FloorTab::show() {
    panel("facts", {facts_width, 0}, [&] {
        show_depth_and_seed(context_);
        if (const Result<Floor>& floor = context_.floor()) show_facts(*floor);
    });
    ImGui::SameLine();
    show_over_findings(context_, 0, [&] { panel("floor", {}, [&] { show_canvas(); }); });
}

void FloorTab::show_canvas() {
    const Result<Floor>& floor = context_.floor();
    if (!floor) return show_wrapped(context_.workspace.shortened(floor.error().message), hues::bad);
    ImGui::Checkbox("Names", &names_shown_);
    ImGui::SameLine(0, 14);
    show_text("Double-click a room to paint it.", hues::faint);
    viewport_.show_controls();
    show_picture(*floor);
}

void FloorTab::show_facts(const Floor& floor) {
    show_danger(floor);
    show_text(format_text("theme {} · tier {} · {}", floor.theme,
                          context_.project().manifest.at(floor.depth).tier,
                          counted(floor.rooms.size(), "room")),
              hues::faint);
    for (const std::string& note : floor.notes)
        show_wrapped(context_.workspace.shortened(note), hues::accent);
    show_census(context_, "monster", floor.monsters);
    show_census(context_, "item", floor.items);
    show_census(context_, "prop", floor.props);
}

void FloorTab::show_picture(const Floor& floor) {
    const Projection& view = context_.project().manifest.projection;
    viewport_.begin(picture_of(view, floor.cells), view.wall_height, Viewport::Dragging::always);
    const ViewTransform transform = viewport_.transform();
    const CellPen pen(context_.workspace, transform, floor.theme);
    draw_floor(pen, floor);

    for (const auto& [name, area] : floor.rooms) {
        const bool pointed =
            ImGui::IsItemHovered() &&
            area.contains(view.cell_at(transform.to_picture(vec(ImGui::GetMousePos()))));
        if (pointed) pen.outline(area, hues::accent, 2);
        if (pointed && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) edit_room(name);
        const Vec2 front = view.to_picture(Vec2(area.position) + Vec2(area.size) * Vec2{0.5F, 1});
        if (names_shown_ || pointed)
            draw_tag(name, transform.to_screen(front), hues::text, hues::backdrop.faded(0.8F));
    }
    draw_tag("start", pen.center_of(floor.start), hues::backdrop, hues::good);
    draw_tag("exit", pen.center_of(floor.exit), hues::backdrop, hues::cool);
    Viewport::end();
}

void FloorTab::edit_room(const std::string& name) {
    const std::vector<Room>& rooms = context_.project().rooms;
    if (const auto room = std::ranges::find(rooms, name, &Room::name); room != rooms.end())
        context_.go_to({.kind = Place::Kind::room, .file = room->file});
}

void show_small_preview(PanelContext& context) {
    show_depth_and_seed(context);
    const Result<Floor>& floor = context.floor();
    if (!floor) return show_wrapped(context.workspace.shortened(floor.error().message), hues::bad);
    show_danger(*floor);

    if (ImGui::InvisibleButton("plan", im(glm::max(vec(ImGui::GetContentRegionAvail()), 1.0F))))
        context.tab = Tab::floor;
    const Rect box = last_item_area();
    const ViewTransform transform =
        draw_plan(context.project().manifest.projection, floor->cells, box);
    const CellPen pen(context.workspace, transform, floor->theme);
    for (const auto& [name, area] : floor->rooms)
        if (context.room() != nullptr && name == context.room()->name)
            pen.shade(area, hues::accent.faded(0.45F));
    const auto dot = [&](IVec2 cell, float radius, Color color) {
        ImGui::GetWindowDrawList()->AddCircleFilled(im(pen.center_of(cell)), radius, im(color));
    };
    for (const Spawn& monster : floor->monsters) dot(monster.cell, 1.2F, hues::bad);
    dot(floor->start, 3, hues::good);
    dot(floor->exit, 3, hues::cool);

    std::string tip = "Click for the whole floor.";
    for (const std::string& note : floor->notes) tip += '\n' + context.workspace.shortened(note);
    show_tip(tip);
    if (!floor->notes.empty())
        draw_text(counted(floor->notes.size(), "note"), box.end(), hues::accent, {1, 1}, 13);
}

std::vector<Action> preview_actions(PanelContext& context) {
    return {{"Deeper", ImGuiKey_PageDown, [&context] { step_depth(context, 1); }},
            {"Higher", ImGuiKey_PageUp, [&context] { step_depth(context, -1); }},
            {"Next seed", ImGuiKey_N, [&context] { ++context.seed; }},
            {"Previous seed", ImGuiMod_Shift | ImGuiKey_N, [&context] { --context.seed; },
             context.seed > 0}};
}

}  // namespace loam::editor
