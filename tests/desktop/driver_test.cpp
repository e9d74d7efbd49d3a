// What graphics drivers do to a window: sRGB framebuffers, and resets of the GPU.

#include "support/programs.hpp"

#include <gmock/gmock.h>

namespace loam {
namespace {

constexpr const char* egl = "SDL_VIDEO_FORCE_EGL=1";
constexpr const char* glx = "SDL_VIDEO_FORCE_EGL=0";
constexpr const char* srgb = "SDL_OPENGL_FORCE_SRGB_FRAMEBUFFER=1";

class Driver : public testing::Test {
public:
    void SetUp() override {
        if (!display) GTEST_SKIP() << "needs Xvfb and xdotool";
    }

    [[nodiscard]] std::string probe(const test::Words& environment,
                                    const char* refusals = "0") const {
        return test::run_program({DRIVER_PROBE, refusals}, display->options(environment)).output;
    }

    const std::unique_ptr<test::Display> display = test::Display::start();
};

// Through EGL alone, since Xvfb's GLX cannot tell of resets.
TEST_F(Driver, AResetGivesOneNewContextThatDraws) {
    EXPECT_EQ(probe({egl}), "es3\ngrey 51\nreplaced\ngrey 51\n");
}

TEST_F(Driver, OneThatCannotTellOfResetsStillGivesAWindow) {
    EXPECT_EQ(probe({egl}, "1"), "es3\ngrey 51\ngrey 51\n");
}

TEST_F(Driver, AnSrgbFramebufferLeavesColoursAsTheyAre) {
    EXPECT_THAT(probe({glx, srgb}), testing::StartsWith("es3\ngrey 51\n"));
    EXPECT_EQ(probe({egl, srgb}), "es3\ngrey 51\nreplaced\ngrey 51\n");
}

TEST_F(Driver, DesktopOpenGlStandsInWhereEsCannotStopEncoding) {
    const char* const no_switch = "GL_EXT_sRGB_write_control=0";  // SDL then denies that it exists.
    EXPECT_EQ(probe({egl, srgb, no_switch}), "core33\ngrey 51\nreplaced\ngrey 51\n");
    EXPECT_THAT(probe({egl, no_switch}), testing::StartsWith("es3\ngrey 51\n"));
}

}  // namespace
}  // namespace loam
