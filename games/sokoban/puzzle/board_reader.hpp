#pragma once

// Rows of board symbols, which all formats share, to a checked Board.

#include "puzzle/level.hpp"

#include <cstddef>
#include <span>
#include <string_view>

namespace sokoban {

inline constexpr int longest_board_side = 256;

/// Everything that a row may hold: walls, pieces, floors and the run-length shorthand.
inline constexpr std::string_view row_symbols = "#@+$*.pPbB-_ \t|()0123456789";

struct Row {
    std::string_view text;
    std::size_t line = 0;  ///< From 1.
};

/// Reads the boards of one file, and keeps count of what they cost: a few bytes of run lengths can
/// stand for a large board.
class BoardReader {
public:
    explicit BoardReader(std::string_view source) : source_(source) {}

    /// `rows` must not be empty. An error names the line and the cause.
    [[nodiscard]] loam::Result<Board> read(std::span<const Row> rows);

    /// Fails once the file has held more than any real collection does. Ask after every board.
    [[nodiscard]] loam::Result<> check_total() const;

private:
    std::string_view source_;
    std::size_t boards_ = 0;
    std::size_t cells_ = 0;
};

}  // namespace sokoban
