// Saves of Atoms, Colony and Sokoban in runs with other flags, or after their files have moved.

#include "support/programs.hpp"
#include "support/results.hpp"

#include <loam/core/file.hpp>
#include <loam/media/png.hpp>

namespace loam {
namespace {

using test::must;
using test::Outcome;
using test::Words;
using testing::HasSubstr;

class GameSaves : public testing::Test {
protected:
    [[nodiscard]] test::ProgramOptions options() const {
        return {.environment = {"SDL_VIDEO_DRIVER=offscreen", "SDL_AUDIO_DRIVER=dummy",
                                "XDG_DATA_HOME=" + folder.path()},
                .folder = folder.path()};
    }

    Outcome run(const std::string& game, Words flags) const {
        flags.insert(flags.begin(), PROGRAMS + game);
        Outcome outcome = test::run_program(flags, options());
        EXPECT_EQ(outcome.exit_code, 0) << outcome.errors;
        return outcome;
    }

    void paint_a_level() const {
        Image picture({48, 32}, rgb(0xd8b060));
        picture.fill({{0, 0}, {48, 20}}, Color{0, 0, 0, 0});
        must(write_png(folder / "sketch.png", picture));
        run("atoms", {"--headless", "--painting=sketch.png", "--save-level=level.png"});
    }

    const test::TemporaryFolder folder;
};

TEST_F(GameSaves, FlagsThatOnlyChooseTheStartRefuseNoSlot) {
    paint_a_level();
    struct Case {
        std::string game;
        Words saved_with;
        Words loaded_with;
    };
    for (Case each :
         {Case{"colony", {"--play", "--land=192", "--settlers=30"}, {"--land=128", "--settlers=9"}},
          Case{"sokoban", {"--level=3", "--rules=classic"}, {}},
          Case{"atoms", {"--level=level.png", "--sandbox"}, {"--level=./level.png"}}}) {
        each.saved_with.insert(each.saved_with.end(), {"--hash", "--exec=step 5; save; quit"});
        each.loaded_with.insert(each.loaded_with.end(), {"--hash", "--exec=load; quit"});
        const std::string saved = run(each.game, each.saved_with).last_line();
        EXPECT_EQ(run(each.game, each.loaded_with).last_line(), saved) << each.game;
    }
}

TEST_F(GameSaves, AtomsGoesOnWithoutItsLevelOrPainting) {
    paint_a_level();
    for (const auto& [flag, file] :
         {std::pair("--level", "level.png"), std::pair("--painting", "sketch.png")}) {
        run("atoms", {"--headless", flag, file, "--ticks=5", "--save=save"});
        const std::string whole =
            run("atoms", {"--headless", "--load=save", "--ticks=20", "--hash"}).output;
        must(remove_file(folder / file));
        const Outcome moved =
            run("atoms", {"--headless", "--load=save", "--ticks=20", "--hash", "--record=replay"});
        EXPECT_EQ(moved.output, whole);
        EXPECT_THAT(moved.errors, HasSubstr(file));
        EXPECT_EQ(run("atoms", {"--headless", "--replay=replay", "--hash"}).output, whole);
    }
}

TEST_F(GameSaves, SokobanGoesOnWithoutItsFile) {
    folder.write("levels.sok", "6#|#@-$.#|6#\n\n8#|#@-$-.-#|8#\n\n6#|#@$-.#|6#\n");
    run("sokoban", {"--headless", "levels.sok", "--level=2", "--ticks=1", "--save=save"});
    const Words solve{"--headless", "--load=save", "--moves=rRR", "--hash"};
    const std::string whole = run("sokoban", solve).output;
    ASSERT_THAT(whole, testing::StartsWith("solved"));

    must(remove_file(folder / "levels.sok"));
    const Outcome moved = run("sokoban", solve);
    EXPECT_EQ(moved.output, whole);
    EXPECT_THAT(moved.errors, HasSubstr("levels.sok"));
}

TEST_F(GameSaves, AFailedRecordingDoesNotCancelSaveLevel) {
    paint_a_level();
    test::Program atoms({std::string(PROGRAMS) + "atoms", "--headless", "--level=level.png",
                         "--ticks=999999999", "--record=replay", "--save-level=out.png",
                         "--exec=echo running"},
                        options());
    atoms.wait_for_output("running");
    must(create_folder(folder / "replay"));
    const Outcome outcome = atoms.stop();
    EXPECT_EQ(outcome.exit_code, 1);
    EXPECT_THAT(outcome.errors, HasSubstr("replay"));
    EXPECT_TRUE(file_exists(folder / "out.png"));
}

}  // namespace
}  // namespace loam
