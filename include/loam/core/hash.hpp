#pragma once

// Hashes that are the same on every machine, so they may be stored. None of them is cryptographic.

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace loam {

/// For names and paths, also at compile time (FNV-1a).
[[nodiscard]] constexpr std::uint64_t hash_name(std::string_view name) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char letter : name)
        hash = (hash ^ static_cast<std::uint8_t>(letter)) * 0x100000001b3;
    return hash;
}

/// For data of any size (XXH3).
[[nodiscard]] std::uint64_t hash_bytes(std::span<const std::byte> bytes, std::uint64_t seed = 0);

}  // namespace loam
