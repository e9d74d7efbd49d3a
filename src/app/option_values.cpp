#include "option_values.hpp"

#include <loam/core/limits.hpp>
#include <loam/core/numbers.hpp>
#include <loam/core/text.hpp>

#include <algorithm>
#include <cmath>
#include <type_traits>

namespace loam::detail {
namespace {

/// Its errors are the word after "expected".
struct Assigner {
    const Option& option;
    std::string_view text;

    Result<> operator()(bool* value) const {
        if (text != "true" && text != "false") return fail("no value");
        *value = text == "true";
        return {};
    }

    Result<> operator()(int* value) const { return within_range(value, "a whole number"); }
    Result<> operator()(float* value) const { return within_range(value, "a number"); }

    Result<> operator()(std::string* value) const {
        *value = text;
        return {};
    }

    template <class T>
    Result<> operator()(std::optional<T>* value) const {
        return (*this)(&value->emplace());
    }

    Result<> operator()(std::optional<std::uint64_t>* value) const {
        *value = parse_number<std::uint64_t>(text);
        if (!*value) return fail("a whole number, 0 or more");
        return {};
    }

    Result<> operator()(std::optional<IVec2>* value) const {
        const std::size_t cross = text.find_first_of("xX");
        const IVec2 size{parse_number<int>(text.substr(0, cross)).value_or(0),
                         parse_number<int>(text.substr(cross + 1)).value_or(0)};
        if (cross == std::string_view::npos || std::min(size.x, size.y) < 1 ||
            std::max(size.x, size.y) > limits::image_side)
            return fail("a size such as 1280x720, with sides from 1 to {}", limits::image_side);
        *value = size;
        return {};
    }

    template <class Number>
    Result<> within_range(Number* value, std::string_view kind) const {
        const auto number = parse_number<Number>(text);
        if (number && std::isfinite(*number) && *number >= option.least && *number <= option.most) {
            *value = *number;
            return {};
        }
        if (std::isfinite(option.least) && std::isfinite(option.most))
            return fail("{} from {} to {}", kind, option.least, option.most);
        if (std::isfinite(option.least)) return fail("{}, {} or more", kind, option.least);
        if (std::isfinite(option.most)) return fail("{}, {} or less", kind, option.most);
        return fail("{}", kind);
    }
};

template <class T>
std::optional<std::string> spell(const T& value) {
    if constexpr (std::is_same_v<T, IVec2>)
        return format_text("{}x{}", value.x, value.y);
    else if constexpr (requires { value.has_value(); })
        return value ? spell(*value) : std::nullopt;
    else
        return format_text("{}", value);
}

}  // namespace

Result<> assign(const Option& option, std::string_view text) {
    const auto& choices = option.choices;
    if (!choices.empty() && std::ranges::find(choices, text) == choices.end())
        return fail("{}: found '{}'{}", option.name, text,
                    suggest(text, std::vector<std::string_view>(choices.begin(), choices.end())));
    if (const Result<> done = std::visit(Assigner{option, text}, option.value); !done)
        return fail("{}: found '{}'; expected {}", option.name, text, done.error().message);
    return {};
}

std::optional<std::string> value_of(const Option& option) {
    return std::visit([](const auto* value) { return spell(*value); }, option.value);
}

std::optional<std::string> respell(const Option& option, std::string_view text) {
    return std::visit(
        [&]<class T>(const T* /*variable*/) {
            T value{};
            return Assigner{option, text}(&value) ? spell(value) : std::string(text);
        },
        option.value);
}

std::string placeholder_of(const Option& option) {
    std::string choices;
    for (const std::string& choice : option.choices)
        choices += (choices.empty() ? "" : "|") + choice;
    if (!choices.empty() || !option.name.starts_with('-')) return choices;
    if (std::holds_alternative<std::string*>(option.value) ||
        std::holds_alternative<std::optional<std::string>*>(option.value))
        return "TEXT";
    return std::holds_alternative<std::optional<IVec2>*>(option.value) ? "WxH" : "N";
}

}  // namespace loam::detail
