#include "../command_line.hpp"

#include <loam/app/app.hpp>
#include <loam/assets/assets.hpp>
#include <loam/core/clock.hpp>
#include <loam/core/log.hpp>
#include <loam/media/detail/browser_decoding.hpp>
#include <loam/platform/detail/page_loop.hpp>

#include <algorithm>

namespace loam {
namespace {

/// The page passes each part of its query string as "name" or "name=value". Links pick up parts
/// that are meant for others, so an unknown one is no error.
std::vector<std::string> to_flags(const Game& game, std::span<const char* const> parts) {
    const auto has = [&](const std::string& name) {
        return std::ranges::count(game.options, name, &Option::name) > 0;
    };

    std::vector<std::string> flags;
    for (const std::string part : parts) {
        const std::string name = part.substr(0, part.find('='));
        if (detail::is_common_flag("--" + name) || has("--" + name))
            flags.push_back("--" + part);
        else if (name != part && !name.starts_with('-') && has(name))
            flags.push_back(part.substr(name.size() + 1));
        else
            log_warning("the game has no option '{}', which the address names", name);
    }
    return flags;
}

/// Headless ticks run as fast as they can, but leave the page time to stay alive.
void run_for_a_moment(App& app) {
    const double end = monotonic_seconds() + 0.2;
    while (app.frame() && monotonic_seconds() < end) {
    }
}

}  // namespace

int run(Game game, int argc, const char* const* argv) {
    const std::vector<std::string> flags = to_flags(game, std::span(argv, argc).subspan(1));
    detail::decode_ahead(default_assets_folder());

    std::optional<App> app;
    detail::hand_loop_to_page([&](double seconds) -> std::optional<int> {
        if (!app) app.emplace(game, flags);
        if (app->flags().headless)
            run_for_a_moment(*app);
        else
            app->frame(seconds);
        if (app->running()) return std::nullopt;
        const int exit_code = app->close();
        app.reset();
        return exit_code;
    });
}

}  // namespace loam
