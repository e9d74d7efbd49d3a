#include "editor.hpp"
#include "support/results.hpp"

#include <loam/core/random.hpp>
#include <loam/media/png.hpp>
#include <loam/sand/sand_body.hpp>
#include <loam/sand/sand_level.hpp>

#include <algorithm>

namespace atoms {
namespace {

using namespace loam;
using test::must;
using testing::HasSubstr;

class AtomsProgram : public testing::Test {
protected:
    test::Outcome run(test::Words flags) const {
        flags.insert(flags.begin(), {ATOMS_PROGRAM, "--headless"});
        return test::run_program(flags, {.folder = folder.path()});
    }

    Image simulate(const Sand& level, int ticks, test::Words flags = {}) const {
        flags.insert(flags.end(), {"--level", write_level(folder, "in.png", level), "--ticks",
                                   std::to_string(ticks), "--save-level", "out.png"});
        const test::Outcome outcome = run(flags);
        EXPECT_EQ(outcome.exit_code, 0) << outcome.errors;
        return must(read_png(folder / "out.png"));
    }

    void expect_refusal(const test::Words& flags, int exit_code, std::string_view says) const {
        const test::Outcome outcome = run(flags);
        EXPECT_EQ(outcome.exit_code, exit_code);
        EXPECT_THAT(outcome.errors, HasSubstr(says));
        EXPECT_EQ(std::ranges::count(outcome.errors, '\n'), 1) << outcome.errors;
    }

