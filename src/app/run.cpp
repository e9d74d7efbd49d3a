#include <loam/app/app.hpp>
#include <loam/core/clock.hpp>
#include <loam/platform/system.hpp>

namespace loam {

int run(Game game, int argc, const char* const* argv) {
    const bool vsync = game.window.vsync;
    App app(std::move(game), argc, argv);
    for (double start = monotonic_seconds(); app.frame(); start = monotonic_seconds()) {
        // Vsync does not hold back a hidden window, nor work with every driver. Frames that it does
        // pace take longer than this, and never sleep.
        if (vsync && !app.flags().headless)
            sleep_seconds(start + 0.8 / app.window()->refresh_rate() - monotonic_seconds());
    }
    return app.close();
}

}  // namespace loam
