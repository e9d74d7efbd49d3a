#include <loam/core/format.hpp>
#include <loam/core/text.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <numeric>

namespace loam {
namespace {

// Insertions, deletions, substitutions and swaps of two neighbours each count as one edit.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    std::vector<std::size_t> above = row;
    std::vector<std::size_t> two_above = row;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        two_above.swap(above);
        above.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t substitution = a[i - 1] == b[j - 1] ? 0 : 1;
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + substitution});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], two_above[j - 2] + 1);
        }
    }
    return row.back();
}

}  // namespace

char32_t pop_code_point(std::string_view& text) {
    static constexpr std::array<char32_t, 5> least_for_length{0, 0, 0x80, 0x800, 0x10000};

    const std::string_view start = text;
    const auto lead = static_cast<std::uint8_t>(text.front());
    text.remove_prefix(1);
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length == 0) return lead;
    if (length == 1 || length > 4 || length > start.size()) return replacement_character;

    char32_t code_point = lead & (0x7fU >> length);
    for (const char next : start.substr(1, length - 1)) {
        if ((next & 0xc0) != 0x80) return replacement_character;
        code_point = code_point << 6 | (next & 0x3f);
    }
    const bool surrogate = code_point >= 0xd800 && code_point <= 0xdfff;
    if (surrogate || code_point < least_for_length.at(length) || code_point > 0x10ffff)
        return replacement_character;
    text = start.substr(length);
    return code_point;
}

void append_code_point(std::string& text, char32_t code_point) {
    if (code_point < 0x80) {
        text += static_cast<char>(code_point);
        return;
    }
    const int tail = code_point < 0x800 ? 1 : code_point < 0x10000 ? 2 : 3;
    text += static_cast<char>(0xff80U >> tail | code_point >> (6 * tail));
    for (int i = tail - 1; i >= 0; --i)
        text += static_cast<char>(0x80 | (code_point >> (6 * i) & 0x3f));
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view space = " \t\r\n\f\v";
    const std::size_t first = text.find_first_not_of(space);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(space) - first + 1);
}

std::string to_lower(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower)
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    return lower;
}

std::vector<std::string_view> split_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find('\n')));
        text.remove_prefix(std::min(lines.back().size() + 1, text.size()));
    }
    return lines;
}

std::string_view closest(std::string_view word, std::span<const std::string_view> known) {
    constexpr std::size_t longest_typo = 256;
    const std::string typo = to_lower(word.substr(0, longest_typo));
    std::string_view best;
    std::size_t edits_to_beat = std::max<std::size_t>(1, typo.size() / 3) + 1;
    for (const std::string_view candidate : known) {
        const std::size_t edits = edit_distance(typo, to_lower(candidate));
        if (edits >= edits_to_beat) continue;
        best = candidate;
        edits_to_beat = edits;
    }
    return best;
}

std::string suggest(std::string_view word, std::span<const std::string_view> known) {
    constexpr std::size_t longest_list = 12;
    if (const std::string_view meant = closest(word, known); !meant.empty())
        return format_text("; did you mean '{}'?", meant);
    if (known.size() > longest_list) return {};

    std::string list;
    for (const std::string_view candidate : known)
        list.append(list.empty() ? "; expected one of: " : ", ").append(candidate);
    return list;
}

}  // namespace loam
