#pragma once

#include <loam/tiles/tile_set.hpp>

#include <map>

namespace loam {
class Assets;
}

namespace loam::detail {

/// A tile's picture, with all that had to be looked up.
struct TileLook {
    Handle<Texture> texture{};
    IRect region{};
    Color tint{};
    Vec2 offset{};
    Vec2 size{};  ///< Zero for one that fills its cell's box.
    bool stands = false;
};

/// The looks of one tile set at one time.
struct TileLooks {
    std::vector<TileLook> by_id;
    // What bounds them all, for culling.
    Vec2 least_offset{};
    Vec2 most_offset{};
    float longest_side = 0;

    /// Null for the empty tile and for an id that the set does not have.
    [[nodiscard]] const TileLook* find(TileId id) const {
        return id != 0 && id < by_id.size() ? &by_id[id] : nullptr;
    }
};

/// Keeps looks, and the copies of textures that have a colour taken out, up to date.
class LookCache {
public:
    [[nodiscard]] const TileLooks& looks_of(Handle<TileSet> handle, double seconds, Assets& assets);
    [[nodiscard]] Handle<Texture> keyed(Handle<Texture> texture, std::optional<Color> key,
                                        Assets& assets);

private:
    struct Entry {
        TileLooks looks;
        std::vector<TileLook> stills;  ///< Before animation.
        std::vector<TileId> animated;
        /// The revisions of the textures whose size or texels went into the looks.
        std::map<Handle<Texture>, std::uint32_t> sources;
        std::uint32_t revision = 0;
        std::uint64_t changes = 0;
    };

    void rebuild(Entry& entry, const TileSet& tile_set, Assets& assets);

    std::map<Handle<TileSet>, Entry> entries_;
    std::map<Handle<Texture>, std::uint32_t> keyed_revisions_;  ///< Of each copy's original.
};

}  // namespace loam::detail
