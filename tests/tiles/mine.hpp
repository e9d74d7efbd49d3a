#pragma once

#include "map_drafts.hpp"
#include "support/files.hpp"
#include "support/results.hpp"

#include <loam/assets/assets.hpp>
#include <loam/core/log.hpp>
#include <loam/sim/simulation.hpp>
#include <loam/tiles/map_scene.hpp>

namespace loam::test {

/// A game in a folder of its own, whose scene spawns one map. Its tiles are read and set by their
/// pictures, in the letters of a MapDraft.
struct Mine {
    explicit Mine(std::string_view text, std::string name = "m.tmx", const std::string& level = "",
                  const std::vector<std::pair<std::string, std::string>>& other_files = {})
        : file(std::move(name)), game({.scenes = {{"mine", [this, level](Scene& scene) {
                                                       spawn_map(scene, map(), {.level = level});
                                                   }}}}) {
        folder.write(file, text);
        for (const auto& [path, contents] : other_files) folder.write(path, contents);
        game.provide(std::as_const(assets));
        must(game.start());
    }

    [[nodiscard]] Handle<MapAsset> map() const { return Handle<MapAsset>::of(file); }
    World& world() { return game.world(); }

    Entity named(std::string_view name) {
        for (const Entity entity : world().named(name)) return entity;
        return {};
    }
    Tilemap& layer(std::string_view name) { return world().get<Tilemap>(named(name)); }
    const SpawnedMap& spawned() { return *world().query<const SpawnedMap>().begin(); }

    [[nodiscard]] char letter_of(Tile tile) const {
        if (tile.id == 0) return '.';
        const TileInfo* const info = assets.get(map()).tile_set.find(tile.id);
        if (info == nullptr) return '?';
        const IVec2 place = info->region.position / 16;
        const int first = info->texture == Handle<Texture>::of("t.png")   ? 'a'
                          : info->texture == Handle<Texture>::of("u.png") ? 'p'
                                                                          : 0;
        if (first == 0 || place.x > 1) return '?';
        return static_cast<char>(first + 2 * place.y + place.x + (tile.turn != 0 ? 'A' - 'a' : 0));
    }

    Rows rows(std::string_view name) {
        const TileGrid& grid = layer(name).grid;
        Rows all(grid.size().y);
        for (int y = 0; y < grid.size().y; ++y)
            for (int x = 0; x < grid.size().x; ++x) all[y] += letter_of(grid.at({x, y}));
        return all;
    }

    /// From that cell to the right.
    void put(std::string_view name, IVec2 cell, std::string_view letters) {
        for (const char letter : letters) {
            Tile tile{0, std::isupper(letter) != 0 ? Tile::flip_x : std::uint8_t{0}};
            while (letter_of(tile) != letter) ++tile.id;
            layer(name).grid.set(cell, tile);
            ++cell.x;
        }
    }

    /// Saves the map while the game runs.
    void edit(std::string_view text) {
        // Each time it is longer, so that no change hides within the grain of the file's time.
        folder.write(file, std::string(text) + std::string(++edits * 997, ' '));
        for (int look = 0; look < 2; ++look) static_cast<void>(assets.reload_changed());
        must(game.tick());
    }

    void load(std::span<const std::byte> save) {
        must(game.load(save, "save"));
        // The scene's function has run again, and may have asked for a level that is gone.
        log.clear();
        must(game.tick());
    }

    std::string log;
    LogSink sink{[this](LogLevel level, std::string_view line) {
        if (level >= LogLevel::warning) log += line;
    }};
    std::string file;
    std::size_t edits = 0;
    TemporaryFolder folder;
    Assets assets{folder.path()};
    Simulation game;
};

}  // namespace loam::test
