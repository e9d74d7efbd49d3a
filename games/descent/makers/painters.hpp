#pragma once

#include "makers/brush.hpp"
#include "makers/makers.hpp"

namespace descent::makers {

/// The logo, the title's backdrop and the splats of blood.
[[nodiscard]] Pictures screens();

}  // namespace descent::makers
