#pragma once

#include <loam/core/projection.hpp>
#include <loam/core/trig.hpp>
#include <loam/gfx/draw.hpp>

namespace descent {

/// A part of a ring, whose colour runs from its inner edge to its outer one. Lengths are in cells.
struct Band {
    float inner = 0;
    float outer = 1;
    loam::Color inside{};
    loam::Color outside{};
    float start = 0;
    float sweep = loam::tau;
    bool tapers = false;  ///< It grows from nothing at its start, as the trail of a blade does.
};

/// Draws shapes that lie flat, in whatever view the project has.
struct GroundPen {
    loam::Draw pen;
    loam::Projection view;
    loam::Vec2 lift{};  ///< In the picture.

    void band(loam::Vec2 center, const Band& band) const;
    void disc(loam::Vec2 center, float radius, loam::Color middle, loam::Color rim) const {
        band(center, {0, radius, middle, rim});
    }
    void lane(loam::Vec2 from, loam::Vec2 to, float half_width, loam::Color near,
              loam::Color far) const;
};

}  // namespace descent
