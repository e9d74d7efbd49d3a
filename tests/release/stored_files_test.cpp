// The saves and replays of every game, as each release wrote them. They are never made again.
// fixtures/1 is from commit b3e0d33: the bot played with seed 5, and the save is from halfway.

#include "support/programs.hpp"
#include "support/results.hpp"

#include <loam/sim/simulation.hpp>

namespace loam {
namespace {

struct Stored {
    std::string name;
    std::string program;
    std::uint64_t ticks = 0;
    /// The hash at the end of the replay. It is empty for a game whose rules have changed since.
    std::string last_hash;
};

class StoredFiles : public testing::TestWithParam<Stored> {
public:
    static std::string fixture(std::string_view ending) {
        return format_text("{}1/{}.{}", FIXTURES, GetParam().name, ending);
    }

    static SaveSummary summary_of(const std::string& path) {
        return test::must(summary_of_save(test::must(read_bytes(path)), path));
    }

    /// Runs the game, which leaves its last state in the file "after".
    test::Outcome run(test::Words flags) const {
        flags.insert(flags.begin(),
                     {PROGRAMS + GetParam().program, "--headless", "--hash", "--save=after"});
        test::Outcome outcome = test::run_program(flags, {.folder = folder.path()});
        EXPECT_EQ(outcome.exit_code, 0) << outcome.errors;
        return outcome;
    }

    const test::TemporaryFolder folder;
};

TEST_P(StoredFiles, TheSaveOpensWholeAndGoesOn) {
    const SaveSummary saved = summary_of(fixture("save"));
    const test::Outcome opened = run({"--load", fixture("save"), "--ticks=0"});
    EXPECT_EQ(opened.errors, "");
    EXPECT_EQ(opened.last_line(), format_text("hash {:016x}", saved.hash));

    EXPECT_EQ(run({"--load", fixture("save"), "--ticks=60"}).errors, "");
    EXPECT_EQ(summary_of(folder / "after").tick, saved.tick + 60);
}

TEST_P(StoredFiles, TheReplayPlaysToItsEndWithoutAFalseDivergence) {
    const test::Outcome played = run({"--replay", fixture("replay")});
    EXPECT_EQ(summary_of(folder / "after").tick, GetParam().ticks);
    EXPECT_THAT(played.errors, testing::Not(testing::HasSubstr("diverged")));
    if (GetParam().last_hash.empty())
        EXPECT_THAT(played.errors, testing::HasSubstr("rules"));
    else
        EXPECT_EQ(played.last_line(), "hash " + GetParam().last_hash);
}

INSTANTIATE_TEST_SUITE_P(First, StoredFiles,
                         testing::Values(Stored{"acorn", "acorn", 600, "46e304797fb3265f"},
                                         Stored{"atoms", "atoms", 600, "8d46d142e4568803"},
                                         Stored{"colony", "colony", 600, "e2ba90878fe9a42d"},
                                         Stored{"descent", "descent", 1800, "ac4b4b0d6264c7a4"},
                                         Stored{"hollow", "descent", 1200, "64473ea266696f13"},
                                         Stored{"platformer", "platformer", 900,
                                                "2de5e876b1ac7355"},
                                         Stored{"saves", "saves", 300, ""},
                                         Stored{"sokoban", "sokoban", 1200, "65a15ea21f77aeba"}),
                         [](const auto& stored) { return stored.param.name; });

}  // namespace
}  // namespace loam
