#include "widgets.hpp"

#include <loam/core/format.hpp>

#include <algorithm>

namespace loam::editor {

namespace {

Vec2 size_of(std::string_view text) {
    return vec(ImGui::CalcTextSize(text.data(), text.data() + text.size()));
}

}  // namespace

Rect last_item_area() {
    return {vec(ImGui::GetItemRectMin()), vec(ImGui::GetItemRectSize())};
}

Rect reserve(Vec2 size) {
    ImGui::Dummy({size.x > 0 ? size.x : ImGui::GetContentRegionAvail().x, size.y});
    return last_item_area();
}

void show_text(std::string_view text, Color color) {
    ImGui::PushStyleColor(ImGuiCol_Text, im(color));
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopStyleColor();
}

void show_wrapped(std::string_view text, Color color) {
    ImGui::PushTextWrapPos();
    show_text(text, color);
    ImGui::PopTextWrapPos();
}

void show_title(std::string_view text, float size) {
    ImGui::PushFont(nullptr, size);
    show_text(text);
    ImGui::PopFont();
}

void show_tip(std::string_view text) {
    if (text.empty() || !ImGui::BeginItemTooltip()) return;
    ImGui::PushTextWrapPos(420);
    show_text(text);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

void draw_text(std::string_view text, Vec2 position, Color color, Vec2 anchor, float size) {
    if (text.empty()) return;

    ImGui::PushFont(nullptr, size);
    const Vec2 corner = position - anchor * size_of(text);
    ImGui::GetWindowDrawList()->AddText(im(glm::round(corner)), im(color), text.data(),
                                        text.data() + text.size());
    ImGui::PopFont();
}

void draw_tag(std::string_view text, Vec2 position, Color color, Color background, Vec2 anchor) {
    ImGui::PushFont(nullptr, 14);
    const Vec2 size = size_of(text) + Vec2{10, 4};
    const Rect box{glm::round(position - anchor * size), size};
    ImGui::GetWindowDrawList()->AddRectFilled(im(box.position), im(box.end()), im(background), 4);
    draw_text(text, box.center(), color, Vec2(0.5F));
    ImGui::PopFont();
}

bool toggle_button(const char* label, bool on, Vec2 size) {
    if (on) {
        for (const ImGuiCol role : {ImGuiCol_Button, ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive})
            ImGui::PushStyleColor(role, im(hues::accent));
        ImGui::PushStyleColor(ImGuiCol_Text, im(hues::backdrop));
    }
    const bool pressed = ImGui::Button(label, im(size));
    ImGui::PopStyleColor(on ? 4 : 0);
    return pressed;
}

void align_right(float width) {
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() +
                         std::max(ImGui::GetContentRegionAvail().x - width, 0.0F));
}

void panel(const char* id, Vec2 size, FunctionRef<void()> contents) {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, im(hues::panel));
    const bool visible = ImGui::BeginChild(id, im(size), ImGuiChildFlags_AlwaysUseWindowPadding);
    ImGui::PopStyleColor();
    if (visible) contents();
    ImGui::EndChild();
}

void region(const char* id, Vec2 size, FunctionRef<void()> contents) {
    if (ImGui::BeginChild(id, im(size))) contents();
    ImGui::EndChild();
}

std::string counted(std::size_t count, std::string_view noun) {
    return format_text("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace loam::editor
