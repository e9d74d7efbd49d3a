#include "moving_ai.hpp"

#include <loam/core/file.hpp>
#include <loam/core/numbers.hpp>
#include <loam/core/text.hpp>

#include <algorithm>
#include <array>

namespace loam::tool {
namespace {

/// One that is not blank, without the white space at its ends.
struct Line {
    std::string_view text;
    std::string_view file;
    std::size_t number;

    [[nodiscard]] std::vector<std::string_view> words() const {
        std::vector<std::string_view> found;
        for (std::string_view rest = text; !rest.empty();) {
            found.push_back(rest.substr(0, rest.find_first_of(" \t")));
            rest = trim(rest.substr(found.back().size()));
        }
        return found;
    }

    [[nodiscard]] tl::unexpected<Error> wrong(std::string_view found,
                                              std::string_view expected) const {
        constexpr std::size_t shown = 40;
        return fail("{}:{}: found '{}{}', expected {}", file, number, found.substr(0, shown),
                    found.size() > shown ? "..." : "", expected);
    }

    [[nodiscard]] Result<int> integer(std::string_view word, std::string_view name, int low,
                                      int high) const {
        const std::optional<int> value = parse_number<int>(word);
        if (value && *value >= low && *value <= high) return *value;
        return wrong(word, low == high ? format_text("{}, {}", name, low)
                                       : format_text("{} from {} to {}", name, low, high));
    }
};

std::vector<Line> lines_of(std::string_view text, std::string_view file) {
    std::vector<Line> lines;
    std::size_t number = 0;
    for (const std::string_view line : split_lines(text)) {
        ++number;
        if (!trim(line).empty()) lines.push_back({trim(line), file, number});
    }
    return lines;
}

/// Takes the header off `lines`, and gives the size that it states.
Result<IVec2> read_header(std::span<const Line>& lines, std::string_view file) {
    constexpr int most = limits::grid_cells;
    IVec2 size{};
    for (; !lines.empty(); lines = lines.subspan(1)) {
        const Line& line = lines.front();
        const std::vector<std::string_view> words = line.words();
        const std::string key = to_lower(words[0]);
        if (key == "map" && words.size() == 1) break;
        if (words.size() != 2 || (key != "type" && key != "width" && key != "height"))
            return line.wrong(line.text, "'type octile', 'height N', 'width N' or 'map'");
        if (key == "type") {
            if (to_lower(words[1]) != "octile") return line.wrong(words[1], "the type 'octile'");
            continue;
        }
        const Result<int> side = line.integer(words[1], "a " + key, 1, most);
        if (!side) return fail(side.error());
        (key == "width" ? size.x : size.y) = *side;
    }
    if (lines.empty()) return fail("{}: found no line 'map', expected a Moving AI map", file);
    if (size.x == 0 || size.y == 0)
        return lines.front().wrong(lines.front().text, "'height N' and 'width N' before it");
    if (std::int64_t{size.x} * size.y > most)
        return fail("{}: found a {}x{} map, expected at most {} cells", file, size.x, size.y, most);
    lines = lines.subspan(1);
    return size;
}

Result<Scenario> read_scenario(const Line& line, IVec2 size) {
    // The map's name may hold spaces, so the numbers are counted from the end.
    const std::vector<std::string_view> words = line.words();
    if (words.size() < 9)
        return line.wrong(line.text, "9 columns: bucket, map, width, height, start x, start y, "
                                     "goal x, goal y and length");
    const std::span columns = std::span(words).last(7);

    constexpr std::array<std::string_view, 6> names{
        "the map's width", "the map's height", "a start x", "a start y", "a goal x", "a goal y"};
    std::array<int, names.size()> values{};
    for (int column = 0; column < std::ssize(names); ++column) {
        const int side = size[column % 2];
        const Result<int> value = column < 2
                                      ? line.integer(columns[column], names[column], side, side)
                                      : line.integer(columns[column], names[column], 0, side - 1);
        if (!value) return fail(value.error());
        values[column] = *value;
    }
    return Scenario{{values[2], values[3]}, {values[4], values[5]}};
}

}  // namespace

Result<PathGrid> read_moving_ai_map(const std::string& path) {
    const Result<std::string> text = read_text(path);
    if (!text) return fail(text.error());
    const std::vector<Line> lines = lines_of(*text, path);
    std::span<const Line> rows = lines;
    const Result<IVec2> size = read_header(rows, path);
    if (!size) return fail(size.error());

    for (const Line& row : rows) {
        if (const std::size_t odd = row.text.find_first_not_of(".GS@OTW"); odd != row.text.npos) {
            std::string_view rest = row.text.substr(odd);
            pop_code_point(rest);
            return row.wrong(row.text.substr(odd, row.text.size() - odd - rest.size()),
                             format_text("one of . G S @ O T W in column {}", odd + 1));
        }
        if (std::ssize(row.text) != size->x)
            return fail("{}:{}: found a row of {} cells, expected {}", path, row.number,
                        row.text.size(), size->x);
    }
    if (std::ssize(rows) != size->y)
        return fail("{}:{}: the map ends after {} rows, expected {}", path, lines.back().number,
                    rows.size(), size->y);

    return PathGrid(*size, [&](IVec2 cell) {
        const char letter = rows[cell.y].text[cell.x];
        return letter == '.' || letter == 'G' || letter == 'S';
    });
}

Result<std::vector<Scenario>> read_scenarios(const std::string& path, IVec2 map_size) {
    const Result<std::string> text = read_text(path);
    if (!text) return fail(text.error());
    const std::vector<Line> lines = lines_of(*text, path);
    if (lines.empty()) return fail("{}: found an empty file, expected 'version 1'", path);

    const Line& first = lines.front();
    const std::vector<std::string_view> words = first.words();
    if (words.size() != 2 || to_lower(words[0]) != "version" ||
        parse_number<double>(words[1]) != 1.0)
        return first.wrong(first.text, "'version 1'");

    std::vector<Scenario> scenarios;
    for (const Line& line : std::span(lines).subspan(1)) {
        const Result<Scenario> scenario = read_scenario(line, map_size);
        if (!scenario) return fail(scenario.error());
        scenarios.push_back(*scenario);
    }
    return scenarios;
}

}  // namespace loam::tool
