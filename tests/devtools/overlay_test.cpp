#include "desk.hpp"
#include "support/results.hpp"

#include <loam/core/projection.hpp>
#include <loam/sim/overlays.hpp>

namespace loam::test {
namespace {

using testing::Contains;
using testing::Not;

constexpr Color fence_color = rgb(0xff0000);
constexpr Color well_color = rgb(0x00ff00);

/// A farm with two overlays. Its camera shows (100, 0) of the picture at (400, 400) in the window.
struct Surveyed {
    Game game(std::optional<Projection> projection = {}) {
        const auto survey = [this, projection](Scene& scene) {
            scene.spawn(Camera{.position = {100, 0}});
            if (projection) scene.insert_resource(*projection);
            add_overlay(scene, {"Fences", [this](const World&, Rect view, LineVisitor line) {
                                    views.push_back(view);
                                    line({0, 20}, {0, 60}, fence_color);
                                }});
            for (const Vec2 well : {Vec2{20, 50}, Vec2{40, 50}})
                add_overlay(scene, {"Wells", [well](const World&, Rect, LineVisitor line) {
                                        line(well, well, well_color);
                                    }});
        };
        Game surveyed = farm::game({devtools({.open = true})});
        surveyed.scenes = {{"survey", survey}};
        return surveyed;
    }

    /// What the tools leave for new code, after a click on each of those switches.
    PluginNotes notes_after(std::initializer_list<const char*> clicks) {
        // Mesa may keep its first choice for the rest of the process.
        Desk desk({}, game(), /*needs_pixels=*/true);
        for (const char* name : clicks) desk.click(name);
        PluginNotes notes;
        dynamic_cast<Plugin&>(desk.tools).leave_notes(notes);
        return notes;
    }

    /// Another App takes over, as after a reload.
    Image picture(const PluginNotes& notes, std::optional<Projection> projection = {}) {
        App app(game(projection), std::vector<std::string>{});
        dynamic_cast<Plugin&>(*find_devtools(app)).read_notes(notes);
        app.frame(1.0 / 60);
        return must(app.take_picture());
    }

    std::vector<Rect> views;
};

TEST(Overlays, ASceneWithoutAnyHasNoRow) {
    const Desk desk;
    EXPECT_THAT(Desk::captions(), Not(Contains("Draw")));
}

TEST(Overlays, EachNameHasOneSwitchAndIsAskedOnlyWhileThatIsOnAndTheToolsAreOpen) {
    Surveyed farm;
    Desk desk({}, farm.game());
    EXPECT_THAT(Desk::captions(), Contains("Draw"));
    EXPECT_THAT(Desk::captions(), Contains("Wells").Times(1));
    const auto is_asked = [&] {
        farm.views.clear();
        desk.settle();
        return !farm.views.empty();
    };
    EXPECT_FALSE(is_asked());
    desk.click("Fences");
    ASSERT_TRUE(is_asked());
    EXPECT_EQ(farm.views.back(), (Rect{{-300, -400}, {800, 800}}));
    desk.press(Key::f1);
    EXPECT_FALSE(is_asked());
    desk.press(Key::f1);
    EXPECT_TRUE(is_asked());
    desk.click("Fences");
    EXPECT_FALSE(is_asked());
}

TEST(Overlays, LinesAndDotsLieOverTheGameAndOutlastAReload) {
    Surveyed farm;
    const Image both = farm.picture(farm.notes_after({"Fences", "Wells"}));
    EXPECT_EQ((both[{300, 440}]), fence_color);
    EXPECT_NE((both[{300, 470}]), fence_color);
    EXPECT_EQ((both[{320, 450}]), well_color);
    EXPECT_NE((both[{330, 450}]), well_color);
    EXPECT_EQ((both[{340, 450}]), well_color);

    const Image wells = farm.picture(farm.notes_after({"Wells"}));
    EXPECT_NE((wells[{300, 440}]), fence_color);
    EXPECT_EQ((wells[{320, 450}]), well_color);
}

TEST(Overlays, UnderAProjectionTheyAreOnTheGround) {
    Surveyed farm;
    const Image picture = farm.picture(farm.notes_after({"Fences"}), Projection::top_down({2, 4}));
    EXPECT_EQ((picture[{300, 560}]), fence_color);
    EXPECT_EQ(farm.views.back(), (Rect{{-150, -100}, {400, 200}}));
}

}  // namespace
}  // namespace loam::test
