#pragma once

// Tiled maps and LDtk levels as entities:
//
//     const Entity cave = spawn_map(scene, assets::maps::world, {.level = "Cave"});
//     ...
//     commands.destroy(cave);  // with its layers and objects, which are its children

#include <loam/ecs/entity.hpp>
#include <loam/tiles/detail/baseline.hpp>
#include <loam/tiles/map_file.hpp>

namespace loam {

class Commands;
class World;

/// A map in the asset cache.
struct MapAsset : MapFile {
    Handle<TileSet> tiles{};  ///< Of a copy of `tile_set`, which is an asset of its own.
    /// Of what it spawns, however the file encodes that. A change is what hot reload looks for.
    std::uint64_t fingerprint = 0;
    detail::Baseline baseline{};  ///< What its ids stand for.
};

/// A cache calls it by itself, to load maps.
void add_default_loader(Assets& assets, Handle<MapAsset> tag);

struct MapOptions {
    std::string level{};  ///< "Level" or "World/Level". Empty means the first.
    Vec2 offset{};        ///< In the picture, from where its world has it.
    LayerId layer{};      ///< For all its layers that name none in a property "layer".
    /// That of its backmost layer with objects of a class, so a Sprite of this depth is there too.
    /// Each layer is 1 in front of the one before.
    float depth = 0;
    /// The folder where an object of the class "RedKey" finds RedKey.prefab or red_key.prefab.
    std::string prefabs = "prefabs";
    /// Where in each object's box its Transform lies: (0.5, 0.5) is the middle. Without it, that is
    /// the position that the editor shows.
    std::optional<Vec2> pivot{};
    bool objects = true;
};

/// On the entity that `spawn_map` returns.
struct SpawnedMap {
    static constexpr std::string_view needs = "Tiles";

    Handle<MapAsset> map{};
    MapOptions options{};
    Rect bounds{};  ///< In the picture, as a Camera takes them.
    std::optional<Color> background{};
    std::vector<MapNeighbour> neighbours{};  ///< By names that `MapOptions::level` takes.

    // What hot reload compares with the asset.
    std::uint64_t map_fingerprint = 0;
    std::uint64_t level_fingerprint = 0;
    std::vector<std::string> objects_seen{};  ///< Sorted.
    detail::Baseline map_baseline{};
    detail::Baseline level_baseline{};
};

/// On a map's Tilemaps and Backdrops, which have the layer's name as their Name.
struct SpawnedLayer {
    std::uint64_t fingerprint = 0;  ///< Of the component as the map had it, for hot reload.
    detail::Baseline baseline{};    ///< That component, from which the game's changes differ.
};

/// On a map's objects. One with a name has a Name too, and one with a class has that as a tag.
struct SpawnedObject {
    std::string id{};
    std::string type{};
    MapShape shape{};  ///< Where the editor has it, in the scene's picture.
    std::string text{};
    bool from_prefab = false;

    // What hot reload compares with the entity and the asset.
    Vec2 start{};  ///< The position that its Transform was given.
    std::uint64_t properties_fingerprint = 0;
};

/// Spawns one level, or if anything in it does not fit, nothing. Give the scene its Projection, if
/// any, before.
[[nodiscard]] Result<Entity> spawn_map(World& world, const Assets& assets, Handle<MapAsset> map,
                                       const MapOptions& options = {});
/// While a scene is set up. It logs an error, and then returns no entity.
Entity spawn_map(Scene& scene, Handle<MapAsset> map, const MapOptions& options = {});
/// At the end of the stage. It logs an error.
void spawn_map(Commands& commands, const Assets& assets, Handle<MapAsset> map,
               MapOptions options = {});

}  // namespace loam
