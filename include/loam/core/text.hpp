#pragma once

// Small tools for parsers and their messages. Text is UTF-8, and nothing here depends on the
// locale.

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace loam {

inline constexpr char32_t replacement_character = 0xfffd;

/// Removes the first character from `text`, which must not be empty, and returns it. A byte that
/// starts no valid sequence is removed alone and gives the replacement character.
char32_t pop_code_point(std::string_view& text);
/// Appends its one to four bytes.
void append_code_point(std::string& text, char32_t code_point);
/// How often pop_code_point can be called on it.
[[nodiscard]] std::size_t count_code_points(std::string_view text);
/// Whether the byte is a later one of a character, so that text must not be cut before it.
[[nodiscard]] bool continues_code_point(char byte);
/// Whether all its bytes belong to valid sequences.
[[nodiscard]] bool is_utf8(std::string_view text);

/// Without the white space at either end.
[[nodiscard]] std::string_view trim(std::string_view text);
/// Changes A to Z only.
[[nodiscard]] std::string to_lower(std::string_view text);
/// The lines without their "\n". A final newline starts no further line.
[[nodiscard]] std::vector<std::string_view> split_lines(std::string_view text);

/// The one of `known` that `word` may be a typo of; empty if there is none.
[[nodiscard]] std::string_view closest(std::string_view word,
                                       std::span<const std::string_view> known);

/// The end of an error message about a word that is not among `known`: "; did you mean 'speed'?"
/// if one is close, else "; expected one of: a, b, c", and nothing if there are none or too many.
[[nodiscard]] std::string suggest(std::string_view word, std::span<const std::string_view> known);

}  // namespace loam
