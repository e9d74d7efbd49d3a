#pragma once

// All of the module's state that is neither in the Sand nor in a public component.

#include <loam/sand/sand.hpp>

#include <optional>
#include <vector>

namespace loam::rubble {

/// Cells side by side, in a body's own coordinates. The cell (0, 0) has its top left corner at the
/// body's position.
struct CellRun {
    static constexpr std::string_view saved_name = "loam::CellRun";

    std::int16_t x = 0;
    std::int16_t y = 0;
    std::int16_t length = 0;

    [[nodiscard]] static CellRun of(IVec2 first, int length) {
        return {static_cast<std::int16_t>(first.x), static_cast<std::int16_t>(first.y),
                static_cast<std::int16_t>(length)};
    }
    [[nodiscard]] int end() const { return x + length; }
    [[nodiscard]] IRect area() const { return {{x, y}, {length, 1}}; }
};

/// Where a body's cells lie, which is within about half a cell of its Transform.
struct CellPlacement {
    static constexpr std::string_view saved_name = "loam::CellPlacement";

    IVec2 origin{};
    float angle = 0;
    IRect area{};  ///< Of the world, around all of the cells.
};

/// The liquid that a body lies in.
struct Immersion {
    static constexpr std::string_view saved_name = "loam::Immersion";

    float depth = 0;    ///< In rows, from the body's lowest. It is 0 for a dry one.
    float level = 0;    ///< The y of the surface, or far less if the body is all under that.
    float density = 0;  ///< The mean of the liquid's.
    float flow = 0;     ///< Its speed to the right.
};

/// Which cells of the Sand a rigid body has. For one that is no Piece, those are of the wall.
struct Imprint {
    static constexpr std::string_view saved_name = "loam::Imprint";

    std::vector<CellRun> runs{};     ///< From the top left.
    std::vector<CellRun> hollows{};  ///< Whatever loose lies in these goes along with it.
    std::optional<CellPlacement> placement{};
    std::vector<SandCell> kept{};  ///< A piece's cells while it has no placement.

    std::uint64_t shapes = 0;  ///< For one that is no Piece: what the runs were made from.
    int losses = 0;            ///< The cells that have gone since its shape was made.
    float shatters_at = 0;     ///< The speed of a blow that breaks it.
    int still_ticks = 0;
    Immersion immersion{};  ///< When it was last awake.

    /// What no running game can have given it, or nothing.
    [[nodiscard]] std::string_view flaw() const;
};

/// When the Sand was last seen.
struct RubbleState {
    static constexpr std::string_view saved_name = "loam::RubbleState";

    std::uint64_t sand_ticks = 0;
    std::uint64_t adoption = 0;  ///< See OffGrid.
};

}  // namespace loam::rubble
