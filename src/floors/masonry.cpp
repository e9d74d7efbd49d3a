#include "masonry.hpp"

#include "flood.hpp"

#include <loam/core/random.hpp>

namespace loam::detail {
namespace {

constexpr int stone_variants = 4;
constexpr std::array stone_colors{rgb(0x8b8fa3), rgb(0x7f9476), rgb(0xa08468),
                                  rgb(0x8d7399), rgb(0x6f97a0), rgb(0xa37272)};
constexpr Color mortar = rgb(0x1a1c2c);

/// How stones are laid.
struct Bond {
    IVec2 stones;    ///< Across and down.
    float darkness;  ///< How far they are blended toward the mortar.
    bool staggered = false;
};

Image paint_stones(IVec2 size, const Bond& bond, Color color, Random& random) {
    const IVec2 stone = glm::max(size / bond.stones, 2);
    Grid<float> tones(size / stone + 2);
    for (float& tone : tones.cells()) tone = random.real(0, 0.14F);

    Image image(size);
    each_cell_of(image.bounds(), [&](IVec2 pixel) {
        IVec2 laid = pixel;
        if (bond.staggered && pixel.y / stone.y % 2 == 1) laid.x = (laid.x + stone.x / 2) % size.x;
        const IVec2 within = laid % stone;
        float darkness = bond.darkness + tones[laid / stone];
        if (within.x == 0 || within.y == 0) darkness -= 0.08F;
        if (within.x == stone.x - 1 || within.y == stone.y - 1) darkness = bond.darkness + 0.32F;
        if (random.chance(0.05F)) darkness += 0.1F;
        image[pixel] = lerp(color, mortar, darkness);
    });
    return image;
}

Image paint_water(IVec2 size, Color color, Random& random) {
    const Color water = lerp(rgb(0x1d3350), color, 0.1F);
    Image image(size, water);
    for (int ripple = 0; ripple < 3; ++ripple)
        image.fill({IVec2(random.point_in({{}, Vec2(size)})), {size.x / 4, 1}},
                   lerp(water, colors::white, 0.14F));
    return image;
}

Image paint_part(Stonework part, IVec2 size, Color color, Random& random) {
    switch (part) {
    case Stonework::floor: return paint_stones(size, {{1, 1}, 0.3F}, color, random);
    case Stonework::corridor: return paint_stones(size, {{2, 2}, 0.42F}, color, random);
    case Stonework::top: return paint_stones(size, {{1, 1}, 0}, color, random);
    case Stonework::face: return paint_stones(size, {{2, 4}, 0.05F, true}, color, random);
    case Stonework::pit: break;
    }
    return paint_water(size, color, random);
}

}  // namespace

std::vector<Image> paint_stonework(Stonework part, int theme, IVec2 size) {
    const Color color = stone_colors[static_cast<std::size_t>(theme - 1) % stone_colors.size()];
    Random random(theme);
    std::vector<Image> variants;
    variants.reserve(stone_variants);
    for (int variant = 0; variant < stone_variants; ++variant)
        variants.push_back(paint_part(part, size, color, random));
    return variants;
}

}  // namespace loam::detail
