#include "key_reader.hpp"

#include <loam/core/numbers.hpp>
#include <loam/core/text.hpp>

#include <algorithm>
#include <map>

namespace loam {

std::string Finding::text() const {
    return line > 0 ? format_text("{}:{}: {}", file, line, message)
                    : format_text("{}: {}", file, message);
}

namespace detail {
namespace {

/// Sizes may be written as "48x48".
std::vector<std::string_view> number_words(const KeyLine& line) {
    std::vector<std::string_view> words = line.words();
    if (words.empty()) return words;
    const std::string_view first = words[0];
    const std::size_t cross = first.find_first_not_of("0123456789");
    if (cross > 0 && cross < first.size() - 1 && first[cross] == 'x') {
        words[0] = first.substr(cross + 1);
        words.insert(words.begin(), first.substr(0, cross));
    }
    return words;
}

std::optional<double> number_for(const NumberSlot& slot, std::string_view word) {
    std::optional<double> number = parse_number<double>(word);
    if (std::holds_alternative<int*>(slot.value)) number = parse_number<int>(word);
    return number && *number >= slot.least && *number <= slot.most ? number : std::nullopt;
}

std::string list_meanings(std::span<const NumberSlot> slots, std::size_t optional) {
    std::string list;
    for (std::size_t index = 0; index < slots.size(); ++index)
        list += format_text("{}{}{}", index > 0 ? ", " : "",
                            index == slots.size() - optional ? "and optionally " : "",
                            slots[index].meaning);
    return list;
}

}  // namespace

KeyReader::KeyReader(std::span<const KeyLine> lines, std::string_view file, Findings& findings,
                     std::string_view repeatable)
    : lines_(lines), file_(file), findings_(findings) {
    std::map<std::string_view, int> first_lines;
    for (const KeyLine& line : lines) {
        const auto [first, is_new] = first_lines.try_emplace(line.key, line.line);
        if (!is_new && line.key != repeatable)
            refuse(line.line, "the key '{}' is repeated; line {} has it already", line.key,
                   first->second);
    }
}

const KeyLine* KeyReader::claim(std::string_view key) {
    if (!is_known(key)) known_.push_back(key);
    return find_key(lines_, key);
}

bool KeyReader::is_known(std::string_view key) const {
    return std::ranges::find(known_, key) != known_.end();
}

void KeyReader::refuse_unknown_keys() {
    for (const KeyLine& line : lines_)
        if (!is_known(line.key))
            refuse(line.line, "unknown key '{}'{}", line.key, suggest(line.key, known_));
}

bool KeyReader::text(std::string_view key, std::string& value) {
    const KeyLine* const line = claim(key);
    if (line == nullptr) return false;
    if (line->value.empty()) return refuse(line->line, "'{}' has no value", key);
    value = line->value;
    return true;
}

bool KeyReader::numbers(std::string_view key, std::span<const NumberSlot> slots,
                        std::size_t optional) {
    const KeyLine* const line = claim(key);
    if (line == nullptr) return false;
    const std::vector<std::string_view> words = number_words(*line);
    if (words.size() > slots.size() || words.size() + optional < slots.size())
        return refuse(line->line, "'{}' has {} value{}; expected {}", key, words.size(),
                      words.size() == 1 ? "" : "s", list_meanings(slots, optional));

    for (std::size_t index = 0; index < words.size(); ++index) {
        const NumberSlot& slot = slots[index];
        if (!number_for(slot, words[index]))
            return refuse(line->line, "'{}' has '{}' for {}; expected a {}number from {} to {}",
                          key, words[index], slot.meaning,
                          std::holds_alternative<int*>(slot.value) ? "whole " : "", slot.least,
                          slot.most);
    }
    for (std::size_t index = 0; index < words.size(); ++index) {
        const double number = *number_for(slots[index], words[index]);
        std::visit([&]<class Number>(Number* value) { *value = static_cast<Number>(number); },
                   slots[index].value);
    }
    return true;
}

bool KeyReader::depths(Depths& value) {
    Depths read;
    if (!numbers("depths",
                 {{"the first floor", &read.first, 1, Depths::deepest},
                  {"the last floor", &read.last, 1, Depths::deepest}},
                 1))
        return false;
    if (read.last < read.first)
        return refuse(line_of(lines_, "depths"), "'depths' ends at {}, before its start at {}",
                      read.last, read.first);
    value = read;
    return true;
}

std::optional<std::size_t> KeyReader::choice(std::string_view key,
                                             std::initializer_list<std::string_view> words) {
    std::string word;
    if (!text(key, word)) return std::nullopt;
    const auto* const found = std::ranges::find(words, to_lower(word));
    if (found != words.end()) return found - words.begin();
    refuse(line_of(lines_, key), "'{}' cannot be '{}'{}", key, word, suggest(word, words));
    return std::nullopt;
}

int line_of(std::span<const KeyLine> lines, std::string_view key) {
    if (const KeyLine* const line = find_key(lines, key)) return line->line;
    return lines.empty() ? 1 : lines.front().line;
}

void sort_by_line(Findings& findings, std::size_t first) {
    std::ranges::stable_sort(std::span(findings).subspan(first), {}, &Finding::line);
}

}  // namespace detail
}  // namespace loam
