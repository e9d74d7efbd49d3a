#include "../command_line.hpp"

#include <loam/app/app.hpp>
#include <loam/app/save_slots.hpp>
#include <loam/assets/assets.hpp>
#include <loam/core/clock.hpp>
#include <loam/core/log.hpp>
#include <loam/media/detail/browser_decoding.hpp>
#include <loam/platform/detail/page_loop.hpp>
#include <loam/platform/detail/page_storage.hpp>
#include <loam/platform/system.hpp>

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

/// A save names the game that made it, which counts for more than an address.
bool takes_over(const Game& game, const std::string& folder, bool from_this_address) {
    std::optional<bool> has_own_slot;
    const SaveSlots slots(folder);
    for (const std::string& slot : slots.names())
        if (const Result<SaveSummary> save = slots.summary(slot))
            has_own_slot = has_own_slot == true || save->game == game.title;
    const bool known = has_own_slot.value_or(from_this_address);
    return game.take_over ? game.take_over({folder, *user_data_folder(game.title), known}) : known;
}

}  // namespace

int run(Game game, int argc, const char* const* argv) {
    const std::vector<std::string> flags = to_flags(game, std::span(argv, argc).subspan(1));
    detail::decode_ahead(default_assets_folder());

    const detail::EarlierFilesJudge judge = [&](const std::string& folder, bool from_this_address) {
        return takes_over(game, folder, from_this_address);
    };
    detail::open_page_storage(game.id.empty() ? game.title : game.id, judge);
    // No other folder outlasts the page.
    if (const std::string lasting = *user_data_folder(game.title);
        !game.user_folder.empty() && !game.user_folder.starts_with(lasting))
        game.user_folder = lasting;

    std::optional<App> app;
    detail::hand_loop_to_page([&](double seconds) -> std::optional<int> {
        if (!app) app.emplace(game, flags);
        if (app->flags().headless)
            run_for_a_moment(*app);
        else
            app->frame(seconds);
        detail::ask_before_leaving_page(app->has_unsaved_work());
        if (app->running()) return std::nullopt;
        const int exit_code = app->close();
        // Their answers go to the game and its plugins.
        if (detail::commits_pending()) return std::nullopt;
        app.reset();
        return exit_code;
    });
}

}  // namespace loam
