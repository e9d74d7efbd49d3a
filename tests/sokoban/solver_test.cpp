#include "model.hpp"
#include "puzzle/solver.hpp"
#include "support/files.hpp"
#include "support/results.hpp"

namespace sokoban {
namespace {

using namespace loam;
using test::must;

TEST(Solver, AgreesWithBruteForceOnRandomRooms) {
    Random random(1);
    int solved = 0;
    int only_by_chain = 0;
    constexpr int rooms = 200;
    for (int room = 0; room < rooms; ++room) {
        const Board board = model::random_board(random);
        SCOPED_TRACE(model::picture_of(board));
        const auto check = [&](Rules rules) {
            const Solution solution = solve(board, rules);
            if (solution.verdict == Verdict::solved)
                EXPECT_TRUE(model::solves(board, rules, solution.moves));
            else
                EXPECT_FALSE(model::can_be_solved(board, rules));
            return solution.verdict == Verdict::solved;
        };
        const bool classic = check(Rules::classic);
        const bool chain = check(Rules::chain);
        solved += classic ? 1 : 0;
        only_by_chain += chain && !classic ? 1 : 0;
    }
    EXPECT_GT(solved, rooms / 5);
    EXPECT_LT(solved, rooms * 4 / 5);
    EXPECT_GT(only_by_chain, 0);
}

TEST(Solver, GivesUpWhenItsEffortRunsOut) {
    const Board board = must(built_in_levels().levels[11].board);
    EXPECT_EQ(solve(board, Rules::classic, 20'000).verdict, Verdict::too_hard);
    EXPECT_EQ(solve(board, Rules::classic).verdict, Verdict::solved);
}

TEST(Solver, RefusesABoardWhoseTablesAloneWouldBeTooLarge) {
    const Board board = model::board_from("256#|#@253-#|100(#-126$126.-#|)256#");
    EXPECT_EQ(solve(board, Rules::classic).verdict, Verdict::too_hard);
}

TEST(Solver, SolvesTheFirstEightyOfMicroban) {
    const auto path = test::external_data("sokoban/Microban.txt");
    if (!path) GTEST_SKIP() << "needs LOAM_TEST_DATA";
    const Collection collection = must(load_collection(*path));
    for (const Level& level : std::span(collection.levels).first(80)) {
        const Board board = must(level.board);
        EXPECT_TRUE(model::solves(board, Rules::classic, solve(board, Rules::classic).moves))
            << level.title;
    }
}

TEST(BuiltInLevels, AllFifteenCanBeSolved) {
    const Collection collection = built_in_levels();
    ASSERT_EQ(collection.levels.size(), 15U);
    for (const Level& level : collection.levels) {
        const Board board = must(level.board);
        EXPECT_FALSE(model::is_solved(board)) << level.title;
        EXPECT_TRUE(model::solves(board, level.rules, solve(board, level.rules).moves))
            << level.title;
    }
}

TEST(BuiltInLevels, OnlyTheLastThreeUseTheChainRuleAndTheyNeedIt) {
    const Collection collection = built_in_levels();
    for (const Level& level : std::span(collection.levels).first(12))
        EXPECT_EQ(level.rules, Rules::classic) << level.title;
    for (const Level& level : std::span(collection.levels).last(3)) {
        EXPECT_EQ(level.rules, Rules::chain) << level.title;
        EXPECT_FALSE(model::can_be_solved(must(level.board), Rules::classic)) << level.title;
    }
}

}  // namespace
}  // namespace sokoban
