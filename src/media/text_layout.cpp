#include "paragraph.hpp"

#include <loam/core/assert.hpp>
#include <loam/media/text_layout.hpp>

#include <algorithm>

namespace loam {

struct TextLayout::Typesetter {
    TextFormat format;
    FontMetrics metrics;
    detail::Paragraph paragraph;
    std::vector<ShapedGlyph> shaped;  ///< Of the paragraph, in reading order.

    std::vector<PlacedGlyph> glyphs;
    std::vector<TextLine> lines;
    Vec2 size{};

    Typesetter() {
        shaped.reserve(detail::Paragraph::usual_length);
        glyphs.reserve(detail::Paragraph::usual_length);
    }

    void shape_paragraph() {
        shaped.clear();
        for (std::size_t first = 0; first < paragraph.characters().size();) {
            const auto& traits = paragraph.traits(first);
            const std::u32string_view run = paragraph.run_from(first);
            for (ShapedGlyph glyph :
                 traits.font->shape(paragraph.characters(), run, traits.level % 2 == 1)) {
                if (glyph.advance > 0) glyph.advance += format.letter_spacing;
                shaped.push_back(glyph);
            }
            first += run.size();
        }
    }

    /// Where the line that starts with glyph `first` ends. Spaces may hang over the edge.
    [[nodiscard]] std::size_t end_of_line(std::size_t first) const {
        if (format.wrap_width <= 0) return shaped.size();
        // The slack lets a text fit into its own measured width, whatever the rounding.
        const float room = format.wrap_width / format.size + 1e-3F;
        std::size_t last_word = first;
        std::size_t last_character = first;
        float width = 0;
        for (std::size_t at = first; at < shaped.size(); ++at) {
            const std::uint32_t character = shaped[at].character;
            if (at > first && character != shaped[at - 1].character) {
                last_character = at;
                if (paragraph.may_break_before(character)) last_word = at;
            }
            width += shaped[at].advance;
            if (width > room && !paragraph.is_space(character) && last_character > first)
                return last_word > first ? last_word : last_character;
        }
        return shaped.size();
    }

    /// From reading order to left-to-right order.
    void reorder(std::span<ShapedGlyph> line) const {
        for (int level = 2; level >= 1; --level) {
            const auto reaches = [&](const ShapedGlyph& glyph) {
                return paragraph.traits(glyph.character).level >= level;
            };
            for (auto end = line.begin(); end != line.end();) {
                const auto start = std::find_if(end, line.end(), reaches);
                end = std::find_if_not(start, line.end(), reaches);
                std::reverse(start, end);
            }
        }
    }

    void add_line(std::span<ShapedGlyph> line, std::uint32_t first_byte, std::uint32_t end_byte) {
        reorder(line);
        const float height = (metrics.ascent + metrics.descent) * format.size;
        const float top = static_cast<float>(lines.size()) * metrics.line_height * format.size *
                          format.line_spacing;
        const auto first_glyph = static_cast<std::uint32_t>(glyphs.size());
        Vec2 pen{0, metrics.ascent};
        for (const ShapedGlyph& glyph : line) {
            const auto& traits = paragraph.traits(glyph.character);
            glyphs.push_back({.font = traits.font,
                              .index = glyph.index,
                              .byte = traits.byte,
                              .position = Vec2{0, top} + (pen + glyph.offset) * format.size});
            pen.x += glyph.advance;
        }
        lines.push_back({.first_byte = first_byte,
                         .end_byte = end_byte,
                         .first_glyph = first_glyph,
                         .end_glyph = static_cast<std::uint32_t>(glyphs.size()),
                         .area = {{0, top}, {pen.x * format.size, height}}});
        size = glm::max(size, lines.back().area.end());
    }

    void add_lines(std::uint32_t first_byte, std::uint32_t end_byte) {
        const auto byte_of = [&](std::size_t at) {
            return at < shaped.size() ? paragraph.traits(shaped[at].character).byte : end_byte;
        };
        std::size_t first = 0;
        do {
            const std::size_t next = end_of_line(first);
            std::size_t end = next;
            if (format.wrap_width > 0)
                while (end > first && paragraph.is_space(shaped[end - 1].character)) --end;
            add_line(std::span(shaped).subspan(first, end - first), first_byte, byte_of(end));
            first = next;
            first_byte = byte_of(next);
        } while (first < shaped.size());
    }

    void align() {
        const float share = static_cast<float>(format.align) / 2;
        for (TextLine& line : lines) {
            line.area.position.x = (size.x - line.area.size.x) * share;
            for (std::uint32_t at = line.first_glyph; at < line.end_glyph; ++at)
                glyphs[at].position.x += line.area.position.x;
        }
    }
};

TextLayout::TextLayout() : typesetter_(std::make_unique<Typesetter>()) {}
TextLayout::TextLayout(TextLayout&&) noexcept = default;
TextLayout& TextLayout::operator=(TextLayout&&) noexcept = default;
TextLayout::~TextLayout() = default;

void TextLayout::arrange(std::string_view text, std::span<const Font* const> fonts,
                         const TextFormat& format) {
    require(!fonts.empty(), "text needs at least one font; Font::built_in() always works");
    Typesetter& setter = *typesetter_;
    setter.format = format;
    setter.metrics = fonts.front()->metrics();
    setter.glyphs.clear();
    setter.lines.clear();
    setter.size = {};

    for (std::size_t first = 0; first <= text.size();) {
        const std::size_t end = std::min(text.find('\n', first), text.size());
        const auto first_byte = static_cast<std::uint32_t>(first);
        setter.paragraph.read(text.substr(first, end - first), first_byte, fonts);
        setter.shape_paragraph();
        setter.add_lines(first_byte, static_cast<std::uint32_t>(end));
        first = end + 1;
    }
    setter.align();
}

std::span<const PlacedGlyph> TextLayout::glyphs() const {
    return typesetter_->glyphs;
}

std::span<const TextLine> TextLayout::lines() const {
    return typesetter_->lines;
}

Vec2 TextLayout::size() const {
    return typesetter_->size;
}

}  // namespace loam
