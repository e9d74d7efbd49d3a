#pragma once

#include "chunk_ring.hpp"
#include "light_field.hpp"

#include <loam/gfx/draw.hpp>
#include <loam/gfx/texture.hpp>

namespace loam::detail {

/// The light in view, on the GPU, one texel to a spot. It repeats like the CellTexture. Only the
/// chunks within reach of a change are lit again.
class LightTexture {
public:
    static constexpr auto handle = Handle<Texture>::of("loam/sand/light");

    explicit LightTexture(const Materials& materials);

    /// `room` is at least the extent of the `visible` chunks.
    void update(const ChunkStore& cells, std::span<const PlacedLamp> lamps, IRect visible,
                IVec2 room, const Draw& draw);

private:
    /// A chunk that may light the view.
    struct Source {
        std::uint64_t stamp = 0;
        ChunkOptics optics{};
        SunRow sun{};
    };

    /// Whether the texture holds a chunk as it is lit now.
    enum class Texels : std::uint8_t { stale, fresh };

    /// Marks the visible ones among those chunks as stale.
    void spoil(IRect chunks);
    void follow_sources(const ChunkStore& cells, IRect chunks);
    void follow_lamps(std::span<const PlacedLamp> lamps);
    void relight(IRect block, IRect world, const Draw& draw);

    OpticsTable table_;
    Sunlight sunlight_;
    LightField field_;
    ChunkRing<Source> sources_;
    ChunkRing<Texels> texels_;
    std::vector<PlacedLamp> lamps_;
    IRect visible_;
};

}  // namespace loam::detail
