#pragma once

// What web/bridge.js does for this module. Lengths of text are in ems.

#include <cstddef>
#include <cstdint>

extern "C" {

/// A bit for each field of CharacterFacts.
int loam_character_traits(char32_t character);

/// Both return the font's number, or -1 if the browser refuses it. `key` stands for the contents.
int loam_open_font(const char* key, const std::byte* bytes, std::size_t size);
int loam_system_font(const char* families);
float loam_font_ascent(int font);
float loam_font_descent(int font);
bool loam_font_has(int font, const char* text);
float loam_text_width(int font, const char* text);
/// Writes x, y, width and height to `area`. The next two functions work on the glyph painted last.
void loam_paint_glyph(int font, const char* text, int size, float shift, float spread_x,
                      float spread_y, std::int32_t* area);
void loam_read_coverage(std::uint8_t* coverage);
void loam_keep_glyph(std::uint64_t page, int page_side, int x, int y, int width, int height);
bool loam_upload_glyphs(std::uint64_t page, int x, int y, int width, int height);
}
