#pragma once

#include <bit>
#include <cstdint>

namespace loam {

/// The players who sit at this machine. In a game without peers that is all of them. Draw systems
/// and bots can take it as a const service, but a tick cannot, since it differs between machines.
struct LocalPlayers {
    static constexpr bool for_drawing = true;
    /// The most players that a game with peers can have.
    static constexpr int limit = 64;

    std::uint64_t bits = ~std::uint64_t{0};  ///< One for each player, from the lowest.

    /// Whether that player sits here.
    [[nodiscard]] constexpr bool contains(int player) const {
        return player >= 0 && player < limit && (bits >> player & 1) != 0;
    }

    /// The player who has this machine's first controls, or its second, and so on. It is -1 if
    /// there are not so many.
    [[nodiscard]] constexpr int at_seat(int seat) const {
        std::uint64_t rest = bits;
        for (; seat > 0; --seat) rest &= rest - 1;
        return rest != 0 ? std::countr_zero(rest) : -1;
    }
};

}  // namespace loam
