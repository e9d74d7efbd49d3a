// The icon that loam-prepare makes for a game's Windows program.

#include "support/programs.hpp"
#include "support/results.hpp"

#include <loam/core/detail/endian.hpp>
#include <loam/core/file.hpp>
#include <loam/media/png.hpp>

#include <algorithm>
#include <map>
#include <ranges>

namespace loam {
namespace {

class Icon : public testing::Test {
public:
    /// The pictures of the icon that is made from `picture`, or of the default one, by their side.
    [[nodiscard]] std::map<int, Image> made_from(const Image& picture = {}) const {
        test::Words command{LOAM_PREPARE, "icon", path};
        if (picture != Image()) {
            command.push_back(folder / "Значок игры.png");
            test::must(write_png(command.back(), picture));
        }
        EXPECT_EQ(test::run_program(command).errors, "");

        const Bytes file = test::must(read_bytes(path));
        EXPECT_EQ(detail::load_little<4>(file), 0x10000U);
        std::map<int, Image> pictures;
        for (std::size_t index = 0; index < detail::load_little<2>(file, 4); ++index) {
            const auto entry = std::span(file).subspan(6 + 16 * index, 16);
            const int side = (std::to_integer<int>(entry[0]) + 255) % 256 + 1;
            const auto png = std::span(file).subspan(detail::load_little<4>(entry, 12),
                                                     detail::load_little<4>(entry, 8));
            pictures[side] = test::must(decode_png(png, path));
            EXPECT_EQ(pictures[side].size(), IVec2(side, side));
        }
        return pictures;
    }

    test::TemporaryFolder folder;
    std::string path = folder / "new/game.ico";
};

TEST_F(Icon, TheDefaultIsAGreenSproutWithRoundCornersInEverySize) {
    const auto pictures = made_from();
    EXPECT_TRUE(
        std::ranges::equal(pictures | std::views::keys, std::array{16, 24, 32, 48, 64, 128, 256}));
    for (const auto& [side, picture] : pictures) {
        EXPECT_EQ((picture[{0, 0}]), colors::transparent) << side;
        const Color leaf = picture[{side * 2 / 3, side / 3}];
        EXPECT_TRUE(leaf.g > leaf.r + 40 && leaf.g > leaf.b + 40 && leaf.a == 255) << side;
    }
}

TEST_F(Icon, PixelArtStaysSharpAndAWidePictureIsCentred) {
    Image flag({4, 2}, rgb(0xff0000));
    flag.fill({{1, 0}, {2, 1}}, rgb(0x0000ff));
    for (const auto& [side, picture] : made_from(flag)) {
        const int pixel = side / 4;
        Image expected({side, side});
        expected.fill({{0, pixel}, {side, 2 * pixel}}, rgb(0xff0000));
        expected.fill({{pixel, pixel}, {2 * pixel, pixel}}, rgb(0x0000ff));
        EXPECT_TRUE(picture == expected) << side;
    }
}

TEST_F(Icon, AColourThatCannotBeSeenDoesNotTintItsNeighbours) {
    Image stripes({512, 512}, {255, 0, 0, 0});
    for (int x = 0; x < 512; x += 2) stripes.fill({{x, 0}, {1, 512}}, rgb(0x00ff00));
    EXPECT_TRUE(made_from(stripes).at(32) == Image({32, 32}, {0, 255, 0, 128}));
}

TEST_F(Icon, WhatIsNoPictureIsRefusedByName) {
    const test::Outcome outcome =
        test::run_program({LOAM_PREPARE, "icon", path, folder.write("notes.png", "Some text")});
    EXPECT_EQ(outcome.exit_code, 1);
    EXPECT_THAT(outcome.errors, testing::HasSubstr("notes.png"));
    EXPECT_FALSE(file_exists(path));
}

}  // namespace
}  // namespace loam
