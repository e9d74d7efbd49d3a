#include "key_reader.hpp"

#include <loam/core/text.hpp>
#include <loam/floors/room.hpp>

#include <algorithm>

namespace loam {
namespace {

bool is_built_in(char mark) {
    return marks::built_in.find(mark) != std::string_view::npos;
}

bool is_visible(char mark) {
    return mark > ' ' && mark <= '~';
}

void read_own_marks(detail::KeyReader& keys, Room& room) {
    keys.claim("mark");
    for (const KeyLine& line : room.lines) {
        if (line.key != "mark") continue;
        const std::vector<std::string_view> words = line.words();
        if (words.size() != 2 || words[0].size() != 1 || !is_visible(words[0][0]))
            keys.refuse(line.line,
                        "'mark' has '{}'; expected an ASCII character and an id, as in 'T torch'",
                        line.value);
        else if (const char mark = words[0][0]; is_built_in(mark))
            keys.refuse(line.line, "the mark '{}' is built in; choose another", mark);
        else if (const Room::OwnMark* const earlier = room.own_mark(mark))
            keys.refuse(line.line, "the mark '{}' is repeated; line {} has it already", mark,
                        earlier->line);
        else
            room.own_marks.push_back({mark, std::string(words[1]), line.line});
    }
}

/// Reports only a row's first unknown mark, since a line of prose would give dozens.
void read_row(std::string_view row, int y, Room& room, Findings& findings) {
    bool reported = false;
    for (int x = 0; !row.empty(); ++x) {
        const std::string_view before = row;
        const char32_t letter = pop_code_point(row);
        char mark = letter < 0x80 ? static_cast<char>(letter) : '?';
        if (letter == '_' || letter == '\t' || letter == U'\u00a0') mark = marks::outside;
        room.grid[{x, y}] = mark;
        const bool known = is_built_in(mark) || (letter < 0x80 && room.own_mark(mark) != nullptr);
        if (known || std::exchange(reported, true)) continue;
        findings.push_back(
            {room.file, room.row_lines[y],
             format_text("room '{}' has the unknown mark '{}' in column {}; expected one of "
                         "# . + ~ m i, or one that a 'mark' line above the grid gives an id",
                         room.name, before.substr(0, before.size() - row.size()), x + 1),
             IVec2{x, y}});
    }
}

void read_grid(std::string_view text, int grid_line, Room& room, Findings& findings) {
    std::vector<std::string_view> rows;
    std::size_t width = 0;
    int number = 0;
    for (const std::string_view line : split_lines(text)) {
        const std::string_view row = line.substr(0, line.find_last_not_of(" \t") + 1);
        if (++number <= grid_line || row.empty()) continue;
        rows.push_back(row);
        room.row_lines.push_back(number);
        width = std::max(width, count_code_points(row));
    }
    if (rows.empty() || std::max(width, rows.size()) > Room::longest_side) {
        findings.push_back({room.file, grid_line,
                            format_text("room '{}' is {}x{}; expected from 1 to {} cells a side",
                                        room.name, width, rows.size(), Room::longest_side)});
        room.row_lines.clear();
        return;
    }
    room.grid = Grid<char>(IVec2(width, rows.size()), marks::outside);
    for (int y = 0; y < room.grid.size().y; ++y) read_row(rows[y], y, room, findings);
}

}  // namespace

const Room::OwnMark* Room::own_mark(char mark) const {
    const auto found = std::ranges::find(own_marks, mark, &OwnMark::mark);
    return found != own_marks.end() ? &*found : nullptr;
}

Room parse_room(std::string_view text, std::string_view file, Findings& findings) {
    const std::size_t earlier = findings.size();
    Room room{.file = std::string(file), .lines = parse_key_lines(text, "grid")};
    detail::KeyReader keys(room.lines, file, findings, "mark");
    if (keys.claim("name") == nullptr) keys.refuse(1, "the room has no 'name'");
    if (!keys.text("name", room.name)) room.name = file.substr(file.rfind('/') + 1);
    keys.depths(room.depths);
    keys.weight(room.weight);
    if (int theme = 0; keys.numbers("theme", {{"the theme", &theme, 1, 64}})) room.theme = theme;
    read_own_marks(keys, room);

    const KeyLine* const grid = keys.claim("grid");
    keys.refuse_unknown_keys();
    if (grid == nullptr)
        keys.refuse(1, "room '{}' has no line 'grid', which must stand above its rows", room.name);
    else if (!grid->value.empty())
        keys.refuse(grid->line, "'grid' has '{}'; the rows start on the next line", grid->value);
    if (grid != nullptr) read_grid(text, grid->line, room, findings);
    detail::sort_by_line(findings, earlier);
    return room;
}

}  // namespace loam
