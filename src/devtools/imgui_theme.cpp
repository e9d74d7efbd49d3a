#include "imgui_theme.hpp"

#include <loam/media/font.hpp>
#include <loam/ui/skin.hpp>

namespace loam::detail {
namespace {

void add_font() {
    const std::span<const std::byte> file = Font::built_in_file();
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;  // So it is only read.
    config.PixelSnapH = true;
    config.RasterizerMultiply = 1.15F;  // Unhinted light text looks thin on a dark panel.
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<std::byte*>(file.data()),
                                               static_cast<int>(file.size()), 15, &config);
}

void set_sizes(ImGuiStyle& style) {
    style.WindowPadding = {10, 8};
    style.FramePadding = {6, 3};
    style.ItemSpacing = {6, 5};
    style.CellPadding = {4, 2};
    style.IndentSpacing = 12;
    style.ScrollbarSize = 11;
    style.WindowRounding = style.PopupRounding = 6;
    style.FrameRounding = style.ChildRounding = style.GrabRounding = style.TabRounding = 4;
    style.TabBarOverlineSize = 2;
}

void set_colors(ImGuiStyle& style) {
    const Skin::Palette palette;
    const auto paint = [&](Color color, std::initializer_list<ImGuiCol> roles) {
        for (const ImGuiCol role : roles) style.Colors[role] = to_imgui(color);
    };
    paint(palette.text, {ImGuiCol_Text});
    paint(palette.faint, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
    paint(palette.panel, {ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_Tab, ImGuiCol_TabDimmed});
    paint(palette.field, {ImGuiCol_FrameBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive,
                          ImGuiCol_TitleBgCollapsed, ImGuiCol_MenuBarBg, ImGuiCol_TableHeaderBg});
#if IMGUI_VERSION_NUM >= 19280  // Windows has an older one, without this colour.
    paint(palette.field, {ImGuiCol_CheckboxSelectedBg});
#endif
    paint(lerp(palette.field, palette.control, 0.7F),
          {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_TableBorderLight});
    paint(palette.control,
          {ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_Border, ImGuiCol_Separator,
           ImGuiCol_TabSelected, ImGuiCol_TabDimmedSelected, ImGuiCol_ResizeGrip,
           ImGuiCol_ScrollbarGrab, ImGuiCol_TableBorderStrong, ImGuiCol_TreeLines});
    paint(lerp(palette.control, palette.faint, 0.2F),
          {ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_TabHovered,
           ImGuiCol_ScrollbarGrabHovered});
    paint(lerp(palette.control, palette.faint, 0.35F),
          {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_SliderGrab,
           ImGuiCol_ResizeGripHovered, ImGuiCol_SeparatorHovered});
    paint(palette.accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive, ImGuiCol_SeparatorActive,
                           ImGuiCol_ResizeGripActive, ImGuiCol_InputTextCursor,
                           ImGuiCol_TabSelectedOverline, ImGuiCol_PlotLines, ImGuiCol_PlotHistogram,
                           ImGuiCol_TextLink, ImGuiCol_DragDropTarget, ImGuiCol_NavCursor});
    paint(palette.accent.faded(0.3F), {ImGuiCol_TextSelectedBg});
    paint(palette.text.faded(0.03F), {ImGuiCol_TableRowBgAlt});
    paint(colors::black.faded(0.45F), {ImGuiCol_ModalWindowDimBg});
    paint(colors::transparent, {ImGuiCol_ScrollbarBg});
}

}  // namespace

void apply_imgui_theme() {
    add_font();
    set_sizes(ImGui::GetStyle());
    set_colors(ImGui::GetStyle());
}

}  // namespace loam::detail
