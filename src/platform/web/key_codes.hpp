#pragma once

// Keys by their `KeyboardEvent.code`, which names a place on the keyboard just as Key does.

#include <loam/platform/controls.hpp>

#include <optional>
#include <string_view>

namespace loam::web {

[[nodiscard]] const char* code_of(Key key);
[[nodiscard]] std::optional<Key> key_of(std::string_view code);

}  // namespace loam::web
