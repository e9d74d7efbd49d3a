#include "state_lists.hpp"

#include "imgui_text.hpp"
#include "imgui_theme.hpp"

#include <loam/assets/assets.hpp>

#include <imgui_stdlib.h>
#include <magic_enum/magic_enum.hpp>

namespace loam::detail {
namespace {

constexpr ImGuiTableFlags list_flags =
    ImGuiTableFlags_RowBg | ImGuiTableFlags_ScrollY | ImGuiTableFlags_PadOuterX;

void show_system(SystemHandle system, Devtools& tools) {
    const std::string name(system.name());
    ImGui::PushID(name.c_str());
    ImGui::TableNextColumn();
    if (bool enabled = system.enabled(); ImGui::Checkbox("##on", &enabled))
        tools.edit(SwitchSystem{name, enabled});
    ImGui::SameLine();
    ImGui::BeginDisabled(!system.enabled());
    show_fitted(name);
    const SystemStats& stats = system.stats();
    for (const double milliseconds : {stats.last_ms, stats.mean_ms(), stats.max_ms}) {
        ImGui::TableNextColumn();
        show_right(stats.runs > 0 ? format_text("{:.3f}", milliseconds) : "–");
    }
    ImGui::EndDisabled();
    ImGui::PopID();
}

void show_asset_details(const Assets& assets, const LoadedAsset& asset) {
    ImGui::PushTextWrapPos(ImGui::GetFontSize() * 20);
    show_text(asset.name);
    show_faint(format_text("From {}, revision {}", asset.from_memory ? "memory" : "a file",
                           asset.revision));
    if (!asset.problem.empty()) show_text(asset.problem);
    ImGui::PopTextWrapPos();
    if (asset.handle.type != &type_key<Texture>) return;
    const IVec2 size = assets.peek(Handle<Texture>{asset.handle.id})->size();
    show_faint(format_text("{} × {}", size.x, size.y));
    const auto longest = static_cast<float>(std::max({size.x, size.y, 1}));
    ImGui::Image(asset.handle.id, to_imgui(Vec2(size) * (160 / longest)));
}

void show_asset(const Assets& assets, const LoadedAsset& asset) {
    ImGui::TableNextColumn();
    ImGui::Selectable("##row", false, ImGuiSelectableFlags_SpanAllColumns);
    const bool hovered = ImGui::IsItemHovered();
    ImGui::SameLine(0, 0);
    if (!asset.problem.empty()) ImGui::PushStyleColor(ImGuiCol_Text, ImU32{to_imgui(trouble)});
    show_fitted(asset.name);
    if (!asset.problem.empty()) ImGui::PopStyleColor();
    ImGui::TableNextColumn();
    show_right(asset.kind);
    ImGui::TableNextColumn();
    show_right(asset.lifetime == Lifetime::game ? "game" : "scene");
    if (hovered && ImGui::BeginTooltip()) {
        show_asset_details(assets, asset);
        ImGui::EndTooltip();
    }
}

}  // namespace

void show_systems(Schedule& schedule, Devtools& tools) {
    if (ImGui::Button("Reset the times")) schedule.reset_stats();
    ImGui::SameLine();
    show_faint("Milliseconds a run");
    if (!ImGui::BeginTable("systems", 4, list_flags)) return;
    begin_columns("System", {"Last", "Mean", "Max"}, "00.000");
    std::optional<Stage> stage;
    for (const SystemHandle system : schedule.systems()) {
        if (std::exchange(stage, system.stage()) != system.stage()) {
            ImGui::TableNextColumn();
            show_faint(magic_enum::enum_name(system.stage()));
            ImGui::TableNextRow();
        }
        show_system(system, tools);
    }
    ImGui::EndTable();
}

void show_assets(const Assets& assets, std::string& search) {
    ImGui::SetNextItemWidth(-FLT_MIN);
    ImGui::InputTextWithHint("##search", "Path or kind", &search);
    std::vector<LoadedAsset> listed = assets.list();
    std::erase_if(listed, [&](const LoadedAsset& asset) {
        return !mentions(asset.name, search) && !mentions(asset.kind, search);
    });
    if (!ImGui::BeginTable("assets", 3, list_flags)) return;
    begin_columns("Asset", {"Kind", "Lasts"}, "textures");
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(listed.size()));
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            ImGui::PushID(row);
            ImGui::TableNextRow();
            show_asset(assets, listed[row]);
            ImGui::PopID();
        }
    }
    ImGui::EndTable();
}

}  // namespace loam::detail
