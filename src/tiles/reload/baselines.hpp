#pragma once

// What the baselines of a map's entities hold. Saves store these by name, as they do components.

#include "../unlisted.hpp"

#include <loam/tiles/detail/baseline.hpp>
#include <loam/tiles/map_file.hpp>

#include <map>
#include <optional>

namespace loam::detail {

struct MapBaseline {
    static constexpr std::string_view saved_name = "loam::MapBaseline";

    std::vector<MapTileKey> tile_keys{};
    std::vector<std::string> level_ids{};  ///< So that levels which trade places change the digest.
};

struct LevelBaseline {
    static constexpr std::string_view saved_name = "loam::LevelBaseline";

    std::string id{};
    Vec2 corner{};                      ///< Where its origin lay in the picture.
    std::vector<std::string> layers{};  ///< Their names. One that has no entity was destroyed.
    /// Of each object that has any, by its id. They are a BinaryWriter's bytes, because the name of
    /// a 64-bit alternative differs between machines.
    std::optional<std::map<std::string, Bytes>> properties{};
};

/// Of its two components, only the one that the layer's entity has counts.
struct LayerBaseline {
    static constexpr std::string_view saved_name = "loam::LayerBaseline";

    std::string id{};
    std::string name{};
    IVec2 first_cell{};
    Tilemap tilemap{};
    Backdrop backdrop{};
};

/// In a baseline's grid, a cell that is the game's although the map has come to agree with it. No
/// tile is turned like this, so the two always differ.
inline constexpr Tile claimed_cell{1, 0xff};

[[nodiscard]] Baseline pack_baseline(AnyRef value);
[[nodiscard]] bool unpack_baseline(const Baseline& baseline, const TypeInfo& type, void* value);

template <class T>
[[nodiscard]] Baseline pack_baseline(const T& value) {
    return pack_baseline(unlisted(value));
}

/// Nothing if it is empty or damaged.
template <class T>
[[nodiscard]] std::optional<T> unpack_baseline(const Baseline& baseline) {
    T value;
    if (!unpack_baseline(baseline, *unlisted(value).type, &value)) return {};
    return value;
}

}  // namespace loam::detail
