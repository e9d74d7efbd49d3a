#include "tile_looks.hpp"

#include <loam/assets/assets.hpp>
#include <loam/gfx/texture.hpp>

#include <algorithm>

namespace loam::detail {

const TileLooks& LookCache::looks_of(Handle<TileSet> handle, double seconds, Assets& assets) {
    const TileSet& tile_set = assets.get(handle);
    Entry& entry = entries_[handle];
    const std::uint32_t revision = assets.revision(handle);
    bool stale = std::exchange(entry.revision, revision) != revision;
    if (std::exchange(entry.changes, assets.changes()) != assets.changes())
        for (const auto& [texture, seen] : entry.sources)
            stale = stale || assets.revision(texture) != seen;
    if (stale) rebuild(entry, tile_set, assets);

    for (const TileId id : entry.animated) {
        const TileId frame = tile_set.shown(id, seconds);
        TileLook& look = entry.looks.by_id[id];
        look = entry.stills[tile_set.find(frame) != nullptr ? frame : id];
        look.stands = entry.stills[id].stands;
    }
    return entry.looks;
}

void LookCache::rebuild(Entry& entry, const TileSet& tile_set, Assets& assets) {
    entry.stills.assign(1, {});
    entry.animated.clear();
    entry.sources.clear();
    TileLooks& looks = entry.looks;
    looks = {std::move(looks.by_id)};
    for (std::size_t id = 1; id < tile_set.tiles.size(); ++id) {
        const TileInfo& tile = tile_set.tiles[id];
        const bool sized = tile.size.x > 0 && tile.size.y > 0;
        Vec2 size = sized ? tile.size : Vec2(glm::max(tile.region.size, 0));
        const bool whole = !sized && tile.texture && tile.region.empty();
        if (whole) size = assets.get(tile.texture).size();
        if (whole || tile.color_key) entry.sources[tile.texture] = assets.revision(tile.texture);

        entry.stills.push_back({keyed(tile.texture, tile.color_key, assets), tile.region, tile.tint,
                                tile.offset, size, tile.stands});
        if (!tile.animation.empty()) entry.animated.push_back(static_cast<TileId>(id));
        looks.least_offset = glm::min(looks.least_offset, tile.offset);
        looks.most_offset = glm::max(looks.most_offset, tile.offset);
        looks.longest_side = std::max({looks.longest_side, size.x, size.y});
    }
    looks.by_id = entry.stills;
}

Handle<Texture> LookCache::keyed(Handle<Texture> texture, std::optional<Color> key,
                                 Assets& assets) {
    if (!key || !texture) return texture;
    key->a = 255;
    const Handle<Texture> handle{hash_bytes(std::as_bytes(std::span(&*key, 1)), texture.id)};
    const std::uint32_t revision = assets.revision(texture);
    if (std::exchange(keyed_revisions_[handle], revision) == revision) return handle;

    const Texture& original = assets.get(texture);
    Texture copy = original.view ? assets.get(original.view->page) : original;
    if (original.view) copy.image = copy.image.cropped(original.view->area);
    std::ranges::replace(copy.image.pixels(), *key, colors::transparent);
    return assets.add(handle, std::move(copy));
}

}  // namespace loam::detail
