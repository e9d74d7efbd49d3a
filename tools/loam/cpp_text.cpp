#include "cpp_text.hpp"

#include <loam/core/format.hpp>
#include <loam/core/text.hpp>

#include <algorithm>
#include <array>

namespace loam::tool {
namespace {

// Keywords, then those macros of compilers and system headers that could pass for a file's name.
constexpr std::string_view taken_words =
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t"
    " char32_t class co_await co_return co_yield compl concept const const_cast consteval constexpr"
    " constinit continue contract_assert decltype default delete do double dynamic_cast else enum"
    " explicit export extern false float for friend goto if import inline int long module mutable"
    " namespace new noexcept not not_eq nullptr operator or or_eq private protected public register"
    " reinterpret_cast requires return short signed sizeof static static_assert static_cast struct"
    " switch template this thread_local throw true try typedef typeid typename typeof union"
    " unsigned using virtual void volatile wchar_t while xor xor_eq"
    " errno far i386 interface linux near small stderr stdin stdout unix"
    " BUFSIZ DEBUG DELETE DOMAIN EOF ERROR FALSE INFINITY NAN NDEBUG NULL TRUE WIN32 ";

// Letters that every compiler takes in a name, however they are combined.
constexpr std::array<std::pair<char32_t, char32_t>, 18> letters{{
    {'0', '9'},
    {'A', 'Z'},
    {'a', 'z'},
    {0xc0, 0xd6},  // Latin, around the signs for times and divide
    {0xd8, 0xf6},
    {0xf8, 0x24f},
    {0x386, 0x386},  // Greek
    {0x388, 0x38a},
    {0x38c, 0x38c},
    {0x38e, 0x3a1},
    {0x3a3, 0x3ce},
    {0x400, 0x481},    // Cyrillic
    {0x1ea0, 0x1ef9},  // Vietnamese
    {0x3041, 0x3096},  // Hiragana
    {0x30a1, 0x30fa},  // Katakana
    {0x30fc, 0x30fc},
    {0x4e00, 0x9fa5},  // Han
    {0xac00, 0xd7a3},  // Hangul
}};

bool is_letter(char32_t character) {
    return std::ranges::any_of(letters, [&](const auto& range) {
        return character >= range.first && character <= range.second;
    });
}

}  // namespace

std::string identifier(std::string_view name) {
    std::string word;
    while (!name.empty()) {
        const char32_t character = pop_code_point(name);
        if (is_letter(character))
            append_code_point(word, character);
        else if (character > 0x7f)
            word += format_text("u{:04x}", static_cast<unsigned>(character));
        else if (!word.ends_with('_'))  // Two in a row are the compiler's.
            word += '_';
    }
    if (word.empty() || (word[0] >= '0' && word[0] <= '9')) word.insert(0, "_");
    const bool is_reserved = word[0] == '_' && word[1] >= 'A' && word[1] <= 'Z';
    if (is_reserved || taken_words.find(' ' + word + ' ') != std::string_view::npos) word += '_';
    return word;
}

std::string string_literal(std::string_view text) {
    std::string literal = "\"";
    for (const unsigned char byte : text) {
        if (byte < ' ' || byte > '~') {
            literal += format_text("\\{:03o}", byte);
            continue;
        }
        if (byte == '"' || byte == '\\' || byte == '?') literal += '\\';
        literal += static_cast<char>(byte);
    }
    return literal + '"';
}

}  // namespace loam::tool
