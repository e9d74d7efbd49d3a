// The saves and replays of every game, as each release wrote them. They are never made again.
// fixtures/1 is from commit b3e0d33: the bot played with seed 5, and the save is from halfway.
//
// The hash of a whole state has changed since. So a replay is held to the hashes that the release
// recorded of each part, and a save to the state that its replay has at the same tick.

#include "support/archives.hpp"
#include "support/programs.hpp"
#include "support/results.hpp"

#include <loam/sim/simulation.hpp>

#include <algorithm>

namespace loam {
namespace {

struct Stored {
    std::string name;
    std::string program;
    std::uint64_t ticks = 0;
    /// For a game whose rules have changed since, so that its replay cannot vouch for its save: the
    /// hash of that save once it is loaded.
    std::string loaded_hash{};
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
        return test::run_program(flags, {.folder = folder.path()});
    }

    /// Under other rules a difference is only a warning, so the exit code alone does not tell.
    static bool matched_up_to(const test::Outcome& played, std::uint64_t tick) {
        return played.exit_code == 0 &&
               (played.errors.empty() ||
                played.errors.ends_with(format_text("the states matched up to tick {}\n", tick)));
    }

    static bool follows_other_rules() { return !GetParam().loaded_hash.empty(); }

    const test::TemporaryFolder folder;
};

TEST_P(StoredFiles, TheSaveOpensWholeAndGoesOn) {
    const SaveSummary saved = summary_of(fixture("save"));
    const test::Outcome opened = run({"--load", fixture("save"), "--ticks=0"});
    EXPECT_EQ(opened.exit_code, 0);
    EXPECT_EQ(opened.errors, "");
    if (follows_other_rules()) {
        EXPECT_EQ(opened.last_line(), "hash " + GetParam().loaded_hash);
    } else {
        const test::Outcome played =
            run({"--replay", fixture("replay"), format_text("--ticks={}", saved.tick)});
        EXPECT_TRUE(matched_up_to(played, saved.tick)) << played.errors;
        EXPECT_EQ(opened.last_line(), played.last_line());
    }

    const test::Outcome continued = run({"--load", fixture("save"), "--ticks=60"});
    EXPECT_EQ(continued.exit_code, 0);
    EXPECT_EQ(continued.errors, "");
    EXPECT_EQ(summary_of(folder / "after").tick, saved.tick + 60);
}

TEST_P(StoredFiles, TheReplayEndsInTheStateThatTheReleaseReached) {
    const test::Outcome played = run({"--replay", fixture("replay")});
    EXPECT_EQ(played.exit_code, 0);
    EXPECT_EQ(summary_of(folder / "after").tick, GetParam().ticks);
    EXPECT_EQ(matched_up_to(played, GetParam().ticks), !follows_other_rules()) << played.errors;
    if (follows_other_rules()) {
        EXPECT_THAT(played.errors, testing::HasSubstr("rules"));
    }
}

TEST_P(StoredFiles, ADifferenceInTheLastCheckpointIsFound) {
    Bytes payload = test::payload_of(test::must(read_bytes(fixture("replay"))));
    // Every checkpoint has the clock: its name, the three numbers of a chunk, and its hash.
    constexpr std::string_view clock = "the resource loam::Time";
    const auto last = std::ranges::find_end(payload, std::as_bytes(std::span(clock)));
    ASSERT_FALSE(last.empty());
    last.end()[12] ^= std::byte{1};
    test::must(write_bytes(folder / "altered", test::archive_of("replay", payload)));

    const test::Outcome played = run({"--replay", "altered"});
    EXPECT_FALSE(matched_up_to(played, GetParam().ticks));
    EXPECT_THAT(played.errors, testing::AnyOf(testing::HasSubstr(format_text("diverged by tick {}",
                                                                             GetParam().ticks)),
                                              testing::HasSubstr("differed")));
}

INSTANTIATE_TEST_SUITE_P(
    First, StoredFiles,
    testing::Values(Stored{"acorn", "acorn", 600},
                    Stored{"atoms", "atoms", 600, "562e7d07933d0857"},
                    Stored{"colony", "colony", 600}, Stored{"descent", "descent", 1800},
                    Stored{"hollow", "descent", 1200},
                    Stored{"platformer", "platformer", 900, "3a3d68511d551509"},
                    Stored{"saves", "saves", 300, "b946989e9c089e03"},
                    Stored{"sokoban", "sokoban", 1200}),
    [](const auto& stored) { return stored.param.name; });

}  // namespace
}  // namespace loam
