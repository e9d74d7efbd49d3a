#include <loam/core/text.hpp>
#include <loam/floors/key_lines.hpp>

#include <algorithm>

namespace loam {
namespace {

/// Removes the first word from a trimmed text, and trims what is left.
std::string_view pop_word(std::string_view& text) {
    const std::string_view word = text.substr(0, text.find_first_of(" \t"));
    text = trim(text.substr(word.size()));
    return word;
}

/// Text that was copied from a web page has no-break spaces.
std::string with_plain_spaces(std::string_view text) {
    constexpr std::string_view no_break = "\u00a0";
    std::string plain(text);
    for (std::size_t at = 0; (at = plain.find(no_break, at)) != std::string::npos;)
        plain.replace(at, no_break.size(), " ");
    return plain;
}

}  // namespace

std::vector<std::string_view> KeyLine::words() const {
    std::vector<std::string_view> found;
    for (std::string_view rest = value; !rest.empty();) found.push_back(pop_word(rest));
    return found;
}

std::vector<KeyLine> parse_key_lines(std::string_view text, std::string_view last_key) {
    std::vector<KeyLine> lines;
    int number = 0;
    for (const std::string_view line : split_lines(text)) {
        ++number;
        const std::string content = with_plain_spaces(line.substr(0, line.find('#')));
        std::string_view rest = trim(content);
        if (rest.empty()) continue;
        const std::string key = to_lower(pop_word(rest));
        lines.push_back({number, key, std::string(rest)});
        if (key == last_key) break;
    }
    return lines;
}

const KeyLine* find_key(std::span<const KeyLine> lines, std::string_view key) {
    const auto found = std::ranges::find(lines, key, &KeyLine::key);
    return found != lines.end() ? &*found : nullptr;
}

}  // namespace loam
