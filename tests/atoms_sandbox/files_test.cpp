#include "editor.hpp"
#include "game/state.hpp"
#include "support/results.hpp"

#include <loam/media/png.hpp>
#include <loam/sand/sand_level.hpp>

namespace atoms {
namespace {

using namespace loam;
using test::must;
using testing::HasSubstr;

Image cells_of(const Sand& sand) {
    return image_of_sand(sand, sand.bounds());
}

class SandboxFiles : public testing::Test {
protected:
    SandboxFiles() { editor.tap(Key::space); }

    void paint() { editor.drag({20, 20}, {50, 30}); }

    Editor editor;
};

TEST_F(SandboxFiles, WhatIsSavedLoadsAgain) {
    paint();
    const Image painted = cells_of(editor.sand());
    editor.type_file_name(editor.folder / "пещера 1");
    editor.click("Save");
    EXPECT_EQ(editor.text("notice"), "Saved пещера 1.png");
    EXPECT_EQ(must(read_png(editor.folder / "пещера 1.png")), painted);

    editor.tap(Key::period);
    editor.wait(2);
    ASSERT_NE(cells_of(editor.sand()), painted);
    editor.click("Load");
    EXPECT_EQ(cells_of(editor.sand()), painted);
}

TEST_F(SandboxFiles, ALevelKeepsItsExitAndPickups) {
    const std::vector<SandMark> marks{{{9, 9}, 2}, {{20, 30}, 3}, {{40, 30}, 7}};
    must(save_marked_sand_level(editor.folder / "in.png", empty_room(), {marks}));
    editor.send(FileDropped{editor.folder / "in.png"});
    editor.wait(2);
    editor.type_file_name(editor.folder / "out.png");
    editor.click("Save");
    EXPECT_EQ(must(load_marked_sand_level(editor.folder / "out.png")).extras.marks, marks);
}

TEST_F(SandboxFiles, ALevelKeepsItsPlayerWhereTheOldOneStood) {
    editor.tap(Key::digit7);
    editor.drag({30, 30}, {30, 30});
    editor.tap(Key::period);
    const Image with_player = cells_of(editor.sand());
    ASSERT_GT(editor.sand().count(materials::player), 0U);
    editor.type_file_name(editor.folder / "level");
    editor.click("Save");
    editor.click("Load");
    editor.wait(2);
    EXPECT_TRUE(cells_of(editor.sand()) == with_player);
}

TEST_F(SandboxFiles, AFileIsReplacedOnlyOnRequest) {
    const std::string path = editor.folder.write("precious_0_0.png", "precious");
    for (const std::string& name : {path, editor.folder / "precious_{x}_{y}.png"}) {
        editor.type_file_name(name);
        editor.click("Save");
        EXPECT_EQ(editor.text("question heading"), "Replace the file?");
        editor.tap(Key::enter);
        EXPECT_EQ(must(read_text(path)), "precious");
    }
    editor.click("Save");
    editor.click("yes");
    EXPECT_EQ(must(read_png(path)), cells_of(editor.sand()));
}

TEST_F(SandboxFiles, AFailureIsShownAndLosesNothing) {
    paint();
    const Image painted = cells_of(editor.sand());
    editor.folder.write("junk.png", "no picture");
    const auto expect_refusal = [&](const char* button, const std::string& name, const char* says) {
        editor.type_file_name(name);
        editor.click(button);
        EXPECT_THAT(editor.text("question text"), HasSubstr(says));
        EXPECT_FALSE(editor.ui().find("yes"));
        editor.click("no");
    };
    expect_refusal("Load", editor.folder / "junk.png", "junk.png");
    expect_refusal("Save", editor.folder / "no folder/level.png", "cannot write");
    expect_refusal("Save", " ", "file name");
    EXPECT_EQ(cells_of(editor.sand()), painted);
    EXPECT_TRUE(editor.bench().edited);
}

TEST_F(SandboxFiles, ADroppedLevelReplacesUnsavedWorkOnlyOnRequest) {
    paint();
    const std::string path = write_level(editor.folder, "small.png", empty_room({30, 20}));
    editor.send(FileDropped{path});
    editor.click("no");
    EXPECT_EQ(editor.sand().bounds().size, IVec2(120, 80));

    editor.send(FileDropped{path});
    editor.click("yes");
    EXPECT_EQ(editor.sand().bounds().size, IVec2(30, 20));
    EXPECT_EQ(editor.ui().find<TextField>("file name").text(), "small.png");
    EXPECT_TRUE(editor.view().visible().contains({0, 0}));
    EXPECT_TRUE(editor.view().visible().contains({30, 20}));
}

TEST_F(SandboxFiles, AMissingFileLeadsToTheChooser) {
    editor.type_file_name(editor.folder / "missing.png");
    editor.click("Load");
    EXPECT_THAT(editor.text("question text"), HasSubstr("missing.png"));
    EXPECT_TRUE(editor.ui().find("yes"));
}

TEST_F(SandboxFiles, ClosingTheWindowOverUnsavedWorkAsksFirst) {
    paint();
    EXPECT_TRUE(editor.app.has_unsaved_work());
    editor.send(CloseRequested{});
    editor.click("no");
    editor.send(CloseRequested{});
    ASSERT_TRUE(editor.app.running());
    editor.click("yes");
    EXPECT_FALSE(editor.app.running());
}

TEST_F(SandboxFiles, ANewWorldReplacesUnsavedWorkOnlyOnRequest) {
    paint();
    // Whether or not a run is under way.
    editor.app.simulation().world().resource<atoms::Run>().outcome = Outcome::dead;
    editor.tap(Key::escape);
    for (const char* button : {"restart", "new world"}) {
        editor.wait(30);
        editor.click(button);
        editor.wait(30);
        editor.click("no");
    }
    editor.wait(60);
    EXPECT_TRUE(editor.bench().edited);
}

TEST_F(SandboxFiles, ClosingTwiceIsAnAnswer) {
    paint();
    editor.send(CloseRequested{});
    editor.send(CloseRequested{});
    EXPECT_FALSE(editor.app.running());
}

TEST_F(SandboxFiles, SavedWorkIsLeftWithoutAQuestion) {
    paint();
    editor.type_file_name(editor.folder / "level");
    editor.click("Save");
    EXPECT_FALSE(editor.app.has_unsaved_work());
    editor.send(CloseRequested{});
    EXPECT_FALSE(editor.app.running());
}

TEST_F(SandboxFiles, AnOrdinaryPictureIsOfferedAsAPainting) {
    const std::string path = editor.folder / "sea.png";
    must(write_png(path, Image({16, 12}, Materials()[materials::water].color)));
    editor.send(FileDropped{path});
    EXPECT_THAT(editor.text("question text"), HasSubstr("(0, 0)"));
    editor.click("yes");
    EXPECT_EQ(editor.sand().count(materials::water), 16U * 12);
}

TEST_F(SandboxFiles, TypingANameIsNoShortcut) {
    editor.click("file name");
    editor.tap(Key::b);
    editor.tap(Key::digit6);
    EXPECT_TRUE(editor.state<Mode>().sandbox);
    EXPECT_EQ(editor.bench().brush.material, materials::sand);
}

}  // namespace
}  // namespace atoms
