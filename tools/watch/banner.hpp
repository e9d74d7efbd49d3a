#pragma once

// What the watcher writes over the game.

#include <loam/gfx/draw.hpp>

#include <string>

namespace loam::watch {

/// Something that is wrong, until it is mended.
struct Trouble {
    std::string heading;
    std::string details;
};

/// A panel along the window's lower edge, with as much of the details as fits into half of it.
void draw_trouble(const Draw& pen, const Trouble& trouble, Handle<Font> code_font);
/// A few words in the upper left corner.
void draw_notice(const Draw& pen, std::string_view text, Color light);

}  // namespace loam::watch
