// Compilers spell the same type differently. This brings their spellings to one form.

#include <loam/core/type_info.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace loam {
namespace {

bool is_word(char letter) {
    return letter == '_' || letter < 0 || (letter >= '0' && letter <= '9') ||
           ((letter | 0x20) >= 'a' && (letter | 0x20) <= 'z');
}

void replace_words(std::string& text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at)) {
        const std::size_t end = at + from.size();
        const bool joined = (at > 0 && is_word(text[at - 1]) && is_word(from.front())) ||
                            (end < text.size() && is_word(text[end]) && is_word(from.back()));
        if (!joined) text.replace(at, from.size(), to);
        at += joined ? from.size() : to.size();
    }
}

// GCC writes a local type as `space::function(int)::Type`, and Clang as `Type`.
void drop_function_scopes(std::string& name) {
    for (std::size_t end = name.rfind(")::"); end != std::string::npos; end = name.rfind(")::")) {
        std::size_t start = end + 1;
        for (int depth = 0; start > 0; --start) {
            const char letter = name[start - 1];
            if (letter == ')' || letter == '>') ++depth;
            if (letter == '(' || letter == '<') --depth;
            if (depth < 0 || (depth == 0 && letter == ',')) break;
        }
        name.erase(start, end + 3 - start);
    }
}

void drop_needless_spaces(std::string& name) {
    std::string kept;
    for (std::size_t i = 0; i < name.size(); ++i) {
        const bool between_words =
            i > 0 && i + 1 < name.size() && is_word(name[i - 1]) && is_word(name[i + 1]);
        if (name[i] != ' ' || between_words) kept += name[i];
    }
    name = std::move(kept);
}

}  // namespace

std::string detail::name_in_signature(std::string_view signature) {
    using Spelling = std::pair<std::string_view, std::string_view>;
    // `long` joins `long long` because std::int64_t is the one or the other, depending on the
    // system.
    static constexpr std::array<Spelling, 17> spellings{{
        {"{anonymous}::", ""},
        {"<unnamed>::", ""},
        {"(anonymous namespace)::", ""},
        {"__cxx11::", ""},
        {"__1::", ""},
        {"__2::", ""},
        {") const::", ")::"},
        {")>::", ">)::"},  // A lambda's scope, so that it ends like a function's.
        {"long long", "long"},
        {"long unsigned int", "unsigned long"},
        {"short unsigned int", "unsigned short"},
        {"long int", "long"},
        {"short int", "short"},
        {"std::basic_string<char>", "std::string"},
        {"glm::vec<2, float>", "Vec2"},
        {"glm::vec<2, int>", "IVec2"},
        {"&", ""},
    }};

    constexpr std::string_view lead = "Subject = ";
    const std::size_t start = signature.find(lead) + lead.size();
    std::string name(signature.substr(start, signature.rfind(']') - start));
    for (const auto& [from, to] : spellings) replace_words(name, from, to);
    drop_function_scopes(name);
    drop_needless_spaces(name);
    return name;
}

std::string TypeKey::name() const {
    return detail::name_in_signature(signature());
}

std::string_view TypeInfo::short_name() const {
    if (key == nullptr) return name;
    const std::size_t colons = name.rfind("::", name.find('<'));
    return std::string_view(name).substr(colons == std::string::npos ? 0 : colons + 2);
}

}  // namespace loam
