#include "key_edits.hpp"

#include "paths.hpp"

#include <loam/core/text.hpp>

#include <algorithm>

namespace loam::editor {
namespace {

constexpr std::string_view blanks = " \t\f\v";

/// A key's line in pieces, which together are all of it.
struct LineParts {
    explicit LineParts(std::string_view whole)
        : comment(whole.substr(std::min(whole.find('#'), whole.size()))) {
        // The parsers take a no-break space for a plain one.
        const std::string plain =
            replace_all(std::string(whole.substr(0, whole.find('#'))), "\u00a0", " ");
        std::string_view line = plain;
        const auto take = [&](std::size_t count) {
            const std::string_view part = line.substr(0, count);
            line.remove_prefix(part.size());
            return part;
        };

        indent = take(line.find_first_not_of(blanks));
        key = take(line.find_first_of(blanks));
        gap = take(line.find_first_not_of(blanks));
        value = take(line.find_last_not_of(blanks) + 1);
        padding = line;
    }

    std::string indent, key, gap, value, padding, comment;
};

/// The space after a word that takes another's place, so that what follows keeps its column. One
/// space or a tab shows no wish for a column.
std::string space_after(std::string_view word, std::string_view old_word, std::string_view space) {
    if (space.size() < 2 || space.find('\t') != std::string_view::npos)
        return space.empty() ? " " : std::string(space);
    const int width = static_cast<int>(count_code_points(old_word) + count_code_points(space)) -
                      static_cast<int>(count_code_points(word));
    std::string spaces(std::max(width, 1), ' ');
    return spaces;
}

Result<> check_still_there(const TextFile& text, const KeyLine& line) {
    if (line.line > text.line_count() || to_lower(LineParts(text.line(line.line)).key) != line.key)
        return fail("line {} no longer has the key '{}'", line.line, line.key);
    return {};
}

Result<> check_value(std::string_view value) {
    if (value.find('#') != std::string_view::npos)
        return fail("a value cannot hold '#', which starts a comment");
    if (std::ranges::any_of(value, [](unsigned char byte) { return byte < ' ' && byte != '\t'; }))
        return fail("a value must be one line of text");
    return {};
}

}  // namespace

std::vector<KeyLine> Section::lines_in(const TextFile& text) const {
    std::vector<KeyLine> lines = parse_key_lines(text.text(), kind == Kind::room ? "grid" : "");
    if (kind != Kind::entry) return lines;
    std::vector<KeyLine> own;
    std::size_t ids = 0;
    for (KeyLine& line : lines) {
        if (line.key == "id") ++ids;
        if (ids == entry + 1) own.push_back(std::move(line));
    }
    return own;
}

Result<> check_word(std::string_view what, std::string_view word) {
    if (word.empty() ||
        std::ranges::any_of(word, [](unsigned char byte) { return byte <= ' ' || byte == '#'; }))
        return fail("{} must be one word, with no '#' in it", what);
    return {};
}

Result<> set_value(TextFile& text, int line, std::string_view value) {
    value = trim(value);
    if (Result<> fits = check_value(value); !fits) return fits;

    const LineParts old(text.line(line));
    if (old.value == value) return {};

    std::string padding(old.padding);
    if (!old.comment.empty()) padding = space_after(value, old.value, old.padding);
    text.replace(line, format_text("{}{}{}{}{}{}", old.indent, old.key,
                                   old.gap.empty() ? " " : old.gap, value, padding, old.comment));
    return {};
}

Result<> add_key(TextFile& text, Section section, std::string_view key, std::string_view value) {
    value = trim(value);
    if (Result<> fits = check_word("a key", key).and_then([&] { return check_value(value); });
        !fits)
        return fits;
    std::vector<KeyLine> lines = section.lines_in(text);
    if (lines.empty() && section.kind == Section::Kind::entry)
        return fail("the entry is no longer in the catalog");

    int place = text.line_count() + 1;
    if (section.kind == Section::Kind::room && find_key(lines, "grid") != nullptr) {
        place = lines.back().line;
        lines.pop_back();
    }
    std::string indent;
    std::string gap = " ";
    for (const KeyLine& line : lines) {
        const LineParts parts(text.line(line.line));
        place = line.line + 1;
        if (std::exchange(indent, parts.indent) != parts.indent) gap = " ";
        if (!parts.value.empty() && parts.gap != " ") gap = space_after(key, parts.key, parts.gap);
    }
    text.insert(place, format_text("{}{}{}{}", indent, key, value.empty() ? "" : gap, value));
    return {};
}

Result<> set_key(TextFile& text, Section section, std::string_view key, std::string_view value) {
    const std::vector<KeyLine> lines = section.lines_in(text);
    const KeyLine* const line = find_key(lines, key);
    if (!trim(value).empty())
        return line != nullptr ? set_value(text, line->line, value)
                               : add_key(text, section, key, value);
    if (line != nullptr) text.erase(line->line);
    return {};
}

Result<> change_key_line(TextFile& text, const KeyLine& line, std::string_view value) {
    return check_still_there(text, line).and_then([&] {
        return set_value(text, line.line, value);
    });
}

Result<> remove_key_line(TextFile& text, const KeyLine& line) {
    return check_still_there(text, line).map([&] { text.erase(line.line); });
}

std::vector<std::string_view> numbers_in(std::string_view value) {
    constexpr std::string_view between = " \tx";
    std::vector<std::string_view> numbers;
    for (std::size_t start = value.find_first_not_of(between); start != std::string_view::npos;
         start = value.find_first_not_of(between, start + numbers.back().size()))
        numbers.push_back(value.substr(start, value.find_first_of(between, start) - start));
    return numbers;
}

std::string with_number(std::string_view value, std::size_t index, std::string_view number) {
    const std::vector<std::string_view> numbers = numbers_in(value);
    if (index >= numbers.size())
        return format_text("{}{}{}", value, value.empty() ? "" : " ", number);
    return std::string(value).replace(numbers[index].data() - value.data(), numbers[index].size(),
                                      number);
}

}  // namespace loam::editor
