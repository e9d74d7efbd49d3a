#pragma once

#include <loam/core/hash.hpp>

#include <compare>
#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace loam {

/// Names an asset of type T by the hash of its path. It owns nothing and is the same in every run,
/// so it can be a constant and a part of the state.
template <class T>
struct Handle {
    std::uint64_t id = 0;

    /// `path` is relative to the game's assets folder, with forward slashes.
    [[nodiscard]] static constexpr Handle of(std::string_view path) { return {hash_name(path)}; }

    constexpr explicit operator bool() const { return id != 0; }
    friend auto operator<=>(Handle, Handle) = default;
};

/// Names a JSON file, whose contents could be any struct. See Assets::data.
struct DataFile {
    std::uint64_t id = 0;

    [[nodiscard]] static constexpr DataFile of(std::string_view path) { return {hash_name(path)}; }

    template <class T>
    constexpr operator Handle<T>() const {
        return {id};
    }
};

/// Tells the program the paths behind its handles, so that messages and JSON can name even a file
/// that is missing. A generated `assets.hpp` has one. The paths must be string literals.
struct KnownPaths {
    KnownPaths(std::initializer_list<std::string_view> paths);

    /// Empty if no such list has it.
    [[nodiscard]] static std::string_view find(std::uint64_t id);
};

}  // namespace loam
