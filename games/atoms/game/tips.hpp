#pragma once

#include "game/layout.hpp"

#include <string_view>

namespace atoms {

/// What a sign says.
struct Advice {
    /// A format, with the controls to dig as {0}, throw {1}, choose {2}, jump {3} and rewind {4}.
    std::string_view text;
    /// What to throw at the sign's weak point.
    std::optional<Item> item{};
};

[[nodiscard]] const Advice& advice_of(Tip tip);

}  // namespace atoms
