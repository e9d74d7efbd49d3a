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
/// Writes x, y, width and height to `area`. The next call fetches that many bytes of coverage.
void loam_rasterize(int font, const char* text, int size, float shift, float spread_x,
                    float spread_y, std::int32_t* area);
void loam_take_coverage(std::uint8_t* coverage);

/// Starts to decode, unless that file is open already. Each call needs a close.
void loam_open_ogg(const char* key, const std::byte* bytes, std::size_t size, int rate);
void loam_close_ogg(const char* key);
/// -1 while it is being decoded, and -2 if that has failed.
int loam_ogg_frames(const char* key);
void loam_read_ogg(const char* key, std::size_t first, std::size_t frames, int channels,
                   float* samples);
}
