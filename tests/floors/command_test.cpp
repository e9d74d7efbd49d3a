// `loam floor` and `loam check`, and the projects that come with Loam.

#include "sample.hpp"
#include "support/programs.hpp"

#include <loam/core/json.hpp>

namespace loam {
namespace {

class FloorCommands : public test::SampleProject {
protected:
    [[nodiscard]] test::Outcome loam(test::Words words, std::string_view from = ".") const {
        words.insert(words.begin(), LOAM_TOOL);
        return test::run_program(words, {.folder = folder / from});
    }
};

IVec2 cell_in(const Json& x, const Json& y) {
    return {std::stoi(x.text), std::stoi(y.text)};
}

TEST_F(FloorCommands, PrintTheGeneratorsFloorAsJson) {
    const Floor floor = test::must(generate_floor(load(), 6, 42));
    const Json json = test::must(parse_json(
        loam({"floor", "--project", "caves", "--depth", "6", "--seed", "42", "--json"}).output,
        ""));

    const std::vector<Json>& rows = json.find("rows")->items;
    ASSERT_EQ(rows.size(), 48U);
    for (int y = 0; y < 48; ++y)
        for (int x = 0; x < 48; ++x)
            ASSERT_EQ(rows[y].text.at(x) != '#', is_walkable(floor.cells[{x, y}]));
    for (const auto& [key, cell] : {std::pair("start", floor.start), std::pair("exit", floor.exit)})
        EXPECT_EQ(cell_in(json.find(key)->items.at(0), json.find(key)->items.at(1)), cell);

    std::vector<Spawn> expected = floor.monsters;
    expected.insert(expected.end(), floor.items.begin(), floor.items.end());
    std::vector<Spawn> printed;
    for (const Json& spawn : json.find("spawns")->items)
        printed.push_back({spawn.find("id")->text, cell_in(*spawn.find("x"), *spawn.find("y"))});
    EXPECT_EQ(printed, expected);
    EXPECT_EQ(json.find("danger_budget")->text, "16.5");
    EXPECT_EQ(std::stod(json.find("danger_spent")->text), floor.danger_spent);
}

TEST_F(FloorCommands, FindAProjectByNameFromBelowOrByPath) {
    const std::string printed = loam({"floor"}).output;
    EXPECT_THAT(printed, testing::HasSubstr("CAVES, depth 1, seed 1: theme 1"));
    EXPECT_EQ(loam({"floor", "--project", "caves"}, "projects/caves/rooms").output, printed);
    EXPECT_EQ(loam({"floor", "--project", ".."}, "projects/caves/rooms").output, printed);
    for (const std::string& name : {path, path + '/', path + "/project.txt"})
        EXPECT_EQ(loam({"floor", "--project", name}).output, printed);
    EXPECT_THAT(loam({"floor", "--project", "cavse"}).errors,
                testing::HasSubstr("did you mean 'caves'"));
    EXPECT_THAT(loam({"floor", "--project", "projects"}).errors,
                testing::HasSubstr("no project.txt"));
}

TEST_F(FloorCommands, RefuseToChooseAmongSeveralProjects) {
    folder.write("projects/attic/project.txt", "name ATTIC");
    for (const char* command : {"floor", "check"}) {
        const test::Outcome outcome = loam({command});
        EXPECT_EQ(outcome.exit_code, 1);
        EXPECT_THAT(outcome.errors, testing::HasSubstr("several projects: attic, caves"));
    }
}

TEST_F(FloorCommands, ExitWithOneForAFindingAndTwoForABadFlag) {
    EXPECT_EQ(loam({"floor", "--depth", "0"}).exit_code, 2);
    EXPECT_EQ(loam({"floor", "--seed", "-1"}).exit_code, 2);
    write("rooms/a.room", "name a\ngrid\n###\n#.#\n###");
    const test::Outcome outcome = loam({"check"});
    EXPECT_EQ(outcome.exit_code, 1);
    EXPECT_THAT(outcome.errors, testing::StartsWith("projects/caves/rooms/a.room:2: room 'a'"));
    EXPECT_EQ(outcome.output, "");
}

class ShippedProject : public testing::TestWithParam<const char*> {};

TEST_P(ShippedProject, PassesItsCheckAndGivesWholeFloors) {
    const std::string folder = format_text("{}/projects/{}", LOAM_SOURCE_DIR, GetParam());
    const ProjectReport report = report_on_project(folder, 1);
    for (const Finding& finding : report.findings) ADD_FAILURE() << finding.text();
    EXPECT_THAT(report.table, testing::Not(testing::HasSubstr("key of the game's")));
    const Project project = test::must(load_project(folder));
    EXPECT_GE(project.rooms.size(), 12U);
    for (int seed = 0; seed < 45; ++seed) {
        const Floor floor = test::must(generate_floor(project, 1 + seed % 15, seed));
        test::expect_sound(floor, project);
        EXPECT_GT(floor.danger_spent, floor.danger_budget * 0.8);
    }
}

INSTANTIATE_TEST_SUITE_P(Both, ShippedProject, testing::Values("descent", "hollow"),
                         [](const auto& project) { return std::string(project.param); });

}  // namespace
}  // namespace loam
