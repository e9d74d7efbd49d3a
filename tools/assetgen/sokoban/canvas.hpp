#pragma once

// The generator's brushes.

#include "common/canvas.hpp"
#include "sokoban/parts.hpp"

namespace assetgen::sokoban {

/// With the letters of the garden's palette, whose key is in canvas.cpp.
void stamp(loam::Image& image, loam::IVec2 position, std::string_view picture);

inline constexpr std::string_view red_flower = ".RrR. RrprR rphpr RrprR .RrR.";
inline constexpr std::string_view pink_flower = ".rpr. rpwpr pwHwp rpwpr .rpr.";
inline constexpr std::string_view white_flower = ".UwU. UwwwU wwHww UwwwU .UwU.";

/// Copies a finished frame to its place in its picture, with its gutter.
void put(Sprites& sprites, const sheet::Strip& strip, int frame, const loam::Image& picture);

}  // namespace assetgen::sokoban
