#pragma once

#include <loam/core/math.hpp>
#include <loam/core/result.hpp>

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace sokoban {

enum class Direction : std::uint8_t { left, up, right, down };

inline constexpr std::array directions{Direction::left, Direction::up, Direction::right,
                                       Direction::down};

[[nodiscard]] constexpr Direction opposite(Direction direction) {
    return static_cast<Direction>((static_cast<int>(direction) + 2) % 4);
}

/// From a cell to its neighbour.
[[nodiscard]] inline loam::IVec2 offset(Direction direction) {
    switch (direction) {
    case Direction::left: return {-1, 0};
    case Direction::up: return {0, -1};
    case Direction::right: return {1, 0};
    case Direction::down: return {0, 1};
    }
    return {};
}

/// Reads LURD notation, in either case and with optional run lengths: "uuR3(dl)".
[[nodiscard]] loam::Result<std::vector<Direction>> read_moves(std::string_view text);

}  // namespace sokoban
