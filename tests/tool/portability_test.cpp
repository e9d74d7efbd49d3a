// `loam portability`, which every game's build runs.

#include "support/programs.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>

namespace loam {
namespace {

class Portability : public testing::Test {
public:
    static std::string check(test::Words paths) {
        paths.insert(paths.begin(), {LOAM_TOOL, "portability"});
        const test::Outcome outcome = test::run_program(paths);
        EXPECT_EQ(outcome.exit_code, 0) << outcome.errors;
        return outcome.output;
    }
    std::string check_code(std::string_view code) const {
        return check({folder.write("game.cpp", code)});
    }

    const test::TemporaryFolder folder;
};

TEST_F(Portability, EachUseIsNamedWithItsPlaceAndItsReplacement) {
    const std::vector<std::array<std::string, 3>> uses{
        {"std::sort(all.begin(), all.end(), by_rank);", "sort", "std::stable_sort"},
        {"std :: ranges :: sort(all, {}, &Foe::rank);", "sort", "std::stable_sort"},
        {"sort(all.begin(), all.end());", "sort", "std::stable_sort"},
        {"shuffle(this->deck.all.begin(), end, dice);", "shuffle", "Random::shuffle"},
        {"return ::rand();", "rand", "Random::integer"},
        {"namespace r = std::ranges; r::partition(all, alive);", "partition", "stable_partition"},
        {"using namespace std; shuffle(a, b, dice);", "shuffle", "Random::shuffle"},
        {"std::uniform_int_distribution die(1, 6);", "uniform_int_distribution", "Random::integer"},
        {"std::poisson_distribution<> drops;", "poisson_distribution", "Random::unit"},
        {"int n = 1'000; std::unordered_map<int, char> seen;", "unordered_map", "std::map"},
        {"char quote = '\"'; return rand() % 6;", "rand", "Random::integer"},
    };
    for (const auto& [code, name, replacement] : uses) {
        const std::string said = check_code("/* two\r\nlines */\r\n" + code);
        EXPECT_THAT(said, testing::StartsWith(folder / "game.cpp:3: warning: std::" + name + " "));
        EXPECT_THAT(said, testing::HasSubstr(replacement));
        EXPECT_EQ(std::ranges::count(said, '\n'), 2) << said;
    }
}

TEST_F(Portability, CommentsTextsMembersAndWaivedUsesAreNotNamed) {
    EXPECT_EQ(check_code(R"code(
        #include <unordered_map>
        // std::sort(all)
        const char* text = "a \" std::sort(all)";
        const char* raw = R"x(" )" std::sort(all) )x";
        void shuffle(Deck& deck) { random.shuffle(deck); list->sort(); cards::sort(deck); }
        std::ranges::stable_sort(all);
        using namespace std::chrono_literals;
        int next = sample(hash(1)) + dice::rand() + nextRand();
        std::unordered_set<int> seen;  // loam: portable, since it is only searched
        // loam: portable
        std::ranges::sort(numbers);
    )code"),
              "");
    EXPECT_THAT(check_code("f();  // loam: portable\nstd::sort(a, b);"), testing::HasSubstr(":2:"));
}

TEST_F(Portability, TheGamesOwnHeadersAreReadOnce) {
    folder.write("include/deck.hpp", "#include \"deck.hpp\"\nstd::unordered_set<int> cards;");
    folder.write("src/beside.hpp", "#include \"deck.hpp\"\nint roll = std::rand();");
    const std::string said =
        check({folder.write("src/a.cpp", "#include \"beside.hpp\""),
               folder.write("src/b.cpp", "#include \"../src/beside.hpp\""), folder / "include"});
    EXPECT_THAT(said, testing::HasSubstr("beside.hpp:2:"));
    EXPECT_THAT(said, testing::HasSubstr("deck.hpp:2:"));
    EXPECT_EQ(std::ranges::count(said, '\n'), 3) << said;
}

TEST_F(Portability, AHeaderCanOpenTheStandardNamespaceAndGlmHasDiceToo) {
    folder.write("common.hpp", "using namespace std;");
    EXPECT_THAT(
        check_code("#include \"common.hpp\"\nunordered_set<int> a;\nglm::diskRand(1);"),
        testing::ContainsRegex(":2: warning: std::unordered_set.*:3: warning: glm::diskRand"));
}

TEST_F(Portability, LoamsOwnGamesHaveNoSuchUse) {
    test::Words files;
    for (const char* tree : {"/games", "/examples", "/template"})
        for (const auto& entry :
             std::filesystem::recursive_directory_iterator(std::string(LOAM_SOURCE_DIR) + tree))
            if (entry.path().extension().string().ends_with("pp")) files.push_back(entry.path());
    ASSERT_GT(files.size(), 100);
    EXPECT_EQ(check(files), "");
}

}  // namespace
}  // namespace loam
