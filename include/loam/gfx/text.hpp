#pragma once

// What Draw::text takes:
//
//     hud.text("Paused", center, {.size = 32, .anchor = {0.5, 0.5}, .bold = true});
//     hud.text(ShortText("Score {}", score), {8, 8});

#include <loam/core/color.hpp>
#include <loam/core/format.hpp>
#include <loam/core/handle.hpp>
#include <loam/media/text_layout.hpp>

#include <array>

namespace loam {

class Assets;

/// Lengths are in the layer's units.
struct TextStyle {
    float size = 16;  ///< Of an em.
    Color color{};
    /// The point of the text's box that lies at the position: (0, 0) is its top left corner and
    /// (1, 1) its bottom right.
    Vec2 anchor{};
    Align align = Align::left;  ///< Of each line within the box, which is as wide as the widest.
    float wrap_width = 0;       ///< At 0, lines break only at "\n".
    float line_spacing = 1;     ///< Times the font's own.
    bool bold = false;          ///< Thickens the strokes of any font.
    Color outline = colors::transparent;
    Handle<Font> font{};  ///< Without one, the built-in font.
    /// Tried in turn for a character that `font` lacks. The built-in font is the last resort.
    std::array<Handle<Font>, 3> fallbacks{};
};

/// For text that stays the same: arrange it once, and give Draw::text the layout in each frame. Do
/// it again after one of its fonts is reloaded.
void arrange_text(TextLayout& layout, std::string_view text, const TextStyle& style,
                  const Assets& assets);

/// Formats like `format_text`, but without allocating. Whatever exceeds `capacity` bytes is cut
/// off.
class ShortText {
public:
    static constexpr std::size_t capacity = 256;

    template <class... Args>
    explicit ShortText(fmt::format_string<Args...> pattern, Args&&... args) {
        write(pattern.str, fmt::make_format_args(args...));
    }

    operator std::string_view() const { return {letters_.data(), size_}; }

private:
    void write(fmt::string_view pattern, fmt::format_args arguments);

    std::array<char, capacity + 1> letters_;
    std::size_t size_ = 0;
};

}  // namespace loam
