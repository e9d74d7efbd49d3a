#pragma once

// The cache that turns a Handle<T> into a T. A system takes it as `const Assets&`:
//
//     const Prefab& tank = cache.get(assets::prefabs::tank);
//     const Tuning& tuning = cache.data<Tuning>(assets::tuning);

#include <loam/assets/loader.hpp>
#include <loam/core/file.hpp>
#include <loam/core/handle.hpp>
#include <loam/core/json.hpp>

#include <map>

namespace loam {

/// `assets/<program name>` beside the executable, so that several games can share a folder.
/// Without that, `<program name>.pack` there, or else plain `assets`.
[[nodiscard]] std::string default_assets_folder();

enum class Lifetime : std::uint8_t {
    scene,  ///< Until a scene starts that neither preloads it nor uses it in its first frame.
    game,
};

struct LoadProgress {
    std::size_t done = 0;
    std::size_t total = 0;  ///< Of what has been asked for since the last time that all was done.

    [[nodiscard]] bool complete() const { return done == total; }
    [[nodiscard]] float fraction() const {
        return complete() ? 1 : static_cast<float>(done) / static_cast<float>(total);
    }
};

/// A row of `Assets::list`.
struct LoadedAsset {
    AnyHandle handle;
    std::string name;  ///< Its path, or the number of one from memory whose path is not known.
    std::string kind;  ///< Its loader's name, or without one its type's.
    bool from_memory = false;
    Lifetime lifetime = Lifetime::game;
    std::uint32_t revision = 0;
    std::string problem;  ///< Why a placeholder stands in for it.
    /// For what `Assets::data` read from a file: its value there, until the asset next changes.
    AnyRef data{};
};

/// The resource by which a loading scene moves on. App sets `done`, by a command, when all that was
/// preloaded has arrived. Clear it to wait again.
struct Preloading {
    bool done = false;
};

namespace detail {
class AssetStore;
}

/// An asset keeps its address for as long as the cache lives, also when it is reloaded or unloaded.
///
/// Any thread may use the const functions; each takes a lock, so get an asset before a loop and not
/// in it. The others change assets in place, and belong between frames.
class Assets {
public:
    /// It can load prefabs and JSON data. Another type needs `set_loader`, unless it has an
    /// `add_default_loader`; see loader.hpp.
    explicit Assets(std::string folder = default_assets_folder());
    Assets(const Assets&) = delete;
    Assets& operator=(const Assets&) = delete;
    ~Assets();

    [[nodiscard]] const std::string& folder() const;
    /// The path that a loader was given, without the assets folder.
    [[nodiscard]] std::string_view relative(std::string_view path) const;

    template <class T>
    void set_loader(AssetLoader<T> loader) {
        set_loader(type_key<T>, detail::erase_loader(std::move(loader)));
    }

    /// Whether one has been set. A default loader is set when its type is first used.
    template <class T>
    [[nodiscard]] bool has_loader() const {
        return has_loader(type_key<T>);
    }

    /// Makes assets of what lies inside files with that extension: the part "run" of "hero.json"
    /// has the handle of "hero/run". Both types need a loader, the parts' for its placeholder.
    template <class Whole, class Part>
    void set_parts(std::string_view extension, AssetParts<Whole, Part> parts) {
        set_parts(detail::erase_parts(extension, std::move(parts)));
    }

    // Using assets

    /// Loads the file, unless that has been done, and waits for it. If it is missing or broken,
    /// that is logged once and the loader's placeholder takes its place.
    template <class T>
    [[nodiscard]] const T& get(Handle<T> handle) const {
        return *static_cast<const T*>(obtain(handle).asset);
    }

    /// The same for any reflected struct in a JSON file. Its placeholder is the default value.
    template <class T>
    [[nodiscard]] const T& data(Handle<T> handle) const {
        ensure_data_loader(type_key<T>, detail::type_slot<T>.get(), [] {
            const auto decode = [](std::span<const std::byte> bytes, std::string_view path) {
                return decode_text(bytes, path).and_then([&](const std::string& text) {
                    return from_json<T>(text, path);
                });
            };
            return detail::erase_loader<T>({"data", decode, [] { return T{}; }});
        });
        return get(handle);
    }

    /// For a path that comes from data: loads the asset now, and returns its handle or the error.
    template <class T>
    [[nodiscard]] Result<Handle<T>> find(std::string_view key) const {
        return find(Handle<T>{}, key).map([](std::uint64_t id) { return Handle<T>{id}; });
    }

