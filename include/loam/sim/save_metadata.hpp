#pragma once

// What a save says about itself, for a page of slots. No hash covers any of it.

#include <loam/core/file.hpp>

#include <cstdint>
#include <optional>
#include <string>

namespace loam {

/// How much of a game a save holds.
enum class SaveKind : std::uint8_t {
    whole,     ///< All of the state, so that play goes on from the same tick.
    progress,  ///< The scene, its argument and the persistent resources. The scene starts anew.
};

/// App fills in the time and the thumbnail, and Game::save_metadata the rest.
struct SaveMetadata {
    std::string caption{};                   ///< Where the player is, as in "Depth 3".
    std::optional<double> seconds_played{};  ///< Without it, all of the save's ticks count.
    std::int64_t saved_at = 0;               ///< In seconds since 1970 UTC, or 0 if not known.
    Bytes thumbnail{};                       ///< A PNG file, or nothing.
};

}  // namespace loam
