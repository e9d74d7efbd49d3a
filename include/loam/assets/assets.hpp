#pragma once

// The cache that turns a Handle<T> into a T:
//
//     constexpr auto tiles = Handle<Texture>::of("tiles.png");
//     const Texture& texture = assets.get(tiles);

#include <loam/core/handle.hpp>
#include <loam/core/result.hpp>

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace loam {

/// How files become assets of type T.
template <class T>
struct AssetLoader {
    std::string name;  ///< What messages call such an asset, as in "texture".
    std::function<Result<T>(std::span<const std::byte> bytes, std::string_view path)> decode;
    std::function<T()> placeholder;  ///< Stands in for a missing or broken file.
};

/// `assets/<program name>` beside the executable, so that several games can share a folder, or
/// plain `assets` there if that does not exist.
[[nodiscard]] std::string default_assets_folder();

/// An asset keeps its address for as long as the cache lives. Use it from one thread at a time.
class Assets {
public:
    explicit Assets(std::string folder = default_assets_folder());
    Assets(const Assets&) = delete;
    Assets& operator=(const Assets&) = delete;
    ~Assets();

    [[nodiscard]] const std::string& folder() const;

    template <class T>
    void set_loader(AssetLoader<T> loader) {
        set_loader(&type<T>,
                   {.name = std::move(loader.name),
                    .decode =
                        [decode = std::move(loader.decode)](auto bytes, auto path) {
                            return decode(bytes, path).map([](T&& asset) {
                                return box(std::move(asset));
                            });
                        },
                    .placeholder = [make = std::move(loader.placeholder)] { return box(make()); }});
    }

    /// Loads the file on first use. If it is missing or broken, that is logged once and the
    /// loader's placeholder takes its place.
    template <class T>
    [[nodiscard]] const T& get(Handle<T> handle) const {
        return *static_cast<const T*>(obtain(&type<T>, handle.id).asset.get());
    }

    /// Loads a file now, for a caller that wants the error, or a path that comes from data.
    template <class T>
    [[nodiscard]] Result<Handle<T>> load(std::string_view path) const {
        return load(&type<T>, path).map([](std::uint64_t id) { return Handle<T>{id}; });
    }

    /// Gives the handle an asset from memory, in place of any that it had.
    template <class T>
    Handle<T> add(Handle<T> handle, T asset) {
        Entry& entry = entry_of(&type<T>, handle.id);
        if (entry.asset)
            *static_cast<T*>(entry.asset.get()) = std::move(asset);
        else
            entry.asset = box(std::move(asset));
        entry.problem.clear();
        ++entry.revision;
        return handle;
    }

    /// Like `get`, for changing the asset in place. It counts as a new revision.
    template <class T>
    [[nodiscard]] T& edit(Handle<T> handle) {
        Entry& entry = obtain(&type<T>, handle.id);
        ++entry.revision;
        return *static_cast<T*>(entry.asset.get());
    }

    /// Grows whenever the asset changes, so that a copy, as on the GPU, can tell that it is stale.
    template <class T>
    [[nodiscard]] std::uint32_t revision(Handle<T> handle) const {
        return obtain(&type<T>, handle.id).revision;
    }

    /// The path of the file that the handle names, or else its number, for messages.
    template <class T>
    [[nodiscard]] std::string name_of(Handle<T> handle) const {
        return name_of(handle.id);
    }

private:
    using Type = const void*;
    using Box = std::shared_ptr<void>;

    struct Entry {
        Box asset;
        std::string problem;  ///< Why `asset` is the placeholder.
        std::uint32_t revision = 0;
    };

    // Only its address matters. It is not const, because a linker may merge equal constants.
    template <class T>
    static inline char type = 0;

    template <class T>
    static Box box(T asset) {
        return std::make_shared<T>(std::move(asset));
    }

    void set_loader(Type kind, AssetLoader<Box> loader);
    [[nodiscard]] Entry& entry_of(Type kind, std::uint64_t id) const;
    [[nodiscard]] Entry& obtain(Type kind, std::uint64_t id) const;
    [[nodiscard]] Result<std::uint64_t> load(Type kind, std::string_view path) const;
    [[nodiscard]] std::string name_of(std::uint64_t id) const;

    struct Store;
    std::unique_ptr<Store> store_;
};

}  // namespace loam
