#pragma once

#include "chunk_ring.hpp"

#include <loam/gfx/draw.hpp>
#include <loam/gfx/texture.hpp>
#include <loam/sand/sand.hpp>

namespace loam::detail {

/// The cells in view, on the GPU: a texel's four bytes are a SandCell. It repeats, so a cell is
/// found at its own coordinates. Cells in flight lie over those of the grid.
class CellTexture {
public:
    static constexpr auto handle = Handle<Texture>::of("loam/sand/cells");

    /// Sends those chunks of `visible` that it does not hold yet. `room` is at least their extent.
    void update(const Sand& sand, IRect visible, IVec2 room, const Draw& draw);

private:
    ChunkRing<std::uint64_t> stamps_;
};

}  // namespace loam::detail
