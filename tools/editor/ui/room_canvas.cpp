#include "room_canvas.hpp"

#include "palette.hpp"
#include "widgets.hpp"

namespace loam::editor {
namespace {

struct ToolButton {
    Tool tool;
    const char* symbol;
    const char* name;
    ImGuiKey key;
};

/// In the order of Tool.
constexpr std::array<ToolButton, 5> tool_buttons{{
    {Tool::pencil, "✎", "Pencil", ImGuiKey_B},
    {Tool::rectangle, "■", "Rectangle", ImGuiKey_R},
    {Tool::outline, "□", "Outline", ImGuiKey_O},
    {Tool::fill, "◩", "Fill", ImGuiKey_F},
    {Tool::select, "⬚", "Select", ImGuiKey_S},
}};

}  // namespace

int RoomCanvas::theme() const {
    const int floor_theme = context_.project().manifest.at(context_.depth).theme;
    return context_.room() != nullptr ? context_.room()->theme.value_or(floor_theme) : floor_theme;
}

void RoomCanvas::edit(std::string_view label, FunctionRef<Result<>(TextFile&)> change) {
    context_.documents().finish_step();
    context_.report(context_.documents().edit(label, context_.room_file, change));
    context_.documents().finish_step();
}

void RoomCanvas::choose(Tool tool) {
    tool_ = tool;
    pasting_ = false;
    if (tool != Tool::select) selection_ = {};
}

void RoomCanvas::copy() {
    clipboard_ = copy_area(*context_.room(), selection_);
}

std::vector<Action> RoomCanvas::selection_actions() {
    const Room* const room = context_.room();
    const IRect whole{{}, room != nullptr ? room->grid.size() : IVec2{}};
    const bool any = selection_.overlaps(whole);
    const auto clear = [this](std::string_view label) {
        edit(label, [&](TextFile& text) { return clear_area(text, selection_); });
    };
    const auto cut = [this, clear] {
        copy();
        clear("Cut");
    };
    const auto select = [this](IRect area) {
        if (!area.empty()) tool_ = Tool::select;
        selection_ = area;
        pasting_ = false;
    };
    const auto crop = [this] {
        edit("Crop", [&](TextFile& text) { return resize_room(text, selection_); });
        selection_ = {};
    };
    return {
        {"Cut", ImGuiMod_Ctrl | ImGuiKey_X, cut, any},
        {"Copy", ImGuiMod_Ctrl | ImGuiKey_C, [this] { copy(); }, any},
        {"Paste", ImGuiMod_Ctrl | ImGuiKey_V, [this] { pasting_ = true; },
         !clipboard_.cells().empty()},
        {"Mirror the paste", ImGuiKey_M, [this] { clipboard_ = mirrored(clipboard_); }, pasting_},
        {"Turn the paste", ImGuiKey_T, [this] { clipboard_ = turned(clipboard_); }, pasting_},
        {"Clear to floor", ImGuiKey_Delete, [clear] { clear("Clear"); }, any},
        {"Crop to the selection", 0, crop, any},
        {},
        {"Select all", ImGuiMod_Ctrl | ImGuiKey_A, [select, whole] { select(whole); }},
        {"Select nothing", ImGuiKey_Escape, [select] { select({}); }, any || pasting_}};
}

ActionMenu RoomCanvas::tools_menu() {
    ActionMenu menu{"Tools", {}};
    for (const ToolButton& button : tool_buttons)
        menu.actions.push_back({.label = button.name,
                                .keys = button.key,
                                .run = [this, tool = button.tool] { choose(tool); },
                                .checked = tool_ == button.tool});
    menu.actions.emplace_back();
    for (Action& action : palette_actions(ink_)) menu.actions.push_back(std::move(action));
    return menu;
}

ActionMenu RoomCanvas::view_menu() {
    ActionMenu menu = viewport_.menu();
    const auto add_switch = [&](const char* label, ImGuiKey key, bool& on) {
        menu.actions.push_back(
            {.label = label, .keys = key, .run = [&on] { on = !on; }, .checked = on});
    };
    add_switch("Low walls", ImGuiKey_W, low_walls_);
    add_switch("Grid", ImGuiKey_G, grid_lines_);
    return menu;
}

void RoomCanvas::show_toolbar() {
    for (const auto& [tool, symbol, name, key] : tool_buttons) {
        if (toggle_button(format_text("{} {}", symbol, name).c_str(), tool_ == tool)) choose(tool);
        show_tip(format_text("{} ({})", name, name_of_keys(key)));
        ImGui::SameLine(0, 3);
    }
    ImGui::SameLine(0, 14);
    ImGui::Checkbox("Low walls", &low_walls_);
    show_tip("So that they hide no cell (W)");
    viewport_.show_controls();
}

void RoomCanvas::show(const Room& room) {
    if (std::exchange(shown_file_, room.file) != room.file) {
        viewport_.fit();
        selection_ = {};
        stroke_.reset();
    }
    if (!ink_.id.empty() && context_.project().catalog.find(ink_.id) == nullptr)
        ink_ = {marks::wall};
    show_toolbar();
    const Projection& view = context_.project().manifest.projection;
    if (const Place* const goal = context_.arrival(); goal != nullptr && goal->cell)
        viewport_.reveal(view.center_of(*goal->cell));

    viewport_.begin(picture_of(view, IRect{{}, room.grid.size()}), view.wall_height,
                    Viewport::Dragging::with_space);
    std::optional<IVec2> pointed;
    if (ImGui::IsMousePosValid() && (ImGui::IsItemHovered() || stroke_) && !viewport_.is_dragged())
        pointed = view.cell_at(viewport_.transform().to_picture(vec(ImGui::GetMousePos())));
    if (pointed) follow_pointer(room, *pointed);
    if (!ImGui::IsItemActive()) stroke_.reset();

    const CellPen pen(context_.workspace, viewport_.transform(), theme(), low_walls_);
    draw_room(pen, room);
    draw_findings(pen, room);
    if (!selection_.empty()) {
        pen.shade(selection_, hues::cool.faded(0.18F));
        pen.outline(selection_, hues::cool, 2);
    }
    if (pointed) draw_cursor(pen, room, *pointed);
    draw_caption(room, pointed);
    Viewport::end();
}

void RoomCanvas::follow_pointer(const Room& room, IVec2 cell) {
    if (ImGui::IsItemActivated()) {
        press(room, cell);
    } else if (stroke_ && ImGui::IsKeyPressed(ImGuiKey_Escape)) {
        context_.documents().cancel_step();
        stroke_.reset();
    } else if (stroke_ && stroke_->move_to(cell)) {
        apply_stroke();
    }
}

void RoomCanvas::press(const Room& room, IVec2 cell) {
    const bool rubbing = ImGui::IsMouseDown(ImGuiMouseButton_Right);
    if (std::exchange(pasting_, false)) {
        if (rubbing) return;
        const IRect area = paste_area(cell);
        edit("Paste", [&](TextFile& text) { return paste(text, clipboard_, area.position); });
        pasting_ = ImGui::GetIO().KeyShift;
    } else if (ImGui::GetIO().KeyCtrl) {
        if (room.grid.contains(cell)) ink_ = ink_of(room, room.grid[cell]);
    } else {
        context_.documents().finish_step();
        context_.report(context_.documents().read(room.file).map([&](const TextFile& text) {
            stroke_.emplace(tool_, rubbing ? Ink{marks::floor} : ink_, text, cell);
            apply_stroke();
        }));
    }
}

void RoomCanvas::apply_stroke() {
    if (tool_ == Tool::select) {
        selection_ = stroke_->area().intersection({{}, context_.room()->grid.size()});
        return;
    }
    const char* const label = tool_buttons.at(static_cast<std::size_t>(tool_)).name;
    const Result<> done = stroke_->result().and_then([&](const TextFile& text) {
        return context_.documents().write(label, context_.room_file, text);
    });
    if (!done) stroke_.reset();
    context_.report(done);
}

IRect RoomCanvas::paste_area(IVec2 pointed) const {
    return {pointed - clipboard_.size() / 2, clipboard_.size()};
}

void RoomCanvas::draw_room(const CellPen& pen, const Room& room) const {
    const IRect whole{{}, room.grid.size()};
    const std::vector<IVec2> cells = pen.visible_cells(whole.size);
    pen.shade(whole, hues::panel.faded(0.45F));
    for (const IVec2 cell : cells)
        if (room.grid[cell] != marks::wall)
            pen.tile(cell, terrain_of(room.grid[cell], room, context_.project().catalog));
    if (grid_lines_) pen.grid_lines(whole.size, hues::faint.faded(0.13F));
    pen.outline(whole, hues::faint.faded(0.35F));
    // Doors and spawns are only signs, so nothing may stand in front of them.
    for (const bool standing : {true, false})
        for (const IVec2 cell : cells)
            if (const Ink ink = ink_of(room, room.grid[cell]);
                standing == (ink.mark == marks::wall || !ink.id.empty()))
                pen.mark(cell, ink);
}

void RoomCanvas::draw_findings(const CellPen& pen, const Room& room) const {
    for (const Finding& finding : context_.workspace.findings()) {
        if (!finding.cell || finding.file != room.file) continue;
        pen.shade({*finding.cell, {1, 1}}, hues::bad.faded(0.4F));
        pen.outline({*finding.cell, {1, 1}}, hues::bad, 2.5F);
        draw_tag("!", pen.center_of(*finding.cell) - Vec2{0, 12}, hues::backdrop, hues::bad,
                 {0.5F, 1});
    }
    if (const Place& goal = context_.goal(); goal.cell && goal.file == room.file)
        pen.faded(context_.goal_glow()).outline(IRect{*goal.cell, {1, 1}}.grown(1), hues::text, 3);
}

void RoomCanvas::draw_cursor(const CellPen& pen, const Room& room, IVec2 cell) const {
    const CellPen ghost = pen.faded(0.75F);
    if (pasting_) {
        const IRect area = paste_area(cell);
        for (const IVec2 each : cells_in(area)) ghost.ink(each, clipboard_[each - area.position]);
        return pen.outline(area, hues::accent, 2);
    }
    if (!room.grid.contains(cell)) return;
    if (tool_ != Tool::select && !stroke_ && !ImGui::GetIO().KeyCtrl) ghost.ink(cell, ink_);
    pen.outline({cell, {1, 1}}, hues::text, 1.5F);
}

void RoomCanvas::draw_caption(const Room& room, std::optional<IVec2> pointed) const {
    std::string caption = format_text("{} × {}", room.grid.size().x, room.grid.size().y);
    if (pointed && room.grid.contains(*pointed))
        caption += format_text("   ·   column {}, row {}: {}", pointed->x + 1, pointed->y + 1,
                               name_of_ink(ink_of(room, room.grid[*pointed])));
    if (stroke_ && tool_ != Tool::pencil && tool_ != Tool::fill)
        caption += format_text("   ·   {} × {}", stroke_->area().size.x, stroke_->area().size.y);
    if (pasting_) caption = "Click to paste, with Shift to go on. M mirrors, T turns, Escape ends.";
    const Rect area = viewport_.area().grown(-2);
    draw_tag(caption, {area.position.x, area.end().y}, hues::faint, hues::backdrop.faded(0.85F),
             {0, 1});
    if (room.grid.cells().empty())
        draw_text("This room has no grid. Resize gives it one.", area.center(), hues::faint,
                  Vec2(0.5F));
}

}  // namespace loam::editor
