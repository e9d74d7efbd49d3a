#pragma once

namespace loam {

/// What a frame cost. Times are milliseconds on the CPU, summed over all cameras.
struct RenderStats {
    double submit = 0;  ///< Interpolating and culling.
    double sort = 0;
    double build = 0;  ///< Putting the quads in order and cutting them into batches.
    double upload = 0;
    double draw = 0;  ///< Issuing the draw calls, through the flush.
    int draw_calls = 0;
    int quads = 0;     ///< The sprites, shapes, glyphs and triangles that were in view.
    int textures = 0;  ///< How many assets have a copy on the GPU.

    [[nodiscard]] double total() const { return submit + sort + build + upload + draw; }
};

}  // namespace loam
