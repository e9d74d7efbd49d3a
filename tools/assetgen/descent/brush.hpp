#pragma once

// Pictures written as text. Each run of letters goes from dark to light:
//
//     # ink         1234 steel     ABCD bone     abcd the main dye
//     * glint       5678 timber    JKLM gold     wxyz the trim
//     . nothing     stuv skin                    opqr what glows

#include "common/canvas.hpp"
#include "descent/palette.hpp"

#include <loam/core/function_ref.hpp>

namespace assetgen::descent {

using namespace loam;

struct Dyes {
    Ramp main = steel;
    Ramp trim = steel;
    Ramp glow = fire;
};

/// As large as its text. All rows must be equally long.
[[nodiscard]] Image drawn(std::string_view picture, const Dyes& dyes);
[[nodiscard]] Image painted(IVec2 size, FunctionRef<Color(IVec2 pixel)> color_at);

/// A pixel larger on each side.
[[nodiscard]] Image inked(const Image& image);
/// Without blending. A negative side mirrors it.
[[nodiscard]] Image stretched(const Image& image, IVec2 size);
/// Clockwise.
[[nodiscard]] Image turned(const Image& image, int quarters);
/// In the middle of a frame, with `clearance` empty rows under it. It must fit.
[[nodiscard]] Image framed(const Image& image, IVec2 frame, int clearance);
/// Frames of one size, in rows of `across`.
[[nodiscard]] Image sheet_of(std::span<const Image> frames, int across);

/// One of the colours, or a weave of two neighbours, for an amount from 0 to 1.
[[nodiscard]] Color dithered(std::span<const Color> colors, float amount, IVec2 pixel);
/// From 0 to 1, and always the same for a point and a seed.
[[nodiscard]] float speckle(IVec2 point, int seed);

}  // namespace assetgen::descent
