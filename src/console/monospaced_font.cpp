#include "monospaced_font.hpp"

#include <loam/core/assert.hpp>

namespace loam::detail {

/// cmake/Embed.cmake writes the definition.
extern const std::string_view monospaced_font_file;

Font monospaced_font() {
    Result<Font> font =
        Font::decode(std::as_bytes(std::span(monospaced_font_file)), "LOAM_CONSOLE_FONT");
    if (!font) panic("{}", font.error().message);
    return std::move(*font);
}

}  // namespace loam::detail
