#pragma once

#include <loam/core/math.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace atoms {

/// Those from `boomerang` on are tools, which are never used up. Level files hold this order.
enum class Item : std::uint8_t { water, oil, fire, bomb, boomerang, propeller, frost };

/// The kinds of creature. Level files hold this order.
enum class Species : std::uint8_t { tusker, toad, cinder };

/// What a sign advises; game/tips.cpp has the words.
enum class Tip : std::uint8_t {
    house,
    haystack,
    boomerang,
    tree,
    cart,
    silo,
    propeller,
    boulder,
    cistern,
    icicles,
    frost,
    lake,
    bridge,
    ford,
    exit,
};

struct Pickup {
    std::optional<Item> item{};  ///< Without one it is a heart.
};

struct PlacedPickup {
    loam::IVec2 cell{};
    Pickup pickup{};
};

/// A creature, by its middle cell.
struct PlacedCreature {
    loam::IVec2 cell{};
    Species species{};
};

/// A signpost, whose advice the HUD shows to a player who is near.
struct Sign {
    Tip tip{};
    std::optional<loam::IVec2> aim{};  ///< From the sign to the weak point that it speaks of.
};

/// A sign, by the cell of the floor that it stands on.
struct PlacedSign {
    loam::IVec2 cell{};
    Sign sign{};
};

/// What makes a level a game, beside its cells.
struct Layout {
    /// Where the player begins, if the level has no player cells.
    std::optional<loam::IVec2> start{};
    std::optional<loam::IVec2> exit{};
    std::vector<PlacedPickup> pickups{};
    /// The points of the Route, which the bot follows.
    std::vector<loam::IVec2> route{};
    std::vector<PlacedCreature> creatures{};
    std::vector<loam::IVec2> carts{};
    std::vector<PlacedSign> signs{};
};

}  // namespace atoms
