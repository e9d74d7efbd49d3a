// The compiled part of fmt, which no package has for WebAssembly. With it here, other files need
// not pay for FMT_HEADER_ONLY.

#include <fmt/format-inl.h>

FMT_BEGIN_NAMESPACE

template std::locale locale_ref::get<std::locale>() const;

namespace detail {

template dragonbox::decimal_fp<float> dragonbox::to_decimal(float) noexcept;
template dragonbox::decimal_fp<double> dragonbox::to_decimal(double) noexcept;
template thousands_sep_result<char> thousands_sep_impl(locale_ref);
template char decimal_point_impl(locale_ref);

}  // namespace detail

FMT_END_NAMESPACE
