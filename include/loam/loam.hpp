#pragma once

// All that a typical game's code needs. docs/app.md is the place to start.

#include <loam/app/app.hpp>
#include <loam/app/detail/common_types.hpp>
#include <loam/assets/assets.hpp>
#include <loam/core/log.hpp>
#include <loam/core/trig.hpp>
#include <loam/gfx/animation.hpp>
#include <loam/gfx/draw.hpp>
#include <loam/gfx/shader.hpp>
#include <loam/input/prompts.hpp>
#include <loam/sim/replay.hpp>
#include <loam/sim/simulation.hpp>
