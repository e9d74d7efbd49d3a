// A grid of files loads whole or not at all.

#include "noise.hpp"
#include "support/crashes.hpp"
#include "support/files.hpp"
#include "support/results.hpp"

#include <loam/core/folder.hpp>
#include <loam/media/png.hpp>
#include <loam/sand/sand_level.hpp>

namespace loam {
namespace {

using test::error_of;
using test::must;
using test::noise;
using testing::HasSubstr;

class LevelGrids : public testing::Test {
protected:
    void save(const Sand& sand) const { must(save_sand_level(path, sand, {8, 8})); }
    [[nodiscard]] std::uint64_t stored_hash() const { return must(load_sand_level(path)).hash(); }

    void expect_each_file_missed(std::size_t first, std::size_t end) const {
        const std::vector<std::string> files = list_files(folder.path());
        for (std::size_t index = first; index < end; ++index) {
            const Bytes kept = must(read_bytes(folder / files.at(index)));
            must(remove_file(folder / files[index]));
            EXPECT_THAT(error_of(load_sand_level(path)), HasSubstr(files[index]));
            must(write_bytes(folder / files[index], kept));
        }
    }

    test::TemporaryFolder folder;
    std::string path = folder / "{x}_{y}.png";
    Image first_version{{8, 8}, {1, 255, 20, 0}};
};

TEST_F(LevelGrids, AnyMissingFileIsNamed) {
    save(noise({24, 16}));
    expect_each_file_missed(0, 6);
    save(noise({24, 8}));
    expect_each_file_missed(0, 3);
}

TEST_F(LevelGrids, AGapInOneOfVersion1IsNamed) {
    for (const char* name : {"0_0.png", "1_0.png", "2_0.png"})
        must(write_png(folder / name, first_version));
    expect_each_file_missed(0, 2);
    for (const char* name : {"0_1.png", "1_1.png", "2_1.png"})
        must(write_png(folder / name, first_version));
    expect_each_file_missed(0, 6);
}

TEST_F(LevelGrids, AFileOfAnotherSaveIsNamedButAPaintedOneLoads) {
    const std::string file = folder / "1_0.png";
    save(noise({16, 16}, 1));
    const Bytes earlier = must(read_bytes(file));
    save(noise({16, 16}, 2));
    must(write_bytes(file, earlier));
    EXPECT_THAT(error_of(load_sand_level(path)), HasSubstr("1_0.png are from different saves"));
    must(write_png(file, first_version));
    EXPECT_THAT(error_of(load_sand_level(path)), HasSubstr("1_0.png are from different saves"));

    must(write_png(file, Image({8, 8}, {1, 0, 0, 255})));
    EXPECT_EQ(must(load_sand_level(path)).count(materials::stone, {{8, 0}, {8, 8}}), 64U);
}

#ifndef _WIN32  // It forks.
TEST_F(LevelGrids, AKilledSaveLeavesTheOldLevelOrTheNewAndTheNextTidiesUp) {
    const Sand old = noise({16, 8}, 1);
    const Sand next = noise({8, 16}, 2);
    const Sand last = noise({16, 16}, 3);
    int sync = 0;
    for (bool killed = true; killed; ++sync) {
        save(old);
        ASSERT_THAT(list_files(folder.path()), testing::ElementsAre("0_0.png", "1_0.png"));
        killed = test::killed_at_sync(sync, [&] { save(next); });
        const std::uint64_t left = stored_hash();
        ASSERT_THAT(left, testing::AnyOf(old.hash(), next.hash())) << sync;
        // A second kill meets whatever the first has left.
        test::killed_at_sync(sync, [&] { save(last); });
        ASSERT_THAT(stored_hash(), testing::AnyOf(left, last.hash())) << sync;
    }
    EXPECT_GT(sync, 10);
}
#endif

}  // namespace
}  // namespace loam
