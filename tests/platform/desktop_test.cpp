#include "support/programs.hpp"

#include <gmock/gmock.h>

namespace loam {
namespace {

using testing::HasSubstr;

class Desktop : public testing::Test {
public:
    void SetUp() override {
        if (!display) GTEST_SKIP() << "needs Xvfb and xdotool";
    }

    const std::unique_ptr<test::Display> display = test::Display::start();
};

TEST_F(Desktop, AKeyKeepsItsPlaceAndTakesItsLabelFromTheLayout) {
    if (!test::is_installed("setxkbmap")) GTEST_SKIP() << "needs setxkbmap";
    const std::string x11_code_of_w = "25";
    // The first key makes the server adopt xdotool's keyboard, and with it the default layout.
    display->xdotool({"key", "shift"});
    for (const auto& [layout, expected] : {std::pair{"fr", "key w labelled Z\ntext z\n"},
                                           std::pair{"ru", "key w labelled ц\ntext ц\n"}}) {
        ASSERT_EQ(test::run_program({"setxkbmap", layout}, display->options()).exit_code, 0);
        test::Program program({EVENT_PRINTER}, display->options({"LC_ALL=C.UTF-8"}));
        program.wait_for_output("pixels");
        display->focus("Events");
        display->xdotool({"key", x11_code_of_w});
        EXPECT_THAT(program.wait_for_output("text"), HasSubstr(expected));
    }
}

TEST_F(Desktop, AHiDpiWindowHasMorePixelsAndReportsPoints) {
    test::Program program({EVENT_PRINTER}, display->options({"SDL_VIDEO_X11_SCALING_FACTOR=2"}));
    EXPECT_THAT(program.wait_for_output("\n"), HasSubstr("pixels 1600x900 scale 2"));
    const std::string window = display->focus("Events");
    display->xdotool({"mousemove", "--window", window, "800", "450", "sleep", "0.1", "click", "3",
                      "click", "4"});
    EXPECT_THAT(program.wait_for_output("wheel"), HasSubstr("click 2 at 400,225\nwheel 1\n"));
}

TEST_F(Desktop, TheWindowFollowsAResizeAndClosesOnRequest) {
    test::Program program({EVENT_PRINTER}, display->options());
    program.wait_for_output("pixels 800x450");
    display->xdotool({"windowsize", display->focus("Events"), "500", "400"});
    program.wait_for_output("pixels 500x400");
    EXPECT_EQ(program.stop().exit_code, 0);
}

TEST(NoDesktop, IsAnErrorAndNotAnInvisibleWindow) {
    const test::Outcome outcome = test::run_program(
        {EVENT_PRINTER},
        {.environment = {"DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEO_DRIVER", "XDG_RUNTIME_DIR"}});
    EXPECT_EQ(outcome.exit_code, 1);
    EXPECT_EQ(outcome.errors, "cannot open a window: there is no display\n");
}

}  // namespace
}  // namespace loam
