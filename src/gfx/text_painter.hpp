#pragma once

#include "glyph_atlas.hpp"

#include <loam/gfx/text.hpp>

namespace loam {

class Assets;

namespace detail {

/// What Draw::text keeps from frame to frame.
struct TextPainter {
    /// It lasts until the next call.
    const TextLayout& arrange(std::string_view text, const TextStyle& style, const Assets& assets);

    Font built_in = Font::built_in();
    TextLayout layout;
    GlyphAtlas atlas;
};

}  // namespace detail
}  // namespace loam
