// The whole editor in an offscreen window, frame by frame.

#include "fixtures.hpp"
#include "ui/editor_window.hpp"

#include <loam/core/folder.hpp>
#include <loam/core/random.hpp>

namespace loam::editor {
namespace {

constexpr IVec2 window_size{1280, 720};
/// Where the middle cell of a room lies, and the first of the findings.
constexpr Vec2 canvas_middle{654, 360};
constexpr Vec2 first_finding{700, 646};
constexpr Modifiers with_control{.control = true};

/// Mesa is told to draw nothing, since that would take nearly all of the time.
EditorWindow open_unseen(const WorkbenchOptions& options) {
    setenv("GALLIUM_NOOP", "1", /*overwrite=*/1);
    Result<EditorWindow> window =
        EditorWindow::open({.size = window_size, .gamepads = false, .offscreen = true}, options);
    unsetenv("GALLIUM_NOOP");
    return must(std::move(window));
}

struct Sitting : testing::Test {
    void SetUp() override {
        window.editor().open(caves.path);
        settle();
    }

    void settle() {
        for (int frame = 0; frame < 3; ++frame) window.frame(0.2F);
    }
    void send(const DeviceEvent& event) {
        must(window.handle(event));
        window.frame(0.2F);
    }
    void press(Key key, Modifiers modifiers = {}) {
        send(KeyChanged{.key = key, .down = true, .modifiers = modifiers});
        send(KeyChanged{.key = key});
        if (context() != nullptr && context()->dialogs.any()) settle();
    }
    void drag(Vec2 from, Vec2 to) {
        send(PointerMoved{from});
        send(MouseButtonChanged{MouseButton::left, true, from});
        send(MouseButtonChanged{MouseButton::left, false, to});
        window.frame(0.2F);
    }
    void click(Vec2 point) { drag(point, point); }
    void answer(std::string_view text) {
        send(TextTyped{text});
        press(Key::enter);
    }

    PanelContext* context() { return window.editor().context(); }
    char middle_mark() { return context()->room()->grid[context()->room()->grid.size() / 2]; }
    std::string draft(std::string_view name) {
        return must(context()->documents().read(caves / name)).bytes();
    }

