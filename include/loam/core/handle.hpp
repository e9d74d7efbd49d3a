#pragma once

#include <loam/core/hash.hpp>

#include <compare>
#include <cstdint>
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

}  // namespace loam
