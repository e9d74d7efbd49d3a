#pragma once

#include <loam/console/detail/scrollback.hpp>
#include <loam/gfx/text.hpp>
#include <loam/ui/skin.hpp>

namespace loam::detail {

/// Puts the console's skin and font among the assets. A game's own skin does not reach it.
[[nodiscard]] Handle<Skin> add_console_skin(Assets& assets);

[[nodiscard]] TextStyle console_text_style(const ConsoleLine& line = {});
/// Transparent, except behind a warning or an error.
[[nodiscard]] Color console_band_color(const ConsoleLine& line);

}  // namespace loam::detail