    /// Starts to load it and all that it needs in the background. What is loaded by `get` alone
    /// lasts for the game.
    template <class T>
    void preload(Handle<T> handle, Lifetime lifetime = Lifetime::scene) const {
        preload(AnyHandle(handle), lifetime);
    }
    /// For drawing. A tick may not ask, since the answer depends on the machine.
    [[nodiscard]] LoadProgress progress() const;

    /// The path of the file that the handle names, or else its number, for messages.
    template <class T>
    [[nodiscard]] std::string name_of(Handle<T> handle) const {
        return name_of(handle.id);
    }

    /// All that is loaded, by name. It is not a use. A tick may not ask.
    [[nodiscard]] std::vector<LoadedAsset> list() const;

    // Changing assets

    /// Gives the handle an asset from memory, in place of any that it had. It lasts for the game.
    template <class T>
    Handle<T> add(Handle<T> handle, T asset) {
        add(type_key<T>, handle.id, detail::box(std::move(asset)));
        return handle;
    }

    /// Whether `add` has given an asset of any type to the handle with that id.
    [[nodiscard]] bool has_from_memory(std::uint64_t id) const;

    /// Like `get`, for changing the asset in place. It counts as a new revision.
    template <class T>
    [[nodiscard]] T& edit(Handle<T> handle) {
        return *static_cast<T*>(edit(AnyHandle(handle)));
    }

    /// Grows whenever the asset changes, so that a copy, as on the GPU, can tell that it is stale.
    template <class T>
    [[nodiscard]] std::uint32_t revision(Handle<T> handle) const {
        return obtain(handle).revision;
    }
    /// Whether `get` would return at once. Unlike `revision`, it loads nothing. A tick may not ask.
    template <class T>
    [[nodiscard]] bool is_loaded(Handle<T> handle) const {
        return peek(handle) != nullptr;
    }
    /// The asset if it is loaded, for a cache of it. It is not a use, so it keeps nothing loaded.
    template <class T>
    [[nodiscard]] const T* peek(Handle<T> handle) const {
        return static_cast<const T*>(peek(type_key<T>, handle.id));
    }
    /// How often any asset has been replaced, edited, reloaded or unloaded. It takes no lock.
    [[nodiscard]] std::uint64_t changes() const;

    // For whoever runs the loop, as App does

    /// Takes in what the background has loaded, and unloads what earlier scenes have left behind.
    void update();
    void wait_for_background();
    /// Reloads each file that has changed, and has stayed the same since the last call. One that
    /// does not load keeps its old asset, and the log says why. Returns the paths that ticks had
    /// read.
    std::vector<std::string> reload_changed();
    /// Call it before each scene is set up.
    void begin_scene();

    /// Changes what `data` gives for that file, now and whenever it is read again. Each call starts
    /// from the file's value, so an empty function brings that back. See SetData.
    void tune_data(DataFile file, std::function<void(const TypeInfo&, void*)> change);

    /// While this is on, what is used counts as read by a tick.
    void set_simulating(bool simulating);
    /// The hash of each file as ticks first read it, by its path in the assets folder.
    [[nodiscard]] std::map<std::string, std::uint64_t> simulated_files() const;

private:
    struct Obtained {
        const void* asset;
        std::uint32_t revision;
    };

    void set_loader(const TypeKey& type, detail::ErasedLoader loader);
    [[nodiscard]] bool has_loader(const TypeKey& type) const;
    void ensure_data_loader(const TypeKey& type, const TypeInfo& described,
                            detail::ErasedLoader (*make)()) const;
    void set_parts(detail::ErasedParts parts);
    [[nodiscard]] Obtained obtain(AnyHandle handle) const;
    [[nodiscard]] Result<std::uint64_t> find(AnyHandle of_type, std::string_view key) const;
    void preload(AnyHandle handle, Lifetime lifetime) const;
    [[nodiscard]] std::string name_of(std::uint64_t id) const;
    void add(const TypeKey& type, std::uint64_t id, detail::AssetBox asset);
    [[nodiscard]] void* edit(AnyHandle handle);
    [[nodiscard]] const void* peek(const TypeKey& type, std::uint64_t id) const;

    std::unique_ptr<detail::AssetStore> store_;
};

}  // namespace loam