    test::TemporaryFolder folder;
};

Sand jumble(IVec2 size, std::uint64_t seed, const MaterialSet& without = {materials::player}) {
    Random random(seed);
    Sand sand({.size = size});
    for (int y = 0; y < size.y; ++y)
        for (int x = 0; x < size.x; ++x)
            if (const auto id = static_cast<MaterialId>(random.integer(0, 16));
                !without.contains(id))
                sand.paint({x, y}, id);
    return sand;
}

TEST_F(AtomsProgram, TicksAreStepsOfTheWholeLevelAtAnySize) {
    for (const IVec2 size : {IVec2{1, 1}, IVec2{1, 70}, IVec2{67, 65}, IVec2{3000, 9}}) {
        // With nothing that is or becomes fixed, Rubble has nothing to add to a plain step.
        using namespace materials;
        Sand expected = jumble(size, 5, {player, stone, wood, glass, ice, iron, lava, fire});
        const Image simulated = simulate(expected, 17);
        for (int tick = 0; tick < 17; ++tick) expected.step();
        EXPECT_TRUE(simulated == image_of_sand(expected, expected.bounds()))
            << size.x << "x" << size.y;
    }
}

TEST_F(AtomsProgram, WhatLosesItsSupportFallsInALevelAndInTheSandbox) {
    Sand level({.size = {80, 80}});
    level.fill({{40, 0}, {1, 20}}, materials::wood);
    level.fill({{30, 20}, {20, 6}}, materials::iron);
    EXPECT_EQ((simulate(level, 60)[{32, 22}].r), static_cast<int>(materials::iron));

    level.set({40, 5}, {.material = materials::wood, .health = 1});
    level.fill({{38, 4}, {2, 3}}, materials::fire);
    for (const test::Words& mode : {test::Words{}, {"--sandbox"}}) {
        const Sand after = must(sand_from_image(simulate(level, 120, mode), "out"));
        EXPECT_EQ(after.count(materials::iron, {{0, 60}, {80, 20}}), 120U);
    }
}

TEST_F(AtomsProgram, WithoutTicksALevelComesBackByteForByte) {
    Sand level = jumble({70, 40}, 9);
    for (int tick = 0; tick < 5; ++tick) level.step();
    paint_circle(level, {30, 20}, {.material = materials::player, .radius = 3});
    level.set({0, 0}, {materials::sand, 200, 20, 0});
    for (const test::Words& mode : {test::Words{}, {"--sandbox"}, {"--bot"}}) {
        simulate(level, 0, mode);
        EXPECT_TRUE(must(read_bytes(folder / "in.png")) == must(read_bytes(folder / "out.png")));
    }
}

TEST_F(AtomsProgram, PlayerCellsAreAPlayerThatFalls) {
    Sand level = empty_room();
    paint_circle(level, {60, 10}, {.material = materials::player, .radius = 4});
    const Sand after = must(sand_from_image(simulate(level, 90), "out"));
    EXPECT_EQ(after.count(materials::player), level.count(materials::player));
    EXPECT_EQ(must(find_cluster(after)).middle, IVec2(60, 67));
}

TEST_F(AtomsProgram, AGeneratedWorldIsSavedWithItsPlayer) {
    ASSERT_EQ(run({"--save-level", "world.png"}).exit_code, 0);
    const Image world = must(read_png(folder / "world.png"));
    EXPECT_GT(std::ranges::count(world.pixels(), static_cast<int>(materials::player), &Color::r),
              0);
}

TEST_F(AtomsProgram, ARecordedRunOfALevelIsTheSameRunAndReplays) {
    const Sand level = jumble({2000, 9}, 3);
    const Image plain = simulate(level, 9);
    EXPECT_TRUE(simulate(level, 9, {"--record", "run.replay"}) == plain);
    const test::Outcome replayed = run({"--replay", "run.replay", "--save-level", "again.png"});
    ASSERT_EQ(replayed.exit_code, 0) << replayed.errors;
    EXPECT_TRUE(must(read_png(folder / "again.png")) == plain);
}

TEST_F(AtomsProgram, APaintingInTheExportedColoursBecomesThoseMaterials) {
    ASSERT_EQ(run({"--export-palette", "atoms.gpl"}).exit_code, 0);
    const std::string palette = must(read_text(folder / "atoms.gpl"));
    EXPECT_THAT(palette, testing::AllOf(testing::StartsWith("GIMP Palette"), HasSubstr("grass")));

    const std::vector<Color> colors = painting_colors(Materials());
    Image painting({static_cast<int>(colors.size()), 1});
    std::ranges::copy(colors, painting.pixels().begin());
    must(write_png(folder / "painting.png", painting));
    ASSERT_EQ(run({"--painting", "painting.png", "--save-level", "out.png"}).exit_code, 0);
    const Image level = must(read_png(folder / "out.png"));
    for (int id = 0; id < std::ssize(colors); ++id) EXPECT_EQ((level[{id, 0}].r), id);
}

TEST_F(AtomsProgram, AMaterialsFileChangesTheRules) {
    Sand level = empty_room();
    level.paint({5, 5}, materials::sand);
    folder.write("stiff.materials",
                 R"({"version": 1, "materials": {"sand": {"motion": "fixed"}}})");
    EXPECT_EQ((simulate(level, 10)[{5, 5}].r), 0);
    for (const test::Words& flags : {test::Words{"--materials", "stiff.materials"},
                                     {"--materials", "stiff.materials", "--sandbox"}})
        EXPECT_EQ((simulate(level, 10, flags)[{5, 5}].r), 3);
}

TEST_F(AtomsProgram, BadFilesGiveOneMessageAndWriteNothing) {
    folder.write("junk.png", "no picture");
    folder.write("junk.materials", "{");
    Image unknown({4, 4}, {0, 255, 20, 0});
    unknown[{2, 3}].r = 200;
    must(write_png(folder / "unknown.png", unknown));

    expect_refusal({"--level", "missing.png", "--save-level", "out.png"}, 1, "missing.png");
    expect_refusal({"--level", "junk.png", "--save-level", "out.png"}, 1, "junk.png");
    expect_refusal({"--painting", "junk.png", "--save-level", "out.png"}, 1, "junk.png");
    expect_refusal({"--level", "unknown.png", "--save-level", "out.png"}, 1, "(2, 3)");
    expect_refusal({"--level", "unknown.png", "--materials", "junk.materials"}, 1,
                   "junk.materials");
    expect_refusal({"--export-palette", "nowhere/atoms.gpl"}, 1, "cannot write");
    EXPECT_FALSE(file_exists(folder / "out.png"));
}

TEST_F(AtomsProgram, AnUnwritableOutputIsRefusedBeforeTheRun) {
    const std::string level = write_level(folder, "in.png", empty_room());
    for (const char* output : {"nowhere/out.png", "."})
        expect_refusal({"--level", level, "--ticks", "999999999999", "--save-level", output}, 1,
                       "cannot write");
}

TEST_F(AtomsProgram, FlagsThatContradictEachOtherAreRefused) {
    expect_refusal({"--level", "a.png", "--painting", "b.png"}, 2, "choose one");
    expect_refusal({"--materials", "a.materials"}, 2, "--level");
    expect_refusal({"--sandbox", "--bot"}, 2, "--sandbox");
}

}  // namespace
}  // namespace atoms
