#include "room_edits.hpp"

#include "key_edits.hpp"

#include <loam/core/text.hpp>

#include <algorithm>

namespace loam::editor {
namespace {

/// Stands for `marks::outside` where a space would not count: a file's rows lose the spaces at
/// their ends, and a blank line is no row.
constexpr char visible_outside = '_';

std::string_view without_end_spaces(std::string_view row) {
    return row.substr(0, row.find_last_not_of(" \t") + 1);
}

/// Writes a new grid over a room's rows. A cell that stays keeps its spelling.
class GridWriter {
public:
    /// `origin` is the old cell that the new grid starts at.
    GridWriter(TextFile& text, const Room& room, const Grid<char>& grid, IVec2 origin)
        : text_(text), room_(room), grid_(grid), origin_(origin) {
        const auto any_row_has = [&](char letter) {
            return std::ranges::any_of(room.row_lines, [&](int line) {
                return without_end_spaces(text.line(line)).find(letter) != std::string::npos;
            });
        };
        if (any_row_has(visible_outside) && !any_row_has(' ')) outside_ = visible_outside;
    }

    void write() {
        std::vector<std::string> rows;
        rows.reserve(grid_.size().y);
        for (int y = 0; y < grid_.size().y; ++y) rows.push_back(spell_row(y));
        keep_width(rows);

        // From the bottom up, so that the lines above keep their numbers.
        const int old_height = room_.grid.size().y;
        const int below = old_height > 0 ? room_.row_lines.back() + 1 : text_.line_count() + 1;
        const int above = old_height > 0 ? room_.row_lines.front() : below;
        for (int y = grid_.size().y - 1; y >= 0 && y + origin_.y >= old_height; --y)
            text_.insert(below, rows[y]);
        for (int old_y = old_height - 1; old_y >= 0; --old_y) {
            const int y = old_y - origin_.y;
            if (y < 0 || y >= grid_.size().y)
                text_.erase(room_.row_lines[old_y]);
            else if (rows[y] != old_row(y))
                text_.replace(room_.row_lines[old_y], rows[y]);
        }
        for (int y = std::min(-origin_.y, grid_.size().y) - 1; y >= 0; --y)
            text_.insert(above, rows[y]);
    }

private:
    /// What the file has for that row of the new grid.
    [[nodiscard]] std::string_view old_row(int y) const {
        const int old_y = y + origin_.y;
        if (old_y < 0 || old_y >= room_.grid.size().y) return {};
        return without_end_spaces(text_.line(room_.row_lines[old_y]));
    }

    [[nodiscard]] std::string spell_row(int y) const {
        std::vector<std::string_view> letters;
        for (std::string_view rest = old_row(y); !rest.empty();) {
            const std::string_view start = rest;
            pop_code_point(rest);
            letters.push_back(start.substr(0, start.size() - rest.size()));
        }

        std::string row;
        std::size_t needed = 0;
        for (int x = 0; x < grid_.size().x; ++x) {
            const IVec2 old = IVec2{x, y} + origin_;
            const char mark = grid_[{x, y}];
            const bool was_written = old.x >= 0 && old.x < std::ssize(letters);
            if (was_written && room_.grid[old] == mark)
                row += letters[old.x];
            else
                row += mark == marks::outside ? outside_ : mark;
            if (was_written || mark != marks::outside) needed = row.size();
        }
        row.resize(without_end_spaces(std::string_view(row).substr(0, needed)).size());
        if (row.empty()) row.assign(grid_.size().x, visible_outside);
        return row;
    }

    /// The longest row gives the grid its width. If none is long enough, one that has changed
    /// anyway is made so.
    void keep_width(std::vector<std::string>& rows) const {
        const auto width = static_cast<std::size_t>(grid_.size().x);
        if (std::ranges::any_of(
                rows, [&](const std::string& row) { return count_code_points(row) == width; }))
            return;
        int y = grid_.size().y - 1;
        while (y > 0 && rows[y] == old_row(y)) --y;
        rows[y].append(width - count_code_points(rows[y]), visible_outside);
    }

