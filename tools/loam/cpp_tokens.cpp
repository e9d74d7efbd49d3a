#include "cpp_tokens.hpp"

#include <algorithm>
#include <cctype>
#include <string>

namespace loam::tool {
namespace {

bool is_word_character(char character) {
    return character == '_' || std::isalnum(static_cast<unsigned char>(character)) != 0;
}

std::size_t length_through(std::string_view rest, std::string_view ending, std::size_t from) {
    const std::size_t at = rest.find(ending, from);
    return at == std::string_view::npos ? rest.size() : at + ending.size();
}

std::size_t length_of_quoted(std::string_view rest) {
    std::size_t at = 1;
    while (at < rest.size() && rest[at] != rest[0] && rest[at] != '\n')
        at += rest[at] == '\\' ? 2 : 1;
    return std::min(at + 1, rest.size());
}

std::size_t length_of_word(std::string_view rest) {
    const bool is_number = std::isdigit(static_cast<unsigned char>(rest[0])) != 0;
    std::size_t at = 1;
    while (at < rest.size() && (is_word_character(rest[at]) || (is_number && rest[at] == '\'')))
        ++at;
    if (!rest.substr(at - 1).starts_with("R\"")) return at;
    const std::size_t open = rest.find('(', at);
    return length_through(rest, ')' + std::string(rest.substr(at + 1, open - at - 1)) + '"', open);
}

std::size_t length_of_token(std::string_view rest) {
    if (rest.starts_with("//")) return length_through(rest, "\n", 2);
    if (rest.starts_with("/*")) return length_through(rest, "*/", 2);
    if (rest.starts_with("::") || rest.starts_with("->")) return 2;
    if (rest[0] == '"' || rest[0] == '\'') return length_of_quoted(rest);
    return is_word_character(rest[0]) ? length_of_word(rest) : 1;
}

}  // namespace

std::vector<Token> tokens_of(std::string_view source) {
    std::vector<Token> tokens;
    for (int line = 1; !source.empty();) {
        const std::string_view text = source.substr(0, length_of_token(source));
        if (std::isspace(static_cast<unsigned char>(text[0])) == 0) tokens.push_back({text, line});
        line += static_cast<int>(std::ranges::count(text, '\n'));
        source.remove_prefix(text.size());
    }
    return tokens;
}

}  // namespace loam::tool
