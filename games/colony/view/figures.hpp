#pragma once

#include "game/state.hpp"

namespace colony {

/// Its present picture in the sheet.
[[nodiscard]] loam::IRect picture_of(const Settler& settler, std::uint64_t step);

}  // namespace colony
