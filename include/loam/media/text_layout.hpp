#pragma once

#include <loam/media/font.hpp>

namespace loam {

enum class Align : std::uint8_t { left, center, right };

struct TextFormat {
    float size = 16;            ///< Of an em. All other lengths come out in the same unit.
    float wrap_width = 0;       ///< At 0, lines break only at "\n".
    Align align = Align::left;  ///< Of each line, against the widest one.
    float line_spacing = 1;     ///< Times the font's own.
    float letter_spacing = 0;   ///< In ems.
};

struct PlacedGlyph {
    const Font* font = nullptr;
    std::uint32_t index = 0;  ///< In the font.
    std::uint32_t byte = 0;   ///< Where its first character is in the text.
    Vec2 position{};          ///< Of its origin on the baseline, from the top left of the text.
};

struct TextLine {
    std::uint32_t first_byte = 0;
    std::uint32_t end_byte = 0;  ///< Before the newline or the spaces at which the line broke.
    std::uint32_t first_glyph = 0;
    std::uint32_t end_glyph = 0;
    Rect area;
};

/// Turns UTF-8 into lines of placed glyphs. It keeps its memory from one text to the next.
///
/// Lines break at spaces, after hyphens and between ideographs, and inside a word only if it is
/// wider than a line. Right-to-left words are ordered as a reader expects, but the explicit
/// direction controls of Unicode are ignored.
class TextLayout {
public:
    TextLayout();
    TextLayout(TextLayout&&) noexcept;
    TextLayout& operator=(TextLayout&&) noexcept;
    ~TextLayout();

    /// Each character comes from the first of `fonts` that has it, and the first sets the line
    /// height. Bytes that are not UTF-8 show as the replacement character.
    void arrange(std::string_view text, std::span<const Font* const> fonts,
                 const TextFormat& format = {});

    /// Line by line, each from left to right.
    [[nodiscard]] std::span<const PlacedGlyph> glyphs() const;
    /// An empty text has one empty line.
    [[nodiscard]] std::span<const TextLine> lines() const;
    [[nodiscard]] Vec2 size() const;

private:
    struct Typesetter;
    std::unique_ptr<Typesetter> typesetter_;
};

}  // namespace loam
