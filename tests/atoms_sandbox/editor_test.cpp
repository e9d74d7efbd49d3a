#include "editor.hpp"

#include <loam/core/random.hpp>
#include <loam/sand/sand_body.hpp>
#include <loam/sand_draw/sand_view.hpp>

#include <gmock/gmock.h>

namespace atoms {
namespace {

using namespace loam;
using testing::HasSubstr;

TEST(Sandbox, OneKeySwitchesModesInTheSameWorld) {
    Editor editor;
    editor.tap(Key::digit5);
    editor.drag({40, 30}, {60, 30});
    const std::size_t wood = editor.sand().count(materials::wood);
    ASSERT_GT(wood, 0U);
    editor.tap(Key::space);
    editor.tap(Key::h);

    editor.tap(Key::b);
    EXPECT_FALSE(editor.state<Mode>().sandbox);
    EXPECT_FALSE(editor.state<Time>().paused);
    EXPECT_FALSE(editor.state<SandView>().heat);
    EXPECT_FALSE(editor.ui().find("sandbox").visible());
    editor.drag({40, 50}, {60, 50});
    EXPECT_EQ(editor.sand().count(materials::wood), wood);

    editor.tap(Key::b);
    EXPECT_TRUE(editor.ui().find("sandbox").visible());
    editor.click("Play");
    EXPECT_FALSE(editor.state<Mode>().sandbox);
}

TEST(Sandbox, ThePaletteHasEveryMaterialWithItsNameAndKey) {
    Editor editor(empty_room(), {}, {1000, 600});
    const std::size_t count = editor.sand().materials().all().size();
    for (std::size_t id = 1; id < count; ++id)
        EXPECT_EQ(editor.text(format_text("name {}", id)),
                  editor.sand().materials().all()[id].name);
    EXPECT_EQ(editor.text("key 4"), "4");
    EXPECT_EQ(editor.text("key 12"), "⇧2");

    editor.click("material 16");
    EXPECT_EQ(editor.bench().brush.material, materials::iron);
    EXPECT_EQ(editor.sand().count(materials::iron), 0U) << "the click painted behind the tray";
    editor.tap(Key::digit4);
    EXPECT_EQ(editor.bench().brush.material, materials::water);
    editor.send(KeyChanged{Key::left_shift, true});
    editor.tap(Key::digit2);
    EXPECT_EQ(editor.bench().brush.material, materials::oil);
}

TEST(Sandbox, AQuickStrokeHasNoGapsAndTheRightButtonErases) {
    Editor editor;
    editor.tap(Key::digit5);
    for (int presses = 0; presses < 6; ++presses) editor.tap(Key::left_bracket);
    ASSERT_EQ(editor.bench().brush.radius, 0);

    editor.drag({10, 20}, {100, 20});
    editor.drag({10, 40}, {10, 40});
    EXPECT_EQ(editor.sand().count(materials::wood, {{10, 20}, {91, 1}}), 91U);
    EXPECT_EQ(editor.sand().count(materials::wood), 92U) << "two strokes were joined";

    editor.drag({50, 20}, {100, 20}, MouseButton::right);
    EXPECT_EQ(editor.sand().count(materials::wood), 41U);
}

TEST(Sandbox, AStrokeReachesWhereTheButtonCameUp) {
    Editor editor;
    editor.tap(Key::digit5);
    editor.send(MouseButtonChanged{MouseButton::left, true, editor.place_of({10, 20})});
    editor.send(MouseButtonChanged{MouseButton::left, false, editor.place_of({90, 20})});
    EXPECT_EQ(editor.sand().count(materials::wood, {{10, 20}, {81, 1}}), 81U);
}

TEST(Sandbox, TheSliderSizesTheBrushAndOnlyAirSparesTheRest) {
    Editor editor;
    editor.click("brush size");
    EXPECT_EQ(editor.bench().brush.radius, 32);
    editor.tap(Key::digit5);
    editor.click("only air");
    editor.drag({60, 60}, {60, 60});
    EXPECT_EQ(editor.sand().count(materials::wood, {{0, 60}, {120, 1}}), 65U);
    EXPECT_EQ(editor.sand().count(materials::stone), 120U * 8);
}

TEST(Sandbox, PausedTheWorldCanBePaintedAndStepped) {
    Editor editor;
    editor.click("Pause");
    const std::uint64_t paused_at = editor.sand().ticks();
    editor.drag({60, 10}, {60, 10});
    editor.wait(20);
    EXPECT_EQ(editor.sand().ticks(), paused_at);
    EXPECT_EQ(editor.sand().material_at({60, 10}), materials::sand);

    editor.tap(Key::period);
    editor.click("Step");
    editor.wait(5);
    EXPECT_EQ(editor.sand().ticks(), paused_at + 2);

    editor.tap(Key::space);
    editor.wait(60);
    EXPECT_EQ(editor.sand().material_at({60, 10}), materials::air);
}

TEST(Sandbox, ThePauseMenuKeepsTheSandboxAsItWas) {
    Editor editor;
    for (const bool paused : {false, true}) {
        if (paused) editor.tap(Key::space);
        editor.tap(Key::escape);
        const std::uint64_t before = editor.sand().ticks();
        editor.wait(5);
        EXPECT_EQ(editor.sand().ticks(), before);
        editor.tap(Key::escape);
        editor.wait(5);
        EXPECT_EQ(editor.sand().ticks() == before, paused);
    }
}

TEST(Sandbox, ZoomingKeepsThePointUnderThePointer) {
    Editor editor(empty_room({600, 400}));
    const Vec2 pointer = editor.place_of({500, 100});
    editor.send(PointerMoved{pointer});
    for (const float notches : {3.0F, 1.0F, -1.0F, 0.25F}) {
        const float before = editor.view().pose().zoom;
        editor.send(WheelTurned{{0, notches}});
        EXPECT_EQ(editor.view().pose().zoom > before, notches > 0);
        EXPECT_LT(distance(editor.place_of({500, 100}), pointer), 0.05F);
    }
}

TEST(Sandbox, ADragCarriesTheWorldAndFitBringsItBack) {
    Editor editor;
    const Vec2 home = editor.place_of({20, 20});
    const Vec2 target = editor.place_of({70, 45});
    editor.drag({20, 20}, {70, 45}, MouseButton::middle);
    EXPECT_LT(distance(editor.place_of({20, 20}), target), 0.05F);

    editor.send(KeyChanged{Key::d, true});
    editor.wait(10);
    editor.send(KeyChanged{Key::d, false});
    EXPECT_LT(editor.place_of({20, 20}).x, target.x - 10);
    EXPECT_FALSE(editor.bench().edited);

    editor.tap(Key::f);
    EXPECT_LT(distance(editor.place_of({20, 20}), home), 0.05F);
}

TEST(Sandbox, ItTellsWhatIsUnderThePointerAndShowsItsHeat) {
    Sand level = empty_room();
    level.fill({{0, 60}, {120, 12}}, materials::lava);
    Editor editor(level);
    editor.tap(Key::space);
    editor.point_at({30, 66});
    EXPECT_THAT(
        editor.text("pointed at"),
        testing::AllOf(HasSubstr("lava"), HasSubstr("30, 66"),
                       HasSubstr(format_text("{}°", editor.sand().at({30, 66}).temperature))));
    editor.send(PointerMoved{editor.ui().find("Heat").area().center()});
    EXPECT_EQ(editor.text("pointed at"), "120 × 80 cells");

    editor.click("Heat");
    EXPECT_TRUE(editor.state<SandView>().heat);
}

TEST(Sandbox, ThePlayerMaterialMakesOnePlayerAndThenMovesIt) {
    Editor editor;
    editor.tap(Key::space);
    editor.tap(Key::digit7);
    const auto body = static_cast<std::size_t>(SandShape::round(11).count());
    for (const IVec2 place :
         {IVec2{30, 30}, IVec2{90, 50}, IVec2{60, 20}, IVec2{64, 22}, IVec2{20, 40}}) {
        editor.drag(place, place);
        if (place.x == 60) editor.tap(Key::period);
        editor.wait(3);
        EXPECT_EQ(editor.app.simulation().world().query<const SandWalker>().count(), 1U);
        EXPECT_EQ(editor.sand().count(materials::player), body);
        EXPECT_EQ(editor.sand().count(materials::player, IRect::from_center(place, {16, 16})),
                  body);
    }
}

TEST(Sandbox, ARecordingOfRandomHandsReplaysExactlyWithoutAWindowOrTheLoadedFile) {
    const test::TemporaryFolder kept;
    const std::string recording = kept / "run.replay";
    Editor editor(empty_room(), {"--record", recording});
    const std::string dropped = write_level(kept, "dropped.png", empty_room({100, 70}));
    editor.send(FileDropped{dropped});

    Random random(7);
    const auto any_cell = [&] { return IVec2{random.integer(0, 99), random.integer(0, 60)}; };
    for (const char* widget : {"material 4", "Pause", "material 6", "Step", "brush size", "Pause",
                               "only air", "material 7", "Heat", "material 9", "Fit"}) {
        editor.click(widget);
        const IVec2 from = any_cell();
        editor.drag(from, any_cell(), static_cast<MouseButton>(random.integer(0, 4) % 3));
        editor.send(WheelTurned{{0, static_cast<float>(random.integer(-1, 1))}});
    }
    ASSERT_TRUE(editor.bench().edited);
    const std::uint64_t hash = editor.app.simulation().hash();
    ASSERT_EQ(editor.app.close(), 0);
    ASSERT_TRUE(remove_file(dropped));

    const test::Outcome replayed =
        test::run_program({ATOMS_PROGRAM, "--headless", "--replay", recording, "--hash"});
    EXPECT_EQ(replayed.exit_code, 0) << replayed.errors;
    EXPECT_EQ(replayed.last_line(), format_text("hash {:016x}", hash));
}

}  // namespace
}  // namespace atoms
