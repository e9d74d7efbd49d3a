#pragma once

// The editor's colours and its smallest parts. Text is never taken for a format or an id.

#include <loam/core/color.hpp>
#include <loam/core/function_ref.hpp>
#include <loam/core/math.hpp>

#include <imgui.h>

#include <bit>
#include <string>
#include <string_view>

namespace loam::editor {

namespace hues {
inline constexpr Color backdrop = rgb(0x12131f);
inline constexpr Color panel = rgb(0x252940);
inline constexpr Color control = rgb(0x3d4468);
inline constexpr Color gauge = rgb(0x2c6284);
inline constexpr Color text = rgb(0xf4f0e6);
inline constexpr Color faint = rgb(0xa3a8c7);
inline constexpr Color accent = rgb(0xffcd75);
inline constexpr Color bad = rgb(0xff7a70);
inline constexpr Color good = rgb(0x8fe08a);
inline constexpr Color cool = rgb(0x73d7f7);
inline constexpr Color violet = rgb(0xc79bff);
}  // namespace hues

[[nodiscard]] inline ImVec2 im(Vec2 vector) {
    return {vector.x, vector.y};
}
[[nodiscard]] inline ImU32 im(Color color) {
    return std::bit_cast<ImU32>(color);
}
[[nodiscard]] inline Vec2 vec(ImVec2 vector) {
    return {vector.x, vector.y};
}

/// On the screen.
[[nodiscard]] Rect last_item_area();
/// Takes that much of the window for drawing in. A width of 0 is all that is left.
Rect reserve(Vec2 size);

void show_text(std::string_view text, Color color = hues::text);
void show_wrapped(std::string_view text, Color color = hues::text);
void show_title(std::string_view text, float size = 20);
/// For the last item.
void show_tip(std::string_view text);
/// `anchor` says which point of the text lies at `position`, from (0, 0) to (1, 1).
void draw_text(std::string_view text, Vec2 position, Color color, Vec2 anchor = {}, float size = 0);

/// Small text on a background of its own, for over a picture.
void draw_tag(std::string_view text, Vec2 position, Color color, Color background,
              Vec2 anchor = Vec2(0.5F));

/// A button that stands out while `on`.
bool toggle_button(const char* label, bool on, Vec2 size = {});
/// Continues the line so that something of that width ends at the right edge.
void align_right(float width);

/// A rounded part of the window. Sizes mean what they do to `ImGui::BeginChild`.
void panel(const char* id, Vec2 size, FunctionRef<void()> contents);
/// The same without a background or a margin.
void region(const char* id, Vec2 size, FunctionRef<void()> contents);

/// As in "3 rooms".
[[nodiscard]] std::string counted(std::size_t count, std::string_view noun);

}  // namespace loam::editor
