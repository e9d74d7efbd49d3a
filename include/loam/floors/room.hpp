#pragma once

// A `*.room` file: keys, the line `grid`, and rows of marks.

#include <loam/core/grid.hpp>
#include <loam/floors/finding.hpp>
#include <loam/floors/key_lines.hpp>

namespace loam {

namespace marks {
inline constexpr char outside = ' ';  ///< No part of the room. A file may also write it as '_'.
inline constexpr char wall = '#';
inline constexpr char floor = '.';
inline constexpr char door = '+';
inline constexpr char pit = '~';  ///< Or water: it stops feet, but not sight or shots.
inline constexpr char monster = 'm';
inline constexpr char item = 'i';
inline constexpr std::string_view built_in = " _#.+~mi";
}  // namespace marks

struct Room {
    /// `mark T torch`: each T in the grid is floor with that entity of the catalog on it.
    struct OwnMark {
        char mark = 0;
        std::string id;
        int line = 0;
    };

    static constexpr int longest_side = 1024;

    std::string name;
    Depths depths;
    double weight = 1;         ///< How often it is chosen, beside the others.
    std::optional<int> theme;  ///< Without one, it suits all.
    std::vector<OwnMark> own_marks;
    Grid<char> grid;  ///< Short rows are filled up with `marks::outside`.

    std::string file;
    std::vector<KeyLine> lines;  ///< The last is `grid`, if the file has it.
    std::vector<int> row_lines;  ///< Blank lines make no row.

    /// Null for a built-in mark.
    [[nodiscard]] const OwnMark* own_mark(char mark) const;
    [[nodiscard]] bool suits(int depth, int floor_theme) const {
        return depths.contains(depth) && theme.value_or(floor_theme) == floor_theme;
    }
};

/// A line with a mistake is reported and left out. An unknown mark is reported and kept.
[[nodiscard]] Room parse_room(std::string_view text, std::string_view file, Findings& findings);

}  // namespace loam
