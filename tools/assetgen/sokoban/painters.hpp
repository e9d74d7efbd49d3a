#pragma once

#include <loam/core/handle.hpp>
#include <loam/core/result.hpp>
#include <loam/media/image.hpp>

#include <map>

namespace loam {
struct Texture;
}

namespace sokoban::art {

/// Writes a PNG for each strip, for `loam atlas` to pack.
[[nodiscard]] loam::Result<> paint_into(std::string_view folder);

using Pictures = std::map<loam::Handle<loam::Texture>, loam::Image>;

// One file each.
void paint_masonry(Pictures& sprites);
void paint_gardener(Pictures& sprites);
void paint_props(Pictures& sprites);
void paint_meadow(Pictures& sprites);
void paint_signs(Pictures& sprites);

}  // namespace sokoban::art
