#include "support/results.hpp"
#include "world/generator.hpp"

#include <loam/core/file.hpp>
#include <loam/sand/sand_tools.hpp>

#include <gtest/gtest.h>

namespace atoms {
namespace {

using namespace loam;
using test::must;

constexpr IVec2 size{1280, 2400};

Sand empty_world() {
    const std::string text = must(read_text(ATOMS_ASSETS "/atoms.materials"));
    return Sand({.size = size, .materials = must(Materials::parse(text, "atoms.materials"))});
}

TEST(AtomsGenerator, TheSeedDecidesTheWorld) {
    const auto hash_of = [](std::uint64_t seed) {
        Sand sand = empty_world();
        EXPECT_FALSE(generate_world(sand, seed).route.empty());
        return sand.hash();
    };
    const std::uint64_t first = hash_of(1);
    EXPECT_EQ(hash_of(1), first);
    EXPECT_NE(hash_of(2), first);
}

TEST(AtomsGenerator, AWorldHasAllItsMaterialsAndStartsAtRest) {
    Sand sand = empty_world();
    (void)generate_world(sand, 3);
    for (const char* name : {"stone", "earth", "sand", "water", "wood", "lava", "glass", "ice",
                             "oil", "iron", "grass", "leaves", "amber", "thatch", "rope", "seal"})
        EXPECT_GT(sand.count(must(sand.materials().find(name))), 0U) << name;

    const Sand before = sand;
    for (int tick = 0; tick < 120; ++tick) sand.step();
    int changed = 0;
    for (int y = 0; y < size.y; ++y)
        for (int x = 0; x < size.x; ++x)
            changed += sand.material_at({x, y}) != before.material_at({x, y}) ? 1 : 0;
    EXPECT_EQ(changed, 0);
    EXPECT_EQ(sand.count(materials::fire), 0U);
}

TEST(AtomsGenerator, TheRouteLeadsGentlyToTheBottomAndIsMostlyOpen) {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        SCOPED_TRACE(seed);
        Sand sand = empty_world();
        const std::vector<IVec2> points = generate_world(sand, seed).route;
        EXPECT_LT(points.front().y, size.y / 4);
        EXPECT_GT(points.back().y, size.y - 150);
        EXPECT_EQ(sand.material_at(points.back()), materials::stone);

        std::size_t barred = 0;
        for (std::size_t index = 1; index < points.size(); ++index) {
            const IVec2 step = glm::abs(points[index] - points[index - 1]);
            EXPECT_LE(step.x, Route::spacing);
            EXPECT_LE(step.y, Route::spacing);
            const MaterialId found = sand.material_at(points[index] - IVec2{0, 10});
            EXPECT_TRUE(found == materials::air || hardness(sand.materials()[found]) > 0);
            barred += found == materials::air ? 0 : 1;
        }
        EXPECT_GT(barred, 0U);
        EXPECT_LT(barred, points.size() / 20);
    }
}

}  // namespace
}  // namespace atoms
