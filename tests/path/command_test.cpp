// `loam path`, run as a user would.

#include "support/programs.hpp"
#include "support/results.hpp"

#include <loam/core/file.hpp>
#include <loam/core/numbers.hpp>
#include <loam/core/text.hpp>

namespace loam::test {
namespace {

using testing::HasSubstr;

constexpr std::array algorithm_names{"astar", "dijkstra", "jps", "flow"};
constexpr std::string_view map = "type octile\nheight 2\nwidth 5\nmap\n.GS@.\n..TW.\n";

Outcome solve(std::string_view map_text, std::string_view scenarios,
              const std::string& algorithm = "jps") {
    const TemporaryFolder folder;
    return run_program({LOAM_TOOL, "path", folder.write("a.map", map_text),
                        folder.write("a.scen", scenarios), "--algorithm", algorithm});
}

void expect_refusal(const Outcome& outcome, std::string_view message, int exit_code = 1) {
    EXPECT_EQ(outcome.exit_code, exit_code);
    EXPECT_EQ(outcome.output, "");
    EXPECT_THAT(outcome.errors, HasSubstr(message));
}

TEST(PathCommand, PrintsOneLengthAScenario) {
    for (const char* const algorithm : algorithm_names) {
        const Outcome outcome = solve(map,
                                      "version 1\n"
                                      "0\ta.map\t5\t2\t0\t1\t2\t0\t0\n"
                                      "0\ta.map\t5\t2\t1\t1\t1\t1\t0\n"
                                      "0\ta.map\t5\t2\t0\t0\t4\t0\t0\n"
                                      "0\ta.map\t5\t2\t2\t1\t0\t0\t0\n",
                                      algorithm);
        EXPECT_EQ(outcome.output, "2.414214\n0.000000\ninf\ninf\n") << algorithm;
        EXPECT_EQ(outcome.errors, "");
        EXPECT_EQ(outcome.exit_code, 0);
    }
}

TEST(PathCommand, ReadsFilesAsPeopleSaveThem) {
    EXPECT_EQ(solve("\xef\xbb\xbfType  Octile\r\nwidth\t3 \r\n\r\nheight 1\r\nmap\r\n... ",
                    "\r\nversion 1.0\t\t\r\n\r\n0 my maps\\a b.map  3 1 0 0 2 0 2,0 \r\n\r\n")
                  .output,
              "2.000000\n");
}

TEST(PathCommand, SaysWhatIsWrongWithAMap) {
    for (const auto& [text, message] : std::initializer_list<std::array<std::string_view, 2>>{
             {"", "a.map: found no line 'map'"},
             {"version 1\n", "a.map:1: found 'version 1', expected 'type octile'"},
             {"type hex\n", "a.map:1: found 'hex', expected the type 'octile'"},
             {"height -2\n", "a.map:1: found '-2', expected a height from 1 to"},
             {"height 1\nmap\n.\n", "a.map:2: found 'map', expected 'height N' and 'width N'"},
             {"height 99999\nwidth 99999\nmap\n", "99999x99999 map, expected at most"},
             {"height 2\nwidth 2\nmap\n..\n", "a.map:4: the map ends after 1 rows, expected 2"},
             {"height 1\nwidth 2\nmap\n...\n", "a.map:4: found a row of 3 cells, expected 2"},
             {"height 1\nwidth 3\nmap\n.é.\n",
              "found 'é', expected one of . G S @ O T W in column 2"}})
        expect_refusal(solve(text, "version 1\n"), message);
}

TEST(PathCommand, SaysWhatIsWrongWithAScenario) {
    for (const auto& [text, message] : std::initializer_list<std::array<std::string_view, 2>>{
             {"", "a.scen: found an empty file"},
             {"version 2\n", "a.scen:1: found 'version 2', expected 'version 1'"},
             {"version 1\n0 a 5 2 0 0 1\n", "a.scen:2: found '0 a 5 2 0 0 1', expected 9 columns"},
             {"version 1\n0 a 9 2 0 0 1 1 1\n", "a.scen:2: found '9', expected the map's width, 5"},
             {"version 1\n0 a 5 2 0 0 1 1 1\n\n0 a 5 2 0 0 1 2 1\n",
              "a.scen:4: found '2', expected a goal y from 0 to 1"}})
        expect_refusal(solve(map, text), message);
    expect_refusal(solve(map, "version 1\n", "best"), "astar", 2);
}

/// On evenly spaced scenarios, and fewer for the slower algorithms.
void expect_published_lengths(const std::string& path) {
    const std::string map_text = must(read_text(path));
    const std::string text = must(read_text(path + ".scen"));
    const std::vector<std::string_view> lines = split_lines(trim(text));
    for (const std::string algorithm : algorithm_names) {
        const std::size_t stride = lines.size() / (algorithm == "jps" ? 100 : 5);
        std::string sample = "version 1\n";
        std::vector<double> published;
        for (std::size_t at = stride; at < lines.size(); at += stride) {
            sample += format_text("{}\n", lines[at]);
            published.push_back(*parse_number<double>(lines[at].substr(lines[at].rfind('\t') + 1)));
        }
        const Outcome outcome = solve(map_text, sample, algorithm);
        std::vector<double> found;
        for (const std::string_view line : split_lines(outcome.output))
            found.push_back(parse_number<double>(line).value_or(-1));
        EXPECT_THAT(found, testing::Pointwise(testing::DoubleNear(0.006), published)) << algorithm;
    }
}

TEST(PathCommand, MatchesMovingAi) {
    const std::optional<std::string> folder = external_data("movingai");
    if (!folder) GTEST_SKIP() << "needs LOAM_TEST_DATA";
    for (const std::string_view name : {"16room_000", "Aftershock", "Berlin_0_256", "arena",
                                        "den520d", "maze512-32-0", "random512-10-0"}) {
        SCOPED_TRACE(name);
        expect_published_lengths(format_text("{}/{}.map", *folder, name));
    }
}

}  // namespace
}  // namespace loam::test
