#include "model.hpp"
#include "puzzle/collection.hpp"
#include "puzzle/route.hpp"
#include "puzzle/score_file.hpp"
#include "support/files.hpp"
#include "support/results.hpp"

#include <loam/core/file.hpp>

#include <set>

namespace sokoban {
namespace {

using namespace loam;
using test::must;
using testing::HasSubstr;

std::string key(std::string_view rows, Rules rules = Rules::classic) {
    return key_of(model::board_from(rows), rules);
}

TEST(Scores, AKeyFollowsThePuzzleAndNotItsSpelling) {
    EXPECT_EQ(key("6#|#@-$.#|6#"), "b173c543d5664d93") << "players' files depend on it";
    EXPECT_EQ(key("   ######\n   #p b.#\n   ######\nTitle: Other"), key("6#|#@-$.#|6#"));
    const std::set keys{key("6#|#@-$.#|6#"), key("6#|#@-$.#|6#", Rules::chain),
                        key("6#|#-@$.#|6#"), key("6#|#@$-.#|6#"),
                        key("6#|#@-.$#|6#"), key("3#|#@#|#-#|#$#|#.#|3#")};
    EXPECT_EQ(keys.size(), 6U);
}

TEST(Scores, MovesAndPushesAreRecordsOfTheirOwn) {
    Scores scores;
    EXPECT_TRUE(scores.add("a", {20, 5}));
    EXPECT_FALSE(scores.add("a", {20, 5}));
    EXPECT_TRUE(scores.add("a", {30, 3}));
    EXPECT_EQ(scores.of("a"), (Score{20, 3}));
}

TEST(Scores, TheNextLevelComesAfterTheLastSolvedOneAndIsNotBroken) {
    const Collection levels = must(
        read_collection("5#|#@$.#|5#\n\n5#|#.$@#|5#\n\n5#|#@$-#|5#\n\n6#|#@-$.#|6#", "levels"));
    Scores scores;
    std::vector<int> next{next_to_solve(levels, scores)};
    for (const int index : {1, 3, 0}) {
        scores.add(key_of(*levels.level(index).board, Rules::classic), {1, 1});
        next.push_back(next_to_solve(levels, scores));
    }
    EXPECT_THAT(next, testing::ElementsAre(0, 3, 0, 0));
    EXPECT_EQ(count_solved(levels, scores), 3);
}

TEST(ScoreFile, EveryFileThatDoesNotLoadIsKeptUnderANameOfItsOwn) {
    const test::TemporaryFolder folder;
    const std::string path = folder / "scores.json";
    const std::array<std::array<std::string, 3>, 3> cases{
        {{R"({"version": 2, "medals": []})", "found version 2", ".old"},
         {R"({"version": 1, "best": {"a)", "scores.json:1", ".old2"},
         {R"({"version": 1, "best": {"a": {"moves": -1}}})", "in -1 moves", ".old3"}}};
    for (const auto& [text, message, ending] : cases) {
        must(write_text(path, text));
        EXPECT_THAT(test::error_of(load_scores(path)), HasSubstr(message));
        must(store_score(path, "b", {6, 3}));
        EXPECT_EQ(must(load_scores(path)).of("b"), (Score{6, 3}));
    }
    for (const auto& [text, message, ending] : cases)
        EXPECT_EQ(must(read_text(path + ending)), text);
}

/// By the model's own steps, in rings around the player.
std::map<std::pair<int, int>, std::size_t> walking_distances(const Board& board) {
    std::map<std::pair<int, int>, std::size_t> distances;
    std::vector<std::pair<Board, std::size_t>> queue{{board, 0}};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const auto [from, steps] = queue[next];
        if (!distances.try_emplace({from.player.x, from.player.y}, steps).second) continue;
        for (const Direction way : directions)
            if (Board to = from; model::step(to, Rules::classic, way) == model::Step::walked)
                queue.emplace_back(to, steps + 1);
    }
    return distances;
}

TEST(Route, IsAShortestWalkThatPushesNothing) {
    Random random(5);
    std::size_t longest = 0;
    for (int round = 0; round < 300; ++round) {
        Board board = model::random_board(random);
        const IVec2 target{random.integer(-1, board.tiles.size().x),
                           random.integer(-1, board.tiles.size().y)};
        const std::vector<Direction> route = route_to(board, target);
        ASSERT_EQ(route.size(), (walking_distances(board)[{target.x, target.y}]));
        for (const Direction way : route)
            ASSERT_EQ(model::step(board, Rules::classic, way), model::Step::walked);
        ASSERT_TRUE(route.empty() || board.player == target);
        longest = std::max(longest, route.size());
    }
    EXPECT_GT(longest, 3U);
}

}  // namespace
}  // namespace sokoban
