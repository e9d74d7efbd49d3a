#include "view/ground_pen.hpp"

#include <algorithm>
#include <cmath>

namespace descent {

using namespace loam;

namespace {

constexpr std::size_t most_pieces = 40;

/// Of a strip whose vertices come in pairs.
constexpr auto strip_indices = [] {
    constexpr std::array<std::size_t, 6> corners{0, 1, 2, 1, 3, 2};
    std::array<std::uint16_t, most_pieces * corners.size()> indices{};
    for (std::size_t at = 0; at < indices.size(); ++at)
        indices[at] = static_cast<std::uint16_t>(at / 6 * 2 + corners[at % 6]);
    return indices;
}();

}  // namespace

void GroundPen::band(Vec2 center, const Band& band) const {
    const float arc = std::abs(band.sweep) * band.outer;
    const std::size_t pieces = std::min(static_cast<std::size_t>(arc * 4) + 8, most_pieces);
    std::array<MeshVertex, 2 * most_pieces + 2> vertices;
    for (std::size_t edge = 0; edge <= pieces; ++edge) {
        const float along = static_cast<float>(edge) / static_cast<float>(pieces);
        const float strength = band.tapers ? along : 1;
        const Vec2 outward = direction(band.start + band.sweep * along);
        const auto at = [&](float radius) {
            return view.to_picture(center + outward * radius) + lift;
        };
        vertices[2 * edge] = {
            at(lerp(band.outer, band.inner, strength)), {}, band.inside.faded(strength)};
        vertices[2 * edge + 1] = {at(band.outer), {}, band.outside.faded(strength)};
    }
    pen.mesh(std::span(vertices).first(2 * pieces + 2), std::span(strip_indices).first(6 * pieces));
}

void GroundPen::lane(Vec2 from, Vec2 to, float half_width, Color near, Color far) const {
    const Vec2 ahead = normalized(to - from) * half_width;
    const Vec2 aside{-ahead.y, ahead.x};
    const auto corner = [&](Vec2 point, Color color) {
        return MeshVertex{view.to_picture(point) + lift, {}, color};
    };
    pen.mesh(std::array{corner(from - aside, near), corner(from + aside, near),
                        corner(to - aside, far), corner(to + aside, far)},
             std::span(strip_indices).first(6));
}

}  // namespace descent
