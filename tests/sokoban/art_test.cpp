#include "art/painters.hpp"
#include "art/sheet.hpp"
#include "support/results.hpp"

#include <loam/media/png.hpp>

#include <set>

namespace sokoban {
namespace {

TEST(Art, TheCommittedSheetIsWhatTheGeneratorPaints) {
    EXPECT_TRUE(loam::test::must(loam::read_png(SOKOBAN_SHEET)) == art::paint_sheet())
        << "run: sokoban-art " << SOKOBAN_SHEET;
}

TEST(Art, EveryShapeOfWallHasAFrameOfItsOwn) {
    std::set<int> frames;
    for (int variant = 0; variant < sheet::wall_variants; ++variant)
        for (int mask = 0; mask < 256; ++mask) frames.insert(sheet::wall_frame(mask, variant));
    EXPECT_EQ(std::ssize(frames), sheet::walls.frames);
    EXPECT_EQ(*frames.rbegin(), sheet::walls.frames - 1);
}

}  // namespace
}  // namespace sokoban
