// The program as a user runs it, with and without a screen.

#include "fixtures.hpp"
#include "support/programs.hpp"

#include <loam/core/clock.hpp>
#include <loam/core/folder.hpp>
#include <loam/core/function_ref.hpp>
#include <loam/core/text.hpp>
#include <loam/floors/project.hpp>
#include <loam/media/png.hpp>
#include <loam/platform/system.hpp>

#include <set>

namespace loam::editor {
namespace {

using test::Outcome;
using test::Words;

Outcome run_without_display(Words arguments, const std::string& folder,
                            const char* program = LOAM_EDITOR) {
    arguments.insert(arguments.begin(), program);
    // Mesa keeps some memory, and is unloaded before a suppression could name it.
    return test::run_program(arguments, {{"DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEO_DRIVER",
                                          "LSAN_OPTIONS=detect_leaks=0"},
                                         folder});
}

void wait_for(std::string_view what, FunctionRef<bool()> done) {
    for (const Stopwatch watch; !done(); sleep_seconds(0.01))
        if (watch.milliseconds() > 120'000)
            throw std::runtime_error(format_text("gave up waiting for {}", what));
}

TEST(EditorProgram, CheckAnswersExactlyAsLoamCheckDoes) {
    const test::TemporaryFolder folder;
    const Outcome made = run_without_display(
        {"--new", "projects/a b", "--view", "topdown", "--check"}, folder.path());
    EXPECT_EQ(made.exit_code, 0) << made.errors;
    EXPECT_THAT(bytes_at(folder / "projects/a b/project.txt"), HasSubstr("view        topdown"));
    EXPECT_EQ(made.output, run_without_display({"check"}, folder.path(), LOAM_TOOL).output);

    folder.write("projects/a b/rooms/cell.room", "name Cell\ngrid\n###\n#.#\n###\n");
    for (const char* name : {"a b", "absent"}) {
        const Outcome ours = run_without_display({"--check", "--project", name}, folder.path());
        const Outcome theirs =
            run_without_display({"check", "--project", name}, folder.path(), LOAM_TOOL);
        EXPECT_EQ(ours.exit_code, 1);
        EXPECT_EQ(std::tie(ours.output, ours.errors), std::tie(theirs.output, theirs.errors));
    }
}

TEST(EditorProgram, BadFlagsAndBadInputGetOneLine) {
    const test::TemporaryFolder folder;
    for (const char* name : {"projects/a", "projects/b"})
        must(create_project(folder / name, ViewKind::isometric));
    const std::vector<std::tuple<Words, int, std::string>> cases{
        {{"--projekt", "a"}, 2, "--projekt"},
        {{"--size", "640"}, 2, "1280x720"},
        {{"--tab", "attic"}, 2, "catalog"},
        {{"--depth", "0"}, 2, "from 1"},
        {{"--view", "iso"}, 2, "--new"},
        {{"--new", "c", "--view", "side"}, 2, "topdown"},
        {{"--new", "c", "--project", "a"}, 2, "excludes"},
        {{}, 1, "several projects: a, b"},
        {{"--project", "c"}, 1, "no project 'c'"},
        {{"--new", "projects/a"}, 1, "a project already"},
        {{"--project", "a"}, 1, "cannot open a window"},
        {{"--project", "a", "--screenshot", "absent/x.png"}, 1, "cannot write"}};
    for (const auto& [arguments, code, words] : cases) {
        const Outcome outcome = run_without_display(arguments, folder.path());
        EXPECT_EQ(outcome.exit_code, code) << words;
        EXPECT_THAT(split_lines(outcome.errors), testing::ElementsAre(HasSubstr(words)));
    }
    EXPECT_THAT(run_without_display({"--help"}, folder.path()).output, HasSubstr("--screenshot"));
}

TEST(EditorProgram, AScreenshotShowsTheTabThatIsAskedForOrTheStartScreen) {
    const Caves caves;
    const auto shoot = [&](const std::string& folder, const char* tab) {
        const std::string file = caves.around / "shot.png";
        const Outcome outcome =
            run_without_display({"--tab", tab, "--size", "900x500", "--screenshot", file}, folder);
        EXPECT_EQ(std::pair(outcome.exit_code, outcome.errors), std::pair(0, std::string()));
        return must(read_png(file));
    };
    const auto shows_chest = [](const Image& image) {
        return std::ranges::count(image.pixels(), rgb(0x94583a)) > 0;
    };
    const Image floor = shoot(caves.path, "floor");
    EXPECT_EQ(floor.size(), IVec2(900, 500));
    EXPECT_TRUE(shows_chest(floor));
    // A floor that has spent its danger budget is healthy.
    const Color danger_bar = floor[{40, 150}];
    EXPECT_GT(danger_bar.b, 2 * danger_bar.r);
    EXPECT_GT(danger_bar.g, 2 * danger_bar.r);
    EXPECT_FALSE(shows_chest(shoot(caves.path, "project")));
    const test::TemporaryFolder no_project;
    EXPECT_EQ(shoot(no_project.path(), "floor"), shoot(no_project.path(), "project"));
}

TEST(EditorProgram, ItNamesNoGameAndNoProject) {
    const std::string root = LOAM_SOURCE_DIR;
    // The other project is named as its game is.
    std::set<std::string> names{"hollow"};
    for (const std::string& path : list_files(root + "/games"))
        names.insert(path.substr(0, path.find('/')));
    for (const std::string& source : must(list_visible_files(root + "/tools/editor"))) {
        const std::string text =
            to_lower(bytes_at(format_text("{}/tools/editor/{}", root, source)));
        for (const std::string& name : names)
            EXPECT_EQ(text.find(name), std::string::npos) << source << " names " << name;
    }
}

/// An editor on an X server of its own. Input reaches it in order, so only results are waited for.
struct RealWindow : testing::Test {
    void SetUp() override {
        if (!display) GTEST_SKIP() << "needs Xvfb and xdotool";
    }

    /// The shell prints the id of the process that becomes the editor.
    void start(const std::string& title = "^caves - Loam Editor") {
        editor.emplace(
            Words{"sh", "-c", R"(echo $$; exec "$0" "$@")", LOAM_EDITOR, "--project", caves.path,
                  "--size", "1280x720", "--game", "echo"},
            display->options({"XDG_DATA_HOME=" + (caves.around / "user"),
                              // SDL would drop a click that it reads along with the focus.
                              "SDL_MOUSE_FOCUS_CLICKTHROUGH=1"}));
        window = display->focus(title);
    }
    /// One jump of the pointer, over the five cells in the middle of the hall's row.
    void stroke(int row) const {
        const std::string y = std::to_string(360 + (row - 4) * 48);
        display->xdotool({"mousemove", "--window", window, "558", y, "mousedown", "1", "mousemove",
                          "--window", window, "750", y, "mouseup", "1"});
    }
    void keys(const Words& names) const {
        for (const std::string& name : names) display->xdotool({"key", "--delay", "0", name});
    }
    [[nodiscard]] std::string hall_with(int row, char mark) const {
        std::string text = hall;
        return text.replace(text.find("grid\n") + 5 + static_cast<std::size_t>(row) * 14 + 4, 5, 5,
                            mark);
    }
    void expect_saved(const std::string& text) {
        const std::string before = caves.read("rooms/hall.room");
        keys({"ctrl+s"});
        wait_for("the save", [&] { return caves.read("rooms/hall.room") != before; });
        EXPECT_EQ(caves.read("rooms/hall.room"), text);
    }

    std::unique_ptr<test::Display> display = test::Display::start();
    Caves caves;
    std::string hall = caves.read("rooms/hall.room");
    std::optional<test::Program> editor;
    std::string window;
};

TEST_F(RealWindow, PaintUndoSaveReopenAndPlay) {
    start();
    stroke(1);
    keys({"4"});
    stroke(7);
    keys({"ctrl+z"});
    expect_saved(hall_with(1, '#'));
    keys({"ctrl+q"});
    EXPECT_EQ(editor->wait().exit_code, 0);

    hall = hall_with(1, '#');
    start();
    keys({"4"});
    stroke(2);
    expect_saved(hall_with(2, '~'));
    keys({"Next", "n", "n", "F5"});
    editor->wait_for_output(format_text("--project {} --depth 2 --seed 3\n", caves.path));
    keys({"Prior", "Down", "F6"});  // The hall has a door that was painted shut.
    editor->wait_for_output(format_text("--project {} --depth 1 --seed ", caves.path));
}

TEST_F(RealWindow, UnsavedWorkSurvivesAKill) {
    start();
    stroke(1);
    const std::string folder = caves.around / "user/loam/loam-editor";
    wait_for("the copy", [&] {
        return std::ranges::any_of(must(list_visible_files(folder)), [&](const std::string& name) {
            return bytes_at(format_text("{}/{}", folder, name)).find("#C..#####..C#") !=
                   std::string::npos;
        });
    });
    const std::string id(trim(editor->wait_for_output("\n")));
    test::run_program({"sh", "-c", R"(kill -9 "$0")", id});
    EXPECT_EQ(editor->wait().exit_code, 128 + 9);
    EXPECT_EQ(caves.read("rooms/hall.room"), hall);

    start("^caves .unsaved. - Loam Editor");
    keys({"Return"});
    expect_saved(hall_with(1, '#'));
    wait_for("the copy to go", [&] { return list_files(folder).empty(); });
}

}  // namespace
}  // namespace loam::editor
