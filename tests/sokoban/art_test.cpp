#include "art/painters.hpp"
#include "art/sheet.hpp"
#include "support/files.hpp"
#include "support/results.hpp"

#include <loam/atlas/build.hpp>
#include <loam/media/png.hpp>

#include <set>

namespace sokoban {
namespace {

using loam::test::must;

TEST(Art, TheCommittedAtlasIsWhatTheGeneratorPaints) {
    const loam::test::TemporaryFolder folder;
    must(art::paint_into(folder / "pictures"));
    must(loam::build_atlases(folder / "pictures", folder / "packed", {.root_name = "sprites"}));
    EXPECT_TRUE(must(loam::read_png(SOKOBAN_ASSETS "/sprites.atlas.0.png")) ==
                must(loam::read_png(folder / "packed/sprites.atlas.0.png")))
        << "paint it again, as Sokoban's README says";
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
