#pragma once

// Brushes for pixel art. All of them leave out what lies beyond the image's edges.

#include <loam/media/image.hpp>

#include <string_view>

namespace assetgen {

/// A letter for each colour of a ramp.
struct Shades {
    std::string_view letters;
    std::span<const loam::Color> ramp;
};

void plot(loam::Image& image, loam::IVec2 point, loam::Color color);

/// Draws a picture given as words, one for each row, with a letter of the key for each pixel. '.'
/// leaves a pixel as it is.
void stamp(loam::Image& image, loam::IVec2 position, std::string_view picture,
           std::span<const Shades> key);

void fill_oval(loam::Image& image, loam::IRect bounds, loam::Color color);
void recolor(loam::Image& image, loam::Color from, loam::Color to);
/// Surrounds what is opaque with a line.
void outline(loam::Image& image, loam::Color color);
/// Like Image::paste, but what is transparent in the source leaves the image as it is.
void overlay(loam::Image& image, const loam::Image& source, loam::IVec2 position);

}  // namespace assetgen
