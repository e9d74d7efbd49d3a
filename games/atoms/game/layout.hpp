#pragma once

#include <loam/core/math.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace atoms {

enum class Item : std::uint8_t { water, oil, fire, bomb };

struct Pickup {
    std::optional<Item> item{};  ///< Without one it is a heart.
};

struct PlacedPickup {
    loam::IVec2 cell{};
    Pickup pickup{};
};

/// What makes a level a game, beside its cells.
struct Layout {
    /// Where the player begins, if the level has no player cells.
    std::optional<loam::IVec2> start{};
    std::optional<loam::IVec2> exit{};
    std::vector<PlacedPickup> pickups{};
    /// The points of the Route, which the bot follows.
    std::vector<loam::IVec2> route{};
};

}  // namespace atoms
