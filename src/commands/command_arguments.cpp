#include "command_arguments.hpp"

#include <loam/core/numbers.hpp>
#include <loam/core/text.hpp>

#include <algorithm>
#include <cmath>

namespace loam::detail {
namespace {

bool read_bool(std::string_view word, void* value) {
    // A no, a yes, and so on.
    constexpr std::array<std::string_view, 8> spellings{"off", "on",  "false", "true",
                                                        "no",  "yes", "0",     "1"};
    const auto place =
        static_cast<std::size_t>(std::ranges::find(spellings, to_lower(word)) - spellings.begin());
    *static_cast<bool*>(value) = place % 2 == 1;
    return place < spellings.size();
}

bool read_integer(std::string_view word, const TypeInfo& type, void* value) {
    if (const auto number = parse_number<std::int64_t>(word))
        return type.set_integer(value, *number);
    const auto large = parse_number<std::uint64_t>(word);
    return large && type.set_integer(value, static_cast<std::int64_t>(*large), false);
}

template <class Real>
bool read_real(std::string_view word, void* value) {
    const std::optional<Real> number = parse_number<Real>(word);
    *static_cast<Real*>(value) = number.value_or(0);
    return number && std::isfinite(*number);
}

bool read_enum(std::string_view word, const TypeInfo& type, void* value) {
    const auto named = std::ranges::find(type.enumerators, to_lower(word),
                                         [](const auto& each) { return to_lower(each.name); });
    return named != type.enumerators.end() && type.set_integer(value, named->value, type.is_signed);
}

bool read_word(std::string_view word, const TypeInfo& type, void* value) {
    if (type.text.read != nullptr) return type.text.read(word, value);
    const std::string_view number =
        word.substr(word.starts_with('+') && !word.starts_with("+-") ? 1 : 0);
    switch (type.kind) {
    case TypeKind::boolean: return read_bool(word, value);
    case TypeKind::integer: return read_integer(number, type, value);
    case TypeKind::real:
        return type.size == sizeof(float) ? read_real<float>(number, value)
                                          : read_real<double>(number, value);
    case TypeKind::enumeration: return read_enum(word, type, value);
    default: *static_cast<std::string*>(value) = word; return true;
    }
}

/// The end of the message about a word that is no value of the type.
std::string advice_on(std::string_view word, const TypeInfo& type) {
    if (type.text.read != nullptr) return format_text("; expected {}", type.text.expected);
    if (type.kind == TypeKind::real) return "; expected a number such as 0.5";
    if (type.kind != TypeKind::integer) {
        const std::vector<std::string> choices = choices_of(type);
        return suggest(word, std::vector<std::string_view>(choices.begin(), choices.end()));
    }
    if (word.find_first_not_of("+-0123456789") != std::string_view::npos)
        return "; expected a whole number";
    const std::uint64_t most = ~std::uint64_t{0} >> (64 - 8 * type.size + (type.is_signed ? 1 : 0));
    return format_text("; expected a whole number from {} to {}",
                       type.is_signed ? -static_cast<std::int64_t>(most) - 1 : 0, most);
}

std::string_view noun_for(const TypeInfo& type) {
    if (type.kind == TypeKind::integer || type.kind == TypeKind::real) return "number";
    return type.kind == TypeKind::string ? "text" : type.short_name();
}

}  // namespace

bool may_be_left_out(const TypeInfo& parameter) {
    return parameter.kind == TypeKind::optional || parameter.kind == TypeKind::list;
}

const TypeInfo& word_type(const TypeInfo& parameter) {
    return *(may_be_left_out(parameter) ? parameter.element : &parameter);
}

bool can_be_typed(const TypeInfo& parameter) {
    const TypeInfo& type = word_type(parameter);
    return type.kind <= TypeKind::string || type.text.read != nullptr;
}

std::vector<std::string> choices_of(const TypeInfo& parameter) {
    const TypeInfo& type = word_type(parameter);
    if (type.kind == TypeKind::boolean) return {"on", "off"};
    std::vector<std::string> choices;
    choices.reserve(type.enumerators.size());
    for (const TypeInfo::Enumerator& each : type.enumerators) choices.push_back(each.name);
    return choices;
}

std::string usage_of(const TypeInfo& parameter, std::string_view name) {
    constexpr std::size_t longest_choices = 32;
    std::string shown;
    for (const std::string& choice : choices_of(parameter))
        shown.append(shown.empty() ? "" : "|").append(choice);
    if (shown.empty() || shown.size() > longest_choices)
        shown = name.empty() ? noun_for(word_type(parameter)) : name;

    if (parameter.kind == TypeKind::optional) return format_text("[{}]", shown);
    if (parameter.kind == TypeKind::list) return format_text("[{}...]", shown);
    return format_text("<{}>", shown);
}

Result<Any> read_argument(const TypeInfo& parameter, std::span<const std::string>& words) {
    const TypeInfo& type = word_type(parameter);
    bool good = true;
    const auto take_word = [&](void* value) {
        good = read_word(words.front(), type, value);
        if (good) words = words.subspan(1);
        return good;
    };

    Any argument(parameter);
    if (may_be_left_out(parameter)) {
        const std::size_t most = parameter.kind == TypeKind::list ? words.size() : 1;
        parameter.contents.rebuild(argument.value(), std::min(words.size(), most), take_word);
    } else if (words.empty()) {
        return fail("is missing");
    } else {
        take_word(argument.value());
    }
    if (!good) return fail("cannot be '{}'{}", words.front(), advice_on(words.front(), type));
    return argument;
}

}  // namespace loam::detail
