#pragma once

#include "game/state.hpp"

#include <loam/gfx/draw.hpp>

namespace atoms {

/// An item, or without one a heart, in nine by ten squares of size `pixel`.
void draw_icon(const loam::Draw& draw, std::optional<Item> item, loam::Vec2 middle, float pixel = 1,
               float opacity = 1);

/// The time for animations, which stands still in a pause.
[[nodiscard]] inline float seconds_shown(const loam::Time& time, const loam::Draw& draw) {
    return (static_cast<float>(time.step) + (time.paused ? 1 : draw.alpha())) * loam::Time::dt;
}

}  // namespace atoms
