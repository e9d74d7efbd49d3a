#include "light_texture.hpp"

#include <loam/assets/assets.hpp>

#include <algorithm>

namespace loam::detail {
namespace {

constexpr int reach = LightField::reach;
// In chunks. A 640x360 view is one block, and a larger one does not light all that lies between two
// fires far apart.
constexpr IVec2 block_size{12, 8};

}  // namespace

LightTexture::LightTexture(const Materials& materials)
    : table_(materials), field_(block_size + 2 * reach) {}

void LightTexture::update(const ChunkStore& cells, std::span<const PlacedLamp> lamps, IRect visible,
                          IVec2 room, const Draw& draw) {
    if (texels_.grow_to(room))
        draw.assets().add(handle, {.image = Image(texels_.size() * chunk_spots),
                                   .filter = Filter::linear,
                                   .repeat = true,
                                   .data = true});
    sources_.grow_to(glm::min(room + 2 * reach, cells.chunks()));

    // Nothing has kept track of a chunk while it was out of view.
    const IRect before = std::exchange(visible_, visible);
    each_point(visible, [&](IVec2 chunk) {
        if (!before.contains(chunk)) texels_[chunk] = Texels::stale;
    });
    const IRect world{{}, cells.chunks()};
    follow_sources(cells, visible.grown(reach).intersection(world));
    follow_lamps(lamps);

    each_point({{}, (visible.size + block_size - 1) / block_size}, [&](IVec2 block) {
        relight(visible.intersection({visible.position + block * block_size, block_size}), world,
                draw);
    });
}

void LightTexture::spoil(IRect chunks) {
    each_point(chunks.intersection(visible_), [&](IVec2 chunk) { texels_[chunk] = Texels::stale; });
}

void LightTexture::follow_sources(const ChunkStore& cells, IRect chunks) {
    sunlight_.update(cells, table_, chunks);
    ChunkOptics optics;
    each_point(chunks, [&](IVec2 chunk) {
        Source& source = sources_[chunk];
        bool changed = std::exchange(source.sun, sunlight_.above(chunk)) != sunlight_.above(chunk);
        if (std::exchange(source.stamp, cells.stamp(chunk)) != cells.stamp(chunk)) {
            // Often only heat has moved, or water within water.
            table_.measure(cells, chunk, optics);
            changed = changed || optics != source.optics;
            source.optics = optics;
        }
        if (changed) spoil(IRect{chunk, {1, 1}}.grown(reach));
    });
}

void LightTexture::follow_lamps(std::span<const PlacedLamp> lamps) {
    const auto spoil_around = [&](std::span<const PlacedLamp> these,
                                  std::span<const PlacedLamp> unless_among) {
        for (const PlacedLamp& lamp : these) {
            if (std::ranges::count(unless_among, lamp) == std::ranges::count(these, lamp)) continue;
            spoil(chunks_touching({IVec2(lamp.position), {1, 1}}).grown(reach));
        }
    };
    spoil_around(lamps_, lamps);
    spoil_around(lamps, lamps_);
    lamps_.assign(lamps.begin(), lamps.end());
}

void LightTexture::relight(IRect block, IRect world, const Draw& draw) {
    IVec2 first = block.end();
    IVec2 end = block.position;
    each_point(block, [&](IVec2 chunk) {
        if (texels_[chunk] == Texels::fresh) return;
        first = glm::min(first, chunk);
        end = glm::max(end, chunk + 1);
    });
    const IRect stale{first, end - first};
    if (stale.empty()) return;

    const IRect within_reach = stale.grown(reach).intersection(world);
    field_.begin(within_reach);
    each_point(within_reach, [&](IVec2 chunk) {
        field_.set(chunk, sources_[chunk].optics, sources_[chunk].sun);
    });
    field_.solve(lamps_);

    std::array<Color, std::size_t{chunk_spots} * chunk_spots> levels;
    each_point(stale, [&](IVec2 chunk) {
        if (std::exchange(texels_[chunk], Texels::fresh) == Texels::fresh) return;
        field_.read(chunk, levels);
        draw.update_texture(handle, {texels_.place_of(chunk) * chunk_spots, IVec2(chunk_spots)},
                            levels);
    });
}

}  // namespace loam::detail
