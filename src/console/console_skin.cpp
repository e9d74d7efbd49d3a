#include "console_skin.hpp"

#include "monospaced_font.hpp"

#include <loam/assets/assets.hpp>

namespace loam::detail {
namespace {

constexpr auto font = Handle<Font>::of("loam/console.ttf");
/// Inconsolata is half an em wide, so at this size every letter starts on a whole pixel.
constexpr float text_size = 16;

constexpr Skin::Palette palette;
constexpr Color backdrop = rgb(0x12131f);
constexpr Color typed = rgb(0x8fd3ff);
constexpr std::array level_colors{rgb(0x868cb0), rgb(0xdcdde8), palette.accent, rgb(0xff8585)};

}  // namespace

Handle<Skin> add_console_skin(Assets& assets) {
    constexpr Color none = colors::transparent;
    const Skin::Variant bare{.fill = none, .border = none};

    Skin skin{.font = assets.add(font, monospaced_font()), .size = text_size, .gap = 0};
    skin.styles = {
        {"log", {.fill = backdrop.faded(0.95F)}},
        {"input", {.fill = palette.panel, .padding = Vec2{10, 0}}},
        {"prompt", {.text = typed, .bold = true}},
        {"text_field",
         {.fill = none,
          .border = none,
          .padding = Vec2{7, 4},
          .least_size = Vec2{0, 28},
          .hover = bare,
          .pressed = bare}},
        {"hint",
         {.fill = palette.field, .padding = Vec2{10, 4}, .text = palette.faint, .size = 14}},
        {"edge", {.fill = palette.accent}},
        {"badge",
         {.fill = palette.accent,
          .radius = 4,
          .padding = Vec2{8, 2},
          .text = palette.on_accent,
          .size = 14}},
        {"focus", {.border = none}},
    };
    return assets.add(Handle<Skin>::of("loam/console.skin"), std::move(skin));
}

TextStyle console_text_style(const ConsoleLine& line) {
    const Color color = line.typed ? typed : level_colors.at(static_cast<std::size_t>(line.level));
    return {.size = text_size, .color = color, .font = font};
}

Color console_band_color(const ConsoleLine& line) {
    return console_text_style(line).color.faded(line.level >= LogLevel::warning ? 0.1F : 0);
}

}  // namespace loam::detail
