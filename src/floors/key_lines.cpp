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
        std::string_view rest = trim(line.substr(0, line.find('#')));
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
