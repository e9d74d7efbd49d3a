#pragma once

#include <loam/core/color.hpp>
#include <loam/core/handle.hpp>
#include <loam/media/font.hpp>

namespace loam {

class Draw;
struct Texture;

namespace detail {

/// One way to rasterise a glyph.
struct GlyphStyle {
    /// Small text is rasterised at this many offsets within a pixel, which keeps its spacing even.
    static constexpr int phases = 4;

    int size = 0;  ///< Pixels to an em.
    int phase = 0;
    bool bold = false;
    bool outline = false;  ///< The thicker copy that lies behind a glyph.

    friend auto operator<=>(const GlyphStyle&, const GlyphStyle&) = default;
};

struct AtlasGlyph {
    Handle<Texture> page;
    IRect region;    ///< Empty if there is nothing to draw.
    IVec2 offset{};  ///< From the glyph's origin to the region's top left corner.
};

/// The glyphs that were drawn lately, on as many textures as they need. The pages are ordinary
/// assets, so the renderer brings them back after a lost context.
class GlyphAtlas {
public:
    GlyphAtlas();

    [[nodiscard]] AtlasGlyph get(const Font& font, std::uint32_t index, GlyphStyle style,
                                 const Draw& draw);

    /// Starts afresh if it has outgrown its budget, as it does under a zooming camera. Call it
    /// between frames, when no quad refers to a page.
    void trim();

private:
    struct Key {
        std::uint32_t index = 0;
        GlyphStyle style;
        std::uint64_t font = 0;

        friend auto operator<=>(const Key&, const Key&) = default;
    };
    struct Entry {
        Key key;
        AtlasGlyph glyph;
    };
    /// A row of glyphs of about one height.
    struct Shelf {
        int page = 0;
        IRect free;
    };

    [[nodiscard]] AtlasGlyph store(const GlyphBitmap& bitmap, const Draw& draw);
    [[nodiscard]] Shelf& shelf_for(IVec2 size);

    std::vector<Entry> entries_;  ///< Sorted.
    std::vector<Shelf> shelves_;
    std::vector<Handle<Texture>> pages_;
    std::vector<Color> pixels_;
};

}  // namespace detail
}  // namespace loam
