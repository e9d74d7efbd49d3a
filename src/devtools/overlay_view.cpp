#include "overlay_view.hpp"

#include "viewpoint.hpp"

#include <loam/sim/overlays.hpp>

#include <imgui.h>

#include <algorithm>

namespace loam::detail {
namespace {

struct WindowLine {
    Vec2 from;
    Vec2 to;
    Color color;

    void draw(const Draw& pen, Color ink, float width) const {
        from == to ? pen.circle(from, 2.5F + width / 2, ink) : pen.line(from, to, ink, width);
    }
};

/// Stays in the row if a tick box with that label fits there.
void continue_row(const std::string& label, float right_edge) {
    const ImGuiStyle& style = ImGui::GetStyle();
    const float width = style.ItemSpacing.x + ImGui::GetFrameHeight() + style.ItemInnerSpacing.x +
                        ImGui::CalcTextSize(label.c_str()).x;
    if (ImGui::GetItemRectMax().x + width <= right_edge) ImGui::SameLine();
}

/// The smallest upright rectangle of positions that covers that part of the window.
Rect positions_in(Rect area, const Viewpoint& viewpoint) {
    Vec2 low = viewpoint.from_window(area.position);
    Vec2 high = low;
    for (const Vec2 corner : {Vec2{1, 0}, Vec2{0, 1}, Vec2{1, 1}}) {
        const Vec2 position = viewpoint.from_window(area.position + corner * area.size);
        low = glm::min(low, position);
        high = glm::max(high, position);
    }
    return Rect::from_corners(low, high);
}

}  // namespace

void show_overlay_switches(const World& world, OverlayNames& shown) {
    const std::span<const Overlay> overlays = overlays_of(world);
    if (overlays.empty()) return;
    const float right_edge = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
    ImGui::PushID("overlays");
    ImGui::AlignTextToFramePadding();
    ImGui::TextDisabled("Draw");
    for (const Overlay& overlay : overlays) {
        // Those of one name share a switch.
        if (&*std::ranges::find(overlays, overlay.name, &Overlay::name) != &overlay) continue;
        continue_row(overlay.name, right_edge);
        bool on = std::ranges::count(shown, overlay.name) > 0;
        if (ImGui::Checkbox(overlay.name.c_str(), &on) && std::erase(shown, overlay.name) == 0)
            shown.push_back(overlay.name);
    }
    ImGui::PopID();
}

void draw_overlays(const Draw& pen, const World& world, const OverlayNames& shown) {
    const CameraView& view = pen.view();
    const Viewpoint viewpoint(world, view);
    const float scale = view.surface().scale;
    const Rect area{Vec2(view.viewport().position) / scale, Vec2(view.viewport().size) / scale};
    std::vector<WindowLine> lines;
    const auto add = [&](Vec2 from, Vec2 to, Color color) {
        lines.push_back({viewpoint.to_window(from), viewpoint.to_window(to), color});
    };
    for (const Overlay& overlay : overlays_of(world))
        if (overlay.draw && std::ranges::count(shown, overlay.name) > 0)
            overlay.draw(world, positions_in(area, viewpoint), add);

    // A dark edge sets them off from bright art.
    const Draw inside = pen.clipped(area);
    for (const WindowLine& line : lines) line.draw(inside, {0, 0, 0, 170}, 4);
    for (const WindowLine& line : lines) line.draw(inside, line.color, 2);
}

}  // namespace loam::detail
