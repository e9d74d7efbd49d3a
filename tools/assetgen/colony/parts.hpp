#pragma once

// The parts of Colony's generator.

#include "common/canvas.hpp"
#include "common/output.hpp"
#include "games/colony/view/palette.hpp"
#include "games/colony/view/sheet.hpp"

namespace assetgen::colony {

namespace palette = ::colony::palette;
namespace sheet = ::colony::sheet;

/// Those that play once, and the loops of birds, crickets and rain.
[[nodiscard]] Recordings effects();
[[nodiscard]] loam::Sound island_air();

// One file each.
void paint_ground(loam::Image& page);
void paint_plants(loam::Image& page);
void paint_buildings(loam::Image& page);
void paint_settlers(loam::Image& page);
void paint_icons(loam::Image& page);

/// With the letters of the palette, whose key is in generate.cpp.
void stamp(loam::Image& image, loam::IVec2 position, std::string_view picture);
/// From 0 to 1, and always the same for a point and a salt.
[[nodiscard]] float grain(loam::IVec2 point, int salt = 0);
/// Whether a mask of autotiling has the neighbour that lies a step that way.
[[nodiscard]] bool joins(int mask, loam::IVec2 toward);
/// Copies a finished frame to the page, over an oval shadow if one is given.
void put(loam::Image& page, const sheet::Strip& strip, int frame, const loam::Image& picture,
         loam::IRect shadow = {});

/// A picture whose every pixel is what the function says.
template <class Shade>
[[nodiscard]] loam::Image shaded(loam::IVec2 size, const Shade& shade) {
    loam::Image image(size);
    for (int y = 0; y < size.y; ++y)
        for (int x = 0; x < size.x; ++x) image[{x, y}] = shade(loam::IVec2{x, y});
    return image;
}

}  // namespace assetgen::colony
