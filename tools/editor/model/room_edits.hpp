#pragma once

// Surgery on a room's grid and marks. A row is rewritten only if one of its cells changes.

#include "text_file.hpp"

#include <loam/floors/room.hpp>

namespace loam::editor {

/// What a cell holds, in words that mean the same in every room.
struct Ink {
    char mark = marks::floor;  ///< Beside an id, it is only the mark that is preferred.
    std::string id{};          ///< Of an entry in the catalog, or empty.

    friend bool operator==(const Ink&, const Ink&) = default;
};

struct Dab {
    IVec2 cell{};
    Ink ink;
};

/// As much of it as can be read.
[[nodiscard]] Room room_in(const TextFile& text);
[[nodiscard]] Ink ink_of(const Room& room, char mark);

/// Dabs beyond the grid are left out. An id for which the room has no mark gets a `mark` line; it
/// fails if no character is left for that.
Result<> paint(TextFile& text, std::span<const Dab> dabs);

/// Makes the grid cover that area of the old one. New cells are no part of the room.
Result<> resize_room(TextFile& text, IRect area);

}  // namespace loam::editor