    TextFile& text_;
    const Room& room_;
    const Grid<char>& grid_;
    IVec2 origin_;
    char outside_ = marks::outside;
};

/// Letters of the id come first, so that the file reads well.
std::optional<char> free_mark(const Room& room, const Ink& ink) {
    std::string candidates(1, ink.mark);
    for (const char letter : ink.id)
        if (letter >= 'a' && letter <= 'z') candidates += static_cast<char>(letter - 'a' + 'A');
    for (const auto& [first, last] : {std::pair{'A', 'Z'}, {'a', 'z'}, {'0', '9'}, {'!', '~'}})
        for (char letter = first; letter <= last; ++letter) candidates += letter;

    // A grid has '?' for a character beyond ASCII.
    const auto found = std::ranges::find_if(candidates, [&](char mark) {
        return mark > ' ' && mark != '?' && marks::built_in.find(mark) == std::string_view::npos &&
               room.own_mark(mark) == nullptr && std::ranges::count(room.grid.cells(), mark) == 0;
    });
    return found != candidates.end() ? std::optional(*found) : std::nullopt;
}

/// It adds a mark to `room` if need be, but not to its text.
Result<char> mark_for(Room& room, const Ink& ink) {
    if (ink.id.empty()) return ink.mark;
    if (const Room::OwnMark* const wished = room.own_mark(ink.mark); wished && wished->id == ink.id)
        return ink.mark;
    const auto known = std::ranges::find(room.own_marks, ink.id, &Room::OwnMark::id);
    if (known != room.own_marks.end()) return known->mark;

    if (Result<> word = check_word("an id", ink.id); !word) return fail(word.error());
    const std::optional<char> mark = free_mark(room, ink);
    if (!mark) return fail("room '{}' has no character left to mark '{}' with", room.name, ink.id);
    room.own_marks.push_back({*mark, ink.id});
    return *mark;
}

}  // namespace

Room room_in(const TextFile& text) {
    Findings ignored;
    return parse_room(text.text(), "", ignored);
}

Ink ink_of(const Room& room, char mark) {
    const Room::OwnMark* const own = room.own_mark(mark);
    return {mark, own != nullptr ? own->id : ""};
}

Result<> paint(TextFile& text, std::span<const Dab> dabs) {
    Room room = room_in(text);
    const std::size_t old_marks = room.own_marks.size();
    Grid<char> grid = room.grid;
    for (const auto& [cell, ink] : dabs) {
        if (!grid.contains(cell)) continue;
        const Result<char> mark = mark_for(room, ink);
        if (!mark) return fail(mark.error());
        grid[cell] = *mark;
    }
    if (grid == room.grid) return {};

    GridWriter(text, room, grid, {}).write();
    for (const Room::OwnMark& own : std::span(room.own_marks).subspan(old_marks))
        if (Result<> added = add_key(text, {Section::Kind::room}, "mark",
                                     format_text("{} {}", own.mark, own.id));
            !added)
            return added;
    return {};
}

Result<> resize_room(TextFile& text, IRect area) {
    if (area.empty() || std::max(area.size.x, area.size.y) > Room::longest_side)
        return fail("a room cannot be {}x{}; expected from 1 to {} cells a side", area.size.x,
                    area.size.y, Room::longest_side);
    const Room room = room_in(text);
    if (area == IRect{{}, room.grid.size()}) return {};
    if (find_key(room.lines, "grid") == nullptr) text.insert(text.line_count() + 1, "grid");

    Grid<char> grid(area.size, marks::outside);
    const IRect kept = area.intersection({{}, room.grid.size()});
    for (int y = kept.position.y; y < kept.end().y; ++y)
        for (int x = kept.position.x; x < kept.end().x; ++x)
            grid[IVec2{x, y} - area.position] = room.grid[{x, y}];
    GridWriter(text, room, grid, area.position).write();
    return {};
}

}  // namespace loam::editor
