#include <loam/app/app.hpp>
#include <loam/core/clock.hpp>
#include <loam/core/out_of_memory.hpp>
#include <loam/platform/detail/signals.hpp>
#include <loam/platform/system.hpp>

#include <cstdio>

namespace loam {
namespace {

Result<int> run_to_the_end(Game game, int argc, const char* const* argv) {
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

}  // namespace

int run(Game game, int argc, const char* const* argv) {
    const std::string title = game.title;
    const Result<int> exit_code =
        unless_out_of_memory(title, [&] { return run_to_the_end(std::move(game), argc, argv); });
    if (exit_code) return *exit_code;
    fmt::println(stderr, "{}", exit_code.error().message);
    detail::show_fatal_error(exit_code.error().message);
    return 1;
}

}  // namespace loam
