#pragma once

// How a module or a game gives the asset cache a new type. It either calls `Assets::set_loader`, or
// declares this function beside the type, wherever that is declared:
//
//     void add_default_loader(Assets& assets, Handle<Dialogue>);  // It calls set_loader.
//
// A cache calls it when it first needs a loader for the type and has none.

#include <loam/core/handle.hpp>
#include <loam/core/type_info.hpp>

#include <functional>
#include <memory>

namespace loam {

class Assets;

/// A handle together with its type.
struct AnyHandle {
    template <class T>
    AnyHandle(Handle<T> handle) : type(&type_key<T>), id(handle.id) {
        if constexpr (requires(Assets& assets) { add_default_loader(assets, handle); })
            add_loader = [](Assets& assets) { add_default_loader(assets, Handle<T>{}); };
    }
    AnyHandle(const TypeKey& asset_type, std::uint64_t asset_id)
        : type(&asset_type), id(asset_id) {}

    const TypeKey* type;
    std::uint64_t id;
    /// Calls the type's `add_default_loader`, if it has one.
    void (*add_loader)(Assets&) = nullptr;
};

/// How files become assets of type T.
template <class T>
struct AssetLoader {
    std::string name;  ///< What messages call such an asset, as in "texture".
    /// It may run on a background thread, at the same time as other calls of it.
    std::function<Result<T>(std::span<const std::byte> bytes, std::string_view path)> decode;
    std::function<T()> placeholder;  ///< Stands in for a missing or broken file.
    /// The assets that are preloaded along with one, as an atlas's page is with a region.
    std::function<std::vector<AnyHandle>(const T&)> needs{};
    /// The other files that `decode` read, as a map's tile sets, by paths like the one that it was
    /// given. Hot reload watches them, and replays record them.
    std::function<std::vector<std::string>(const T&)> side_files{};
};

/// How one asset holds others, as an atlas holds regions. They are made again when it is reloaded.
template <class Whole, class Part>
struct AssetParts {
    std::function<std::vector<std::string>(const Whole&)> keys;
    std::function<Part(const Whole&, std::string_view key)> make;
};

namespace detail {

/// Owns an asset of any type.
struct AssetBox {
    std::shared_ptr<void> asset;
    void (*move_assign)(void* to, void* from) = nullptr;
};

template <class T>
AssetBox box(T asset) {
    return {std::make_shared<T>(std::move(asset)),
            [](void* to, void* from) { *static_cast<T*>(to) = std::move(*static_cast<T*>(from)); }};
}

using ErasedLoader = AssetLoader<AssetBox>;

template <class T>
ErasedLoader erase_loader(AssetLoader<T> loader) {
    ErasedLoader erased{std::move(loader.name), nullptr,
                        [make = std::move(loader.placeholder)] { return box(make()); }};
    if (loader.decode)
        erased.decode = [decode = std::move(loader.decode)](std::span<const std::byte> bytes,
                                                            std::string_view path) {
            return decode(bytes, path).map([](T&& asset) { return box(std::move(asset)); });
        };
    if (loader.needs)
        erased.needs = [needs = std::move(loader.needs)](const AssetBox& boxed) {
            return needs(*static_cast<const T*>(boxed.asset.get()));
        };
    if (loader.side_files)
        erased.side_files = [list = std::move(loader.side_files)](const AssetBox& boxed) {
            return list(*static_cast<const T*>(boxed.asset.get()));
        };
    return erased;
}

struct ErasedParts {
    std::string extension;
    const TypeKey* whole;
    const TypeKey* part;
    std::function<std::vector<std::string>(const void* whole)> keys;
    std::function<AssetBox(const void* whole, std::string_view key)> make;
};

template <class Whole, class Part>
ErasedParts erase_parts(std::string_view extension, AssetParts<Whole, Part> parts) {
    return {std::string(extension), &type_key<Whole>, &type_key<Part>,
            [keys = std::move(parts.keys)](const void* whole) {
                return keys(*static_cast<const Whole*>(whole));
            },
            [make = std::move(parts.make)](const void* whole, std::string_view key) {
                return box(make(*static_cast<const Whole*>(whole), key));
            }};
}

}  // namespace detail
}  // namespace loam
