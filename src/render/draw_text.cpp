#include "draw_list.hpp"

#include <loam/assets/assets.hpp>
#include <loam/core/text.hpp>
#include <loam/gfx/draw.hpp>

#include <algorithm>

namespace loam {
namespace {

using detail::GlyphStyle;

/// Larger text is magnified from this many pixels.
constexpr float largest_raster = 512;
/// Above this size nobody sees half a pixel of spacing, and one phase saves atlas space.
constexpr int largest_phased = 40;
/// The room, in ems, that bold's thicker strokes need.
constexpr float bold_spacing = 0.05F;

}  // namespace

void arrange_text(TextLayout& layout, std::string_view text, const TextStyle& style,
                  const Assets& assets) {
    const Font& built_in = assets.get(Handle<Font>{});
    std::array<const Font*, std::tuple_size_v<decltype(style.fallbacks)> + 2> fonts{};
    std::size_t count = 0;
    fonts[count++] = style.font ? &assets.get(style.font) : &built_in;
    for (const Handle<Font> fallback : style.fallbacks)
        if (fallback) fonts[count++] = &assets.get(fallback);
    fonts[count++] = &built_in;

    layout.arrange(text, std::span(fonts).first(count),
                   {.size = style.size,
                    .wrap_width = style.wrap_width,
                    .align = style.align,
                    .line_spacing = style.line_spacing,
                    .letter_spacing = style.bold ? bold_spacing : 0});
}

Vec2 Draw::measure(std::string_view text, const TextStyle& style) const {
    arrange_text(list_->text_layout, text, style, assets());
    return list_->text_layout.size();
}

Rect Draw::text(std::string_view text, Vec2 position, const TextStyle& style) const {
    arrange_text(list_->text_layout, text, style, assets());
    return this->text(list_->text_layout, position, style);
}

// Glyphs are rasterised at the size that they have on the screen, and placed on whole pixels.
Rect Draw::text(const TextLayout& layout, Vec2 position, const TextStyle& style) const {
    const Rect box{position - style.anchor * layout.size(), layout.size()};
    const float pixels = style.size * pixels_per_unit();
    if (!(pixels >= 1) || style.color.a == 0) return box;

    const int size = static_cast<int>(glm::round(std::min(pixels, largest_raster)));
    const float texels_per_unit = std::min(pixels, largest_raster) / style.size;
    const float phases = size <= largest_phased ? GlyphStyle::phases : 1;
    const Vec2 corner = glm::round(box.position * texels_per_unit);
    const Rect in_view = visible().grown(2 * style.size);

    const auto draw_glyphs = [&](Color color, bool outline) {
        for (const PlacedGlyph& placed : layout.glyphs()) {
            if (!in_view.contains(box.position + placed.position)) continue;
            const Vec2 exact = placed.position * texels_per_unit;
            const float x = glm::round(exact.x * phases) / phases;
            const GlyphStyle glyph_style{size, static_cast<int>(glm::fract(x) * phases), style.bold,
                                         outline};
            const auto [page, region, offset] =
                list_->glyphs.get(*placed.font, placed.index, glyph_style, *this);
            if (region.empty()) continue;

            const Vec2 origin = corner + Vec2{glm::floor(x), glm::round(exact.y)};
            const Rect area{(origin + Vec2(offset)) / texels_per_unit,
                            Vec2(region.size) / texels_per_unit};
            add(detail::image_quad(area, region, color), {area.position, area.end()}, box.end().y,
                page);
        }
    };
    if (style.outline.a > 0)
        draw_glyphs(style.outline.faded(static_cast<float>(style.color.a) / 255), true);
    draw_glyphs(style.color, false);
    return box;
}

void ShortText::write(fmt::string_view pattern, fmt::format_args arguments) {
    size_ = fmt::vformat_to_n(letters_.data(), letters_.size(), pattern, arguments).size;
    if (size_ <= capacity) return;
    // The one byte past the capacity tells whether the cut falls inside a character.
    size_ = capacity;
    while (size_ > 0 && continues_code_point(letters_[size_])) --size_;
}

}  // namespace loam
