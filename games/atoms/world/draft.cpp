#include "world/draft.hpp"

namespace atoms {

using namespace loam;

Draft::Draft(const Sand& sand, std::uint64_t seed)
    : size(sand.bounds().size), random(seed, "world"), wobble(ValueNoise::from(random)),
      own(sand.materials()), sea_level(std::max(size.y / 7, 220)),
      cells_(static_cast<std::size_t>(size.x) * size.y, materials::air) {}

Zone Draft::zone_of(IVec2 cell) const {
    const float depth =
        static_cast<float>(cell.y - sea_level) / static_cast<float>(size.y - sea_level) +
        0.02F * wobble.along(cell.x, 180);
    if (depth < 0.4F) return Zone::mines;
    return depth < 0.66F ? Zone::frost : Zone::depths;
}

void Draft::fill(IRect area, MaterialId material) {
    for_each_cell(area, [&](IVec2 cell) { set(cell, material); });
}

void Draft::add(IRect area, MaterialId material) {
    for_each_cell(area, [&](IVec2 cell) { replace(cell, materials::air, material); });
}

void Draft::add_stroke(Vec2 from, Vec2 to, float first_width, float last_width,
                       MaterialId material) {
    const Vec2 span = to - from;
    const int margin = static_cast<int>(std::max(first_width, last_width) / 2) + 2;
    for_each_cell(IRect::from_corners(from, to).grown(margin), [&](IVec2 cell) {
        const float along = glm::clamp(dot(Vec2(cell) - from, span) / dot(span, span), 0.0F, 1.0F);
        if (2 * distance(Vec2(cell), from + span * along) <= lerp(first_width, last_width, along))
            replace(cell, materials::air, material);
    });
}

}  // namespace atoms
