#pragma once

// Any text as a piece of C++.

#include <string>
#include <string_view>

namespace loam::tool {

/// As close to `name` as the language allows: "1up" is `_1up`, "big tree" `big_tree`, "new" `new_`.
[[nodiscard]] std::string identifier(std::string_view name);

/// In quotes and in ASCII, so that it has the same bytes under every compiler.
[[nodiscard]] std::string string_literal(std::string_view text);

}  // namespace loam::tool
