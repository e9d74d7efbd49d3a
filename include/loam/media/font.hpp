#pragma once

// One typeface at any size. To arrange whole texts see text_layout.hpp; to draw them, Draw::text.

#include <loam/core/math.hpp>
#include <loam/core/result.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace loam {

/// In ems: multiply by the font size.
struct FontMetrics {
    float ascent = 0;   ///< From the baseline up.
    float descent = 0;  ///< From the baseline down.
    float line_height = 0;
};

/// Lengths are in ems.
struct ShapedGlyph {
    std::uint32_t index = 0;      ///< In the font. Glyph 0 stands for a character that it lacks.
    std::uint32_t character = 0;  ///< The place of the first character that the glyph shows.
    float advance = 0;
    Vec2 offset{};
};

/// Lengths are in pixels.
struct RasterOptions {
    int size = 16;    ///< Of an em.
    float shift = 0;  ///< To the right, for a glyph that starts between two pixels.
    Vec2 spread{};    ///< Thickens every stroke by this much on each side.
};

struct GlyphBitmap {
    IRect area;                              ///< Relative to the glyph's origin on the baseline.
    std::span<const std::uint8_t> coverage;  ///< Top row first. It lasts until the next glyph.
};

/// A TrueType or OpenType font. Use it from one thread at a time, even when it is const.
class Font {
public:
    /// Errors name `source`.
    [[nodiscard]] static Result<Font> decode(std::span<const std::byte> bytes,
                                             std::string_view source);
    /// DejaVu Sans, which is part of the program.
    [[nodiscard]] static Font built_in();
    /// Its file, for a library that draws text itself.
    [[nodiscard]] static std::span<const std::byte> built_in_file();

    Font(Font&&) noexcept;
    Font& operator=(Font&&) noexcept;
    ~Font();

    /// The same for fonts with the same bytes.
    [[nodiscard]] std::uint64_t id() const;
    [[nodiscard]] FontMetrics metrics() const;
    [[nodiscard]] bool has(char32_t character) const;

    /// The glyphs for `run`, a part of `paragraph` in one script, with kerning, ligatures and
    /// joining applied. They are in reading order, and last until the next call.
    [[nodiscard]] std::span<const ShapedGlyph>
    shape(std::u32string_view paragraph, std::u32string_view run, bool right_to_left) const;

    /// Empty for a space, and for a glyph that is damaged or larger than four ems.
    [[nodiscard]] GlyphBitmap rasterize(std::uint32_t glyph, const RasterOptions& options) const;

private:
    struct Face;
    explicit Font(std::unique_ptr<Face> face);

    std::unique_ptr<Face> face_;
};

}  // namespace loam
