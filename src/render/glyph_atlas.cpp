#include "glyph_atlas.hpp"

#include <loam/assets/assets.hpp>
#include <loam/core/asset_path.hpp>
#include <loam/gfx/draw.hpp>
#include <loam/gfx/texture.hpp>
#include <loam/media/detail/browser_decoding.hpp>

#include <algorithm>

namespace loam::detail {
namespace {

constexpr int page_side = 1024;
/// Four pages take 16 MB, and leave four textures of a draw call to the game.
constexpr int page_budget = 4;
/// Transparent texels around each glyph, so that filtering picks up nothing of its neighbours.
constexpr int border = 1;

// Vertical spreads are whole pixels, which keeps the hinted edges sharp.
RasterOptions raster_options(GlyphStyle style) {
    const auto size = static_cast<float>(style.size);
    Vec2 spread{};
    if (style.bold) spread += Vec2{size / 40, glm::round(size / 64)};
    if (style.outline) spread += std::max(1.0F, glm::round(size / 14));
    return {style.size, static_cast<float>(style.phase) / GlyphStyle::phases, spread};
}

}  // namespace

// With this much room, a digit that a counter shows for the first time allocates nothing.
GlyphAtlas::GlyphAtlas() {
    entries_.reserve(4096);
    shelves_.reserve(256);
}

AtlasGlyph GlyphAtlas::get(const Font& font, std::uint32_t index, GlyphStyle style,
                           const Draw& draw) {
    const Key key{index, style, font.id()};
    const auto place = std::ranges::lower_bound(entries_, key, std::less{}, &Entry::key);
    if (place != entries_.end() && place->key == key) return place->glyph;

    pixels_.reserve(std::size_t{4} * style.size * style.size);
#ifdef __EMSCRIPTEN__
    // Only the glyph's place goes through the texture, and its pixels stay with the browser.
    const AtlasGlyph glyph = store({paint_glyph(font, index, raster_options(style)), {}}, draw);
    if (glyph.page) keep_painted_glyph(glyph.page.id, page_side, glyph.region.grown(border));
#else
    const AtlasGlyph glyph = store(font.rasterize(index, raster_options(style)), draw);
#endif
    entries_.insert(place, {key, glyph});
    return glyph;
}

void GlyphAtlas::trim() {
    if (shelves_.empty() || shelves_.back().page < page_budget) return;
    entries_.clear();
    shelves_.clear();
}

AtlasGlyph GlyphAtlas::store(const GlyphBitmap& bitmap, const Draw& draw) {
    const IRect area = bitmap.area.grown(border);
    if (bitmap.area.empty() || std::max(area.size.x, area.size.y) > page_side) return {};

    pixels_.assign(static_cast<std::size_t>(area.size.x) * area.size.y, Color{.a = 0});
    auto coverage = bitmap.coverage.begin();
    for (int y = border; coverage != bitmap.coverage.end(); ++y)
        for (int x = border; x < area.size.x - border; ++x)
            pixels_[y * area.size.x + x].a = *coverage++;

    Shelf& shelf = shelf_for(area.size);
    const IRect region{shelf.free.position, area.size};
    shelf.free.position.x += area.size.x;
    shelf.free.size.x -= area.size.x;

    if (shelf.page == std::ssize(pages_))
        pages_.push_back(draw.assets().add(
            Handle<Texture>{remember_asset_path(format_text("loam/glyphs/{}", shelf.page))},
            Texture{.image = Image({page_side, page_side}), .filter = Filter::sharp}));
    draw.update_texture(pages_[shelf.page], region, pixels_);
    return {pages_[shelf.page], region.grown(-border), bitmap.area.position};
}

GlyphAtlas::Shelf& GlyphAtlas::shelf_for(IVec2 size) {
    for (Shelf& shelf : shelves_)
        if (shelf.free.size.x >= size.x && shelf.free.size.y >= size.y &&
            shelf.free.size.y <= size.y * 3 / 2 + 8)
            return shelf;

    const int height = (size.y + 7) / 8 * 8;
    int page = shelves_.empty() ? 0 : shelves_.back().page;
    int top = shelves_.empty() ? 0 : shelves_.back().free.end().y;
    if (top + height > page_side) {
        ++page;
        top = 0;
    }
    return shelves_.emplace_back(Shelf{page, {{0, top}, {page_side, height}}});
}

}  // namespace loam::detail
