#include "view/sheet.hpp"

#include <gtest/gtest.h>

#include <set>

namespace sokoban {
namespace {

TEST(Art, EveryShapeOfWallHasAFrameOfItsOwn) {
    std::set<int> frames;
    for (int variant = 0; variant < sheet::wall_variants; ++variant)
        for (int mask = 0; mask < 256; ++mask) frames.insert(sheet::wall_frame(mask, variant));
    EXPECT_EQ(std::ssize(frames), sheet::walls.frames);
    EXPECT_EQ(*frames.rbegin(), sheet::walls.frames - 1);
}

}  // namespace
}  // namespace sokoban
