#pragma once

#include <loam/core/hash.hpp>

#include <cstdint>
#include <string_view>

namespace loam {

/// Names a drawing layer (gfx/layer.hpp), also in modules that draw nothing themselves. It is a
/// hash of the layer's name, so it is the same in every scene and save. Zero is `layers::world`.
struct LayerId {
    std::uint16_t value = 0;

    [[nodiscard]] static constexpr LayerId of(std::string_view name) {
        const std::uint64_t hash = hash_name(name) ^ hash_name("world");
        return {static_cast<std::uint16_t>(hash ^ (hash >> 16) ^ (hash >> 32) ^ (hash >> 48))};
    }

    friend bool operator==(LayerId, LayerId) = default;
};

}  // namespace loam