    Caves caves;
    EditorWindow window = open_unseen({.game = "false", .user_folder = caves.around / "user/"});
};

TEST_F(Sitting, AFindingAppearsWithThePaintAndAClickGoesToItsCell) {
    press(Key::o);
    drag(canvas_middle - 52.0F, canvas_middle + 52.0F);
    ASSERT_FALSE(context()->workspace.findings().empty());
    press(Key::down);
    press(Key::digit3, with_control);
    click(first_finding);
    EXPECT_EQ(context()->tab, Tab::rooms);
    EXPECT_EQ(context()->room()->name, "Hall");
    EXPECT_EQ(context()->goal().cell, IVec2(6, 4));
}

TEST_F(Sitting, ACutGoesIntoAnotherRoomAndUndoFollowsItBack) {
    press(Key::s);
    click(canvas_middle);
    press(Key::x, with_control);
    EXPECT_EQ(middle_mark(), marks::floor);
    press(Key::down);
    press(Key::v, with_control);
    click(canvas_middle);
    EXPECT_EQ(std::pair(context()->room()->name, middle_mark()),
              std::pair(std::string("Pool"), 'i'));

    press(Key::z, with_control);
    EXPECT_EQ(middle_mark(), marks::pit);
    press(Key::z, with_control);
    EXPECT_EQ(std::pair(context()->room()->name, middle_mark()),
              std::pair(std::string("Hall"), 'i'));
    EXPECT_EQ(window.editor().title(), "caves - Loam Editor");
}

TEST_F(Sitting, RoomsAndEntriesAreNamedInDialogs) {
    press(Key::n, with_control);
    answer("Pool");
    EXPECT_TRUE(context()->dialogs.any());
    press(Key::escape);
    press(Key::n, with_control);
    answer("Lair");
    press(Key::f2);
    answer("Den");
    EXPECT_EQ(context()->room_file, caves / "rooms/den.room");

    press(Key::digit2, with_control);
    press(Key::d, with_control);
    answer("ooze");
    EXPECT_EQ(context()->entry()->id, "ooze");
    press(Key::s, with_control);
    const Project saved = must(load_project(caves.path));
    EXPECT_EQ(saved.rooms.front().name, "Den");
    EXPECT_EQ(saved.catalog.entries.at(1).sprite, "slime");
}

TEST_F(Sitting, AFieldThatIsEmptiedAndTypedAnewKeepsItsLineAndIsOneStep) {
    constexpr Vec2 first_field{300, 112};
    caves.write("project.txt", "name  caves   # the title\nxp 1\n");
    press(Key::digit3, with_control);
    settle();
    click(first_field);
    press(Key::a, with_control);
    press(Key::backspace);
    send(TextTyped{"pi#"});
    answer("ts");
    EXPECT_EQ(draft("project.txt"), "name  pits    # the title\nxp 1\n");
    press(Key::z, with_control);
    EXPECT_FALSE(context()->documents().has_unsaved());
}

TEST_F(Sitting, DraggingANumberWritesItsKeyAsOneStep) {
    constexpr Vec2 last_depth{207, 541};
    send(PointerMoved{last_depth});
    send(MouseButtonChanged{MouseButton::left, true, last_depth});
    for (const float x : {30.0F, 60.0F}) send(PointerMoved{last_depth + Vec2{x, 0}});
    send(MouseButtonChanged{MouseButton::left, false, last_depth + Vec2{60, 0}});
    EXPECT_THAT(draft("rooms/hall.room"), HasSubstr("chest\ndepths  1 6\ngrid"));
    press(Key::z, with_control);
    EXPECT_FALSE(context()->documents().has_unsaved());
}

TEST_F(Sitting, AnIsometricRoomIsPaintedWhereItIsSeenAtAnyZoom) {
    const Caves isometric(ViewKind::isometric);
    window.editor().open(isometric.path);
    settle();
    // At the first zoom, a step along a row goes 32 points right and 16 down.
    const Vec2 two_further = canvas_middle + Vec2{0, 4} + 2.0F * Vec2{32, 16};
    send(PointerMoved{two_further});
    send(WheelTurned{{0, 3}});
    send(MouseButtonChanged{MouseButton::middle, true, two_further});
    send(PointerMoved{two_further - 100.0F});
    send(MouseButtonChanged{MouseButton::middle, false, two_further - 100.0F});
    click(two_further - 100.0F);
    EXPECT_THAT(must(context()->documents().read(context()->room_file)).bytes(),
                HasSubstr("+.....i.#...+"));
}

TEST_F(Sitting, ClosingAsksAboutUnsavedWork) {
    const std::string before = caves.read("rooms/hall.room");
    click(canvas_middle);
    send(CloseRequested{});
    settle();
    press(Key::escape);
    EXPECT_FALSE(window.editor().has_quit());
    EXPECT_EQ(caves.read("rooms/hall.room"), before);

    press(Key::q, with_control);
    press(Key::enter);
    EXPECT_TRUE(window.editor().has_quit());
    EXPECT_EQ(caves.read("rooms/hall.room"), replace_all(before, ".i.", ".#."));
    EXPECT_TRUE(list_files(caves.around / "user").empty());
}

TEST_F(Sitting, OpeningAnotherProjectAsksTooAndDiscardedWorkStaysGone) {
    const Caves other(ViewKind::isometric);
    click(canvas_middle);
    send(FileDropped{other / "project.txt"});
    settle();
    EXPECT_EQ(context()->project().folder, caves.path);
    press(Key::d);
    EXPECT_EQ(context()->project().folder, other.path);

    press(Key::o, with_control);
    ASSERT_EQ(context(), nullptr);
    settle();
    answer(caves.path);
    ASSERT_NE(context(), nullptr);
    EXPECT_EQ(middle_mark(), marks::item);
}

TEST_F(Sitting, SavingOverAnotherProgramsChangeIsAskedAbout) {
    click(canvas_middle);
    const std::string mine = draft("rooms/hall.room");
    caves.write("rooms/hall.room", "theirs");
    press(Key::q, with_control);
    press(Key::enter);
    press(Key::enter);
    EXPECT_FALSE(window.editor().has_quit());
    EXPECT_EQ(caves.read("rooms/hall.room"), "theirs");
    press(Key::o);
    EXPECT_TRUE(window.editor().has_quit());
    EXPECT_EQ(caves.read("rooms/hall.room"), mine);
}

TEST_F(Sitting, AChangeOnTheDiskWhileTheCaretIsInTheTextIsAConflict) {
    const std::string before = caves.read("project.txt");
    press(Key::digit5, with_control);
    click({900, 500});
    caves.write("project.txt", before + "game theirs\n");
    settle();
    send(TextTyped{"# mine"});
    EXPECT_EQ(draft("project.txt"), before + "# mine\n");
    EXPECT_THAT(context()->documents().conflicts(), testing::ElementsAre(caves / "project.txt"));
}

TEST_F(Sitting, WhateverIsClickedOrPressedCanBeUndone) {
    constexpr std::array plain_keys{Key::b,   Key::r,      Key::f,      Key::s,
                                    Key::t,   Key::digit7, Key::down,   Key::f8,
                                    Key::del, Key::enter,  Key::escape, Key::escape};
    constexpr std::array control_keys{Key::a,      Key::x,      Key::v,      Key::z,
                                      Key::y,      Key::d,      Key::r,      Key::n,
                                      Key::digit1, Key::digit2, Key::digit3, Key::digit5};
    Random random(1 + GTEST_FLAG_GET(random_seed));  // --gtest_random_seed tries others.
    const auto anywhere = [&] {
        const auto x = static_cast<float>(random.index(window_size.x));
        return Vec2{x, 70 + random.index(window_size.y - 70)};  // Below Save and the menus.
    };
    for (int move = 0; move < 400; ++move) {
        const Vec2 point = anywhere();
        switch (random.index(5)) {
        case 0: click(point); break;
        case 1: drag(point, anywhere()); break;
        case 2: press(plain_keys.at(random.index(plain_keys.size()))); break;
        case 3: press(control_keys.at(random.index(control_keys.size())), with_control); break;
        default: answer(std::to_string(move)); break;
        }
    }
    EXPECT_TRUE(context()->documents().has_unsaved());
    while (context()->documents().undo()) {
    }
    EXPECT_FALSE(context()->documents().has_unsaved());
}

}  // namespace
}  // namespace loam::editor
