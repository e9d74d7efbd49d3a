#pragma once

#include <charconv>
#include <memory>
#include <optional>
#include <string_view>

namespace loam {

/// The decimal number that is all of `text`, in every locale. Nothing if it does not fit the type.
template <class Number>
[[nodiscard]] std::optional<Number> parse_number(std::string_view text) {
    Number number{};
    const char* const end = std::to_address(text.end());
    const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, number);
    return stop == end && error == std::errc{} ? std::optional(number) : std::nullopt;
}

template <>
[[nodiscard]] std::optional<float> parse_number(std::string_view text);
template <>
[[nodiscard]] std::optional<double> parse_number(std::string_view text);

}  // namespace loam
