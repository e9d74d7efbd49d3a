// Marking a loop on the timeline, editing within it, and the path of the selection.

#include "camp.hpp"

#include <loam/platform/system.hpp>
#include <loam/sim/session.hpp>

namespace camp {
namespace {

float blown_at_the_end(App& app) {
    test::must(app.seek(app.loop()->last));
    return app.simulation().world().resource<Weather>().blown;
}

TEST(LoopButtons, MarkShortenAndStopALoop) {
    Site site;
    site.app.step(400);
    site.click("Loop last 3 s");
    ASSERT_NE(site.app.loop(), nullptr);
    const Loop whole = *site.app.loop();
    EXPECT_EQ(whole.last - whole.first, 180U);

    site.click("Pause");
    test::must(site.app.seek(whole.first + 100));
    site.click("End here");
    EXPECT_EQ(site.app.loop()->last, whole.first + 100);
    EXPECT_FALSE(site.app.pacer().paused());
    site.click("Stop loop");
    EXPECT_EQ(site.app.loop(), nullptr);

    site.click("Pause");
    test::must(site.app.seek(50));
    site.click("Loop from here");
    EXPECT_EQ(site.app.loop()->first, 50U);
    site.expect_exact_replay();
}

TEST(LoopEdits, HoldInEveryLapAndCanBeUndone) {
    Site site;
    site.app.step(20);
    test::must(site.app.start_loop(0, 20));
    site.click("Resources");
    site.click("tuning.json");
    site.type(Site::beside("wind"), "2");
    site.app.step(50);
    EXPECT_EQ(blown_at_the_end(site.app), 40);
    site.shortcut('z');
    EXPECT_EQ(blown_at_the_end(site.app), 10);
    site.expect_exact_replay();
}

TEST(LoopEdits, ASavedFileCountsFromTheLoopsStart) {
    Site site;
    site.app.step(20);
    test::must(site.app.start_loop(0, 20));
    site.folder.write("tuning.json", R"({"wind": 3})");
    for (int frame = 0; frame < 500 && site.app.loop()->revision == 0; ++frame) {
        sleep_seconds(0.002);
        site.app.frame(0.1);
    }
    EXPECT_EQ(blown_at_the_end(site.app), 60);
}

TEST(LoopEdits, ADragInTheMiddleMovesTheStartByAsMuchAndCanBeUndone) {
    Site site;
    site.tools.edit(SetField{site.named("Cart"), "Cart", "speed", "4"});
    site.app.pacer().set_paused(true);
    site.app.step(40);
    const std::uint64_t now = site.app.simulation().ticks();
    test::must(site.app.start_loop(now - 30, now));
    test::must(site.app.seek(now - 10));
    site.select("Cart");
    const Vec2 before = site.place("Cart").position;

    for (const float down : {40.0F, 80.0F}) {
        const Vec2 from = site.point(site.place("Cart").position);
        site.drag(from, from + Vec2{0, 40});
        EXPECT_EQ(site.place("Cart").position, before + Vec2(0, down));
    }
    site.shortcut('z');
    EXPECT_EQ(site.place("Cart").position, before + Vec2(0, 40));
    site.shortcut('z');
    EXPECT_EQ(site.place("Cart").position, before);
    site.expect_exact_replay();
}

TEST(LoopPath, FromBeforeAnEditHasNoPointFromAfterIt) {
    const Files files;
    App app(game(files.folder.path(), {devtools({.open = true})}));
    Devtools& tools = *find_devtools(app);
    const Entity cart = *app.simulation().world().named("Cart").begin();
    tools.edit(SetField{cart, "Cart", "speed", "10"});
    app.step(20);
    test::must(app.start_loop(0, 20));
    app.pacer().set_paused(true);
    test::must(app.seek(10));
    tools.select(cart);
    app.frame(0);
    tools.edit(SetField{cart, "Transform", "position.y", "200"});
    app.frame(0);
    app.frame(0);

    // The cart was here, and a spike would lead down to where it is now.
    const IVec2 middle{200, 400};
    const Image picture = test::must(app.take_picture());
    EXPECT_EQ(picture[middle], colors::white);
    for (int x = -12; x <= 12; ++x)
        EXPECT_EQ(picture[middle + IVec2(x, 50)], picture[middle + IVec2(-40, 50)]);
}

TEST(LoopPath, ShowsWhereTheSelectionWillGoAndWhereItWentBefore) {
    const Files files;
    App app(game(files.folder.path(), {devtools({.open = true})}));
    Devtools& tools = *find_devtools(app);
    const Entity cart = *app.simulation().world().named("Cart").begin();
    const auto color_at = [&](int x) {
        app.frame(0);
        app.frame(0);
        return test::must(app.take_picture())[{400 + x, 400}];
    };
    const Color ground = color_at(-110);
    constexpr Color path = rgb(0xffd75e);

    tools.edit(SetField{cart, "Cart", "speed", "10"});
    app.step(20);
    test::must(app.start_loop(0, 20));
    app.pacer().set_paused(true);
    EXPECT_EQ(color_at(-110), ground);
    tools.select(cart);
    EXPECT_EQ(color_at(-110), path);
    EXPECT_EQ(color_at(-90), ground);

    tools.edit(SetField{cart, "Cart", "speed", "8"});
    EXPECT_EQ(color_at(-150), path);
    EXPECT_THAT(color_at(-110), testing::Not(testing::AnyOf(ground, path)));
    tools.select({});
    EXPECT_EQ(color_at(-150), ground);
}

}  // namespace
}  // namespace camp
