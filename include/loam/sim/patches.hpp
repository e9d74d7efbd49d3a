#pragma once

// For saves that outlast the build that made them. docs/patches.md has the rules.

#include <loam/core/handle.hpp>
#include <loam/core/result.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace loam {

class Any;
class Assets;
class Prefab;
class World;

/// What a scene starts from, as a save has it. Game::migrate may change it.
struct SavedProgress {
    int version;         ///< Game::version of the game that made the save.
    std::string& scene;  ///< Its name.
    Any& argument;       ///< The scene's. It is empty if none was given.
    /// Holds the persistent resources. Where it lacks one, `resource` gives a default value that is
    /// thrown away afterwards.
    World& world;
    std::span<const std::string> notes;  ///< See Scene::note_in_saves.
};

/// An asset's old and new path, as Handle::of takes them.
struct RenamedAsset {
    std::string was;
    std::string now;
    /// The first of the game's versions with the new path. Give it if the old path is in use again,
    /// so that later saves are left alone.
    std::optional<int> version{};
};

namespace detail {

/// What a load must know of the program that saved, before it reads the rest.
struct SavedBuild {
    static constexpr std::string_view saved_name = "loam::SavedBuild";

    bool live = false;     ///< See Simulation::set_live.
    bool exact = false;    ///< It starts a recording, so nothing is merged into it.
    bool started = false;  ///< As Blueprint::started, of its baseline.
    std::vector<std::uint64_t> bulk_hashes{};  ///< Of its baseline's resources.
    std::vector<std::string> types{};          ///< If it is live, all that the program had.
    std::vector<std::string> scenes{};         ///< Likewise.
    /// The resources and services that the scene's systems took. Empty if that is not known.
    std::vector<std::string> needs{};
};

/// What saves need of the assets, which this module does not link.
struct AssetSource {
    template <class Cache>
    [[nodiscard]] static AssetSource of(const Cache& cache) {
        return {cache.folder(),
                [&cache](std::string_view path) {
                    return cache.template find<Prefab>(path).map(
                        [&](Handle<Prefab> handle) { return &cache.get(handle); });
                },
                [&cache](std::uint64_t id) { return cache.has_from_memory(id); }};
    }

    std::optional<std::string_view> folder{};  ///< Nothing if the game has no assets.
    std::function<Result<const Prefab*>(std::string_view path)> find_prefab{};
    std::function<bool(std::uint64_t id)> has_from_memory{};
};

}  // namespace detail
}  // namespace loam
