#pragma once

// The parts of Sokoban's generator. Every sound is wood, soil or a plucked tine, in C major.

#include "common/output.hpp"
#include "games/sokoban/view/palette.hpp"
#include "games/sokoban/view/sheet.hpp"

#include <loam/core/handle.hpp>

#include <map>

namespace assetgen::sokoban {

namespace palette = ::sokoban::palette;
namespace sheet = ::sokoban::sheet;

/// The pictures of the atlas, by the handles that the game draws them with.
using Sprites = std::map<loam::Handle<loam::Texture>, loam::Image>;

// One file each.
void paint_masonry(Sprites& sprites);
void paint_gardener(Sprites& sprites);
void paint_props(Sprites& sprites);
void paint_meadow(Sprites& sprites);
void paint_signs(Sprites& sprites);
[[nodiscard]] Recordings effects();
[[nodiscard]] loam::Sound garden_tune();

}  // namespace assetgen::sokoban
