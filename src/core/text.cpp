#include <loam/core/format.hpp>
#include <loam/core/text.hpp>

#include <boost/nowide/utf/utf.hpp>

#include <algorithm>
#include <iterator>
#include <numeric>

namespace loam {
namespace {

using Utf8 = boost::nowide::utf::utf_traits<char>;
using boost::nowide::utf::is_valid_codepoint;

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
    const char* next = text.data();
    const char32_t code_point = Utf8::decode(next, text.data() + text.size());
    const bool valid = is_valid_codepoint(code_point);
    text.remove_prefix(valid ? static_cast<std::size_t>(next - text.data()) : 1);
    return valid ? code_point : replacement_character;
}

void append_code_point(std::string& text, char32_t code_point) {
    Utf8::encode(code_point, std::back_inserter(text));
}

std::size_t count_code_points(std::string_view text) {
    std::size_t count = 0;
    for (; !text.empty(); ++count) pop_code_point(text);
    return count;
}

bool continues_code_point(char byte) {
    return Utf8::is_trail(byte);
}

bool is_utf8(std::string_view text) {
    const char* const end = text.data() + text.size();
    for (const char* next = text.data(); next != end;)
        if (!is_valid_codepoint(Utf8::decode(next, end))) return false;
    return true;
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
