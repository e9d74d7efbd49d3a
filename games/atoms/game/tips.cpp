#include "game/tips.hpp"

#include <array>

namespace atoms {

const Advice& advice_of(Tip tip) {
    static constexpr auto all = std::to_array<Advice>({
        {"What loses its support falls. Throw a bomb or fire at the house ({1}; {2} chooses), then "
         "hold {4} to take it all back."},
        {"Something glints in the haystack. Hold {0} to dig."},
        {"A boomerang! It cuts wood, rope and ice, and comes back. {1} throws it."},
        {"A tusker keeps the mine sealed, and its shell turns your pick. Fell the tree onto it.",
         Item::boomerang},
        {"This cart is full of blasting powder. Do not dig it: push it down the rails."},
        {"A toad cannot breathe when it is buried. Cut the plank above it with the boomerang.",
         Item::boomerang},
        {"A propeller! Keep {3} held after a jump to fly over the acid."},
        {"Jump over the tusker's charge. Cut the rope when it rests under the weight. If you miss, "
         "hold {4} and try again.",
         Item::boomerang},
        {"Water puts out a cinder. Cut the plank under the cistern.", Item::boomerang},
        {"Icicles drop just ahead of a runner. Stop when you hear one crack."},
        {"A frost orb! It turns water to ice and lava to stone, and never runs out."},
        {"This is too far to fly. Choose the frost orb ({2}) and throw yourself a path."},
        {"Throw fire at the bridge while the tusker is on it. Then fly across.", Item::fire},
        {"That cinder stands right above the water. Burn its bridge, or cut it twice.", Item::fire},
        {"The exit opens when no creature is left. The purple arrow points at the next one."},
    });
    return all.at(static_cast<std::size_t>(tip));
}

}  // namespace atoms
