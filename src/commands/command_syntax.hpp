#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace loam::detail {

/// A line cut into commands, and those into words without their quotes.
struct SplitLine {
    /// Some may be empty. The last is the one that is being typed.
    std::vector<std::vector<std::string>> commands{1};
    /// Where the word begins in which the line ends, or `npos` if it ends in none.
    std::size_t last_word_start = std::string_view::npos;
    bool ends_in_quotes = false;
};

/// A quote opens only at the start of a word, and inside quotes a doubled one stands for itself. So
/// apostrophes and backslashes need no escape.
[[nodiscard]] SplitLine split_commands(std::string_view line);

/// What `split_commands` reads as that one word.
[[nodiscard]] std::string quote_word(std::string_view word);

}  // namespace loam::detail
