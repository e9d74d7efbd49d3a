#include "command_syntax.hpp"

namespace loam::detail {
namespace {

constexpr std::string_view word_ends = " \t\r\n;";
constexpr std::string_view quotes = "\"'";

/// Moves what is in the quotes at the start of `rest` to `word`. False if they are never closed.
bool take_quoted(std::string_view& rest, std::string& word) {
    const char quote = rest.front();
    for (rest.remove_prefix(1); !rest.empty(); rest.remove_prefix(1)) {
        if (rest.front() == quote) {
            rest.remove_prefix(1);
            if (!rest.starts_with(quote)) return true;
        }
        word += rest.front();
    }
    return false;
}

}  // namespace

SplitLine split_commands(std::string_view line) {
    // It comes along in --exec "$(cat script)".
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

    SplitLine split;
    std::string_view rest = line.substr(line.starts_with(byte_order_mark) ? 3 : 0);
    while (!rest.empty()) {
        if (rest.find_first_of(word_ends) == 0) {
            if (rest.front() != ' ' && rest.front() != '\t') split.commands.emplace_back();
            rest.remove_prefix(1);
            continue;
        }
        const std::size_t start = line.size() - rest.size();
        std::string& word = split.commands.back().emplace_back();
        if (quotes.find(rest.front()) != std::string_view::npos)
            split.ends_in_quotes = !take_quoted(rest, word);
        const std::string_view bare = rest.substr(0, rest.find_first_of(word_ends));
        word += bare;
        rest.remove_prefix(bare.size());
        if (rest.empty()) split.last_word_start = start;
    }
    return split;
}

std::string quote_word(std::string_view word) {
    if (!word.empty() && word.find_first_of(word_ends) == std::string_view::npos &&
        word.find_first_of(quotes) != 0)
        return std::string(word);
    std::string quoted = "\"";
    for (const char letter : word) quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + '"';
}

}  // namespace loam::detail
