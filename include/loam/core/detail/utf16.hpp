#pragma once

// Text for the functions of Windows, which alone has these. A broken character becomes U+FFFD.

#include <string>
#include <string_view>

namespace loam::detail {

[[nodiscard]] std::wstring to_utf16(std::string_view text);
[[nodiscard]] std::string to_utf8(std::wstring_view text);

}  // namespace loam::detail
