#pragma once

// In the browser only.

#include <loam/media/font.hpp>

#include <cstdint>
#include <string_view>

namespace loam::detail {

/// Opening a font takes its time there and loading an asset cannot wait, so this starts on the
/// folder's fonts. The page holds the first frame back until they are done.
void decode_ahead(std::string_view folder);

// Browsers that resist fingerprinting falsify the pixels that a script reads from a canvas. So the
// renderer's glyphs stay on canvases, and go from there to the GPU. `page` is a texture's id.

/// Paints a glyph, and returns the area that Font::rasterize would.
[[nodiscard]] IRect paint_glyph(const Font& font, std::uint32_t glyph,
                                const RasterOptions& options);
/// Clears `region` of a square page, and puts the glyph that was painted last into its middle.
void keep_painted_glyph(std::uint64_t page, int page_side, IRect region);
/// Sends that area to the bound texture. False if no glyph was ever kept on such a page.
[[nodiscard]] bool upload_glyphs(std::uint64_t page, IRect area);

}  // namespace loam::detail
