#pragma once

#include <loam/sim/scene.hpp>

namespace playground {

/// The bot drags a body, fires the cannon and sets off a blast, over and over. It also drives.
void add_bot(loam::Scene& scene);

}  // namespace playground
