#include <loam/core/numbers.hpp>

// The browser's standard library has no from_chars for these, and both platforms must round alike.
#include <boost/charconv/detail/fast_float/fast_float.hpp>

namespace loam {
namespace {

template <class Real>
std::optional<Real> parse_real(std::string_view text) {
    Real number{};
    const char* const end = std::to_address(text.end());
    const auto read =
        boost::charconv::detail::fast_float::from_chars(std::to_address(text.begin()), end, number);
    return read.ptr == end && read.ec == std::errc{} ? std::optional(number) : std::nullopt;
}

}  // namespace

template <>
std::optional<float> parse_number(std::string_view text) {
    return parse_real<float>(text);
}

template <>
std::optional<double> parse_number(std::string_view text) {
    return parse_real<double>(text);
}

}  // namespace loam
