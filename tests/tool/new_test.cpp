// `loam new`. tests/outside/run builds and plays what it writes.

#include "support/programs.hpp"
#include "support/results.hpp"

#include <loam/core/file.hpp>
#include <loam/core/folder.hpp>
#include <loam/sim/replay.hpp>

namespace loam {
namespace {

class New : public testing::Test {
protected:
    [[nodiscard]] test::Outcome make(const std::string& name) const {
        return test::run_program({LOAM_TOOL, "new", name}, {.folder = folder.path()});
    }

    [[nodiscard]] std::string text_of(const std::string& file) const {
        return test::must(read_text(folder / file));
    }

    test::TemporaryFolder folder;
};

TEST_F(New, NamesTheGameAfterItsFolder) {
    ASSERT_EQ(make("deep/down/moth/").exit_code, 0);
    EXPECT_THAT(text_of("deep/down/moth/CMakeLists.txt"),
                testing::HasSubstr("loam_add_game(moth "));
    EXPECT_THAT(text_of("deep/down/moth/environment.yml"), testing::HasSubstr("conda-forge"));
    EXPECT_TRUE(Replay::load(folder / "deep/down/moth/tests/first_flight.replay", "moth"));
    for (const char* file : {"CMakeLists.txt", "README.md", "dev", "src/game.cpp"})
        EXPECT_THAT(text_of(std::string("deep/down/moth/") + file),
                    testing::Not(testing::ContainsRegex("[Aa]corn")));
}

TEST_F(New, TwoGamesOfOneNameDoNotShareABrowsersStorage) {
    ASSERT_EQ(make("mine/moth").exit_code, 0);
    ASSERT_EQ(make("yours/moth").exit_code, 0);
    EXPECT_THAT(text_of("mine/moth/src/game.cpp"),
                testing::ContainsRegex("id = \"moth-[0-9a-f]{16}\""));
    EXPECT_NE(text_of("mine/moth/src/game.cpp"), text_of("yours/moth/src/game.cpp"));
}

TEST_F(New, AnOddNameStaysTextInCodeAndGivesAPlainProgramName) {
    const std::string name = R"(Ёж "2" ${HOME})";
    ASSERT_EQ(make(name).exit_code, 0);
    EXPECT_THAT(text_of(name + "/CMakeLists.txt"),
                testing::AllOf(testing::HasSubstr("loam_add_game(2-HOME "),
                               testing::HasSubstr(R"(TITLE "Ёж \"2\" \${HOME}")")));
    EXPECT_THAT(text_of(name + "/src/game.cpp"), testing::HasSubstr(R"( \"2\" ${HOME}",)"));

    ASSERT_EQ(make("test").exit_code, 0);  // CMake keeps that name for itself.
    EXPECT_THAT(text_of("test/CMakeLists.txt"), testing::HasSubstr("loam_add_game(my-test "));
}

TEST_F(New, TakesAnEmptyFolderAndLeavesAnyOtherAlone) {
    ASSERT_EQ(make(".").exit_code, 0);
    folder.write("mine/.notes", "keep");
    for (const char* taken : {"mine", "mine/.notes"}) {
        const test::Outcome refused = make(taken);
        EXPECT_EQ(refused.exit_code, 1);
        EXPECT_THAT(refused.errors, testing::HasSubstr("expected an empty folder"));
    }
    EXPECT_EQ(text_of("mine/.notes"), "keep");
    EXPECT_THAT(list_files(folder / "mine"), testing::ElementsAre(".notes"));
}

}  // namespace
}  // namespace loam
