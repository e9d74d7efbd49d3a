#pragma once

#include <string_view>

namespace loam::detail {

/// The bytes of DejaVuSans.ttf. cmake/Embed.cmake writes the definition.
extern const std::string_view built_in_font;

}  // namespace loam::detail
