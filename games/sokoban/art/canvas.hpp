#pragma once

// The generator's brushes.

#include "art/painters.hpp"
#include "art/sheet.hpp"

#include <loam/media/image.hpp>

#include <string_view>

namespace sokoban::art {

/// Sets a pixel, unless it lies outside the image.
void plot(loam::Image& image, loam::IVec2 point, loam::Color color);

/// Draws a picture given as words, one for each row, with a letter for each pixel. canvas.cpp has
/// the key to the letters; '.' leaves a pixel as it is.
void stamp(loam::Image& image, loam::IVec2 position, std::string_view picture);

inline constexpr std::string_view red_flower = ".RrR. RrprR rphpr RrprR .RrR.";
inline constexpr std::string_view pink_flower = ".rpr. rpwpr pwHwp rpwpr .rpr.";
inline constexpr std::string_view white_flower = ".UwU. UwwwU wwHww UwwwU .UwU.";

void fill_oval(loam::Image& image, loam::IRect bounds, loam::Color color);
void recolor(loam::Image& image, loam::Color from, loam::Color to);
/// Surrounds what is opaque with a line.
void outline(loam::Image& image, loam::Color color);

/// Copies a finished frame to its place in its picture, with its gutter.
void put(Pictures& sprites, const sheet::Strip& strip, int frame, const loam::Image& picture);

}  // namespace sokoban::art
