#include "../command_line.hpp"

#include <loam/app/app.hpp>
#include <loam/app/save_slots.hpp>
#include <loam/assets/assets.hpp>
#include <loam/core/clock.hpp>
#include <loam/core/file.hpp>
#include <loam/core/folder.hpp>
#include <loam/core/log.hpp>
#include <loam/media/detail/browser_decoding.hpp>
#include <loam/platform/detail/page_files.hpp>
#include <loam/platform/detail/page_loop.hpp>
#include <loam/platform/detail/page_storage.hpp>
#include <loam/platform/system.hpp>

#include <algorithm>

namespace loam {
namespace {

/// One word of the command line.
struct QueryArgument {
    std::string start;  ///< "--name=", all of a flag without a value, or nothing for a position.
    std::string value;
    bool is_fetched = false;
};

/// An option does not say whether it names a file, so any free text with an extension may.
bool may_name_a_file(const Option& option, const std::string& value) {
    const bool is_text = std::holds_alternative<std::string*>(option.value) ||
                         std::holds_alternative<std::optional<std::string>*>(option.value);
    return is_text && option.choices.empty() && !file_extension(value).empty();
}

/// The page passes each part of its query string as "name" or "name=value". Links pick up parts
/// that are meant for others, so an unknown one is no error. This starts to fetch their files.
std::vector<QueryArgument> read_query(const Game& game, std::span<const char* const> parts) {
    const auto find = [&](const std::string& name) {
        const auto found = std::ranges::find(game.options, name, &Option::name);
        return found != game.options.end() ? &*found : nullptr;
    };

    std::vector<QueryArgument> arguments;
    for (const std::string part : parts) {
        const std::string name = part.substr(0, part.find('='));
        const std::string start = part.substr(0, name.size() + 1);
        const std::string value = part.substr(start.size());
        const Option* option = find("--" + name);
        const bool is_flag = option != nullptr || detail::is_common_flag("--" + name);
        if (!is_flag && name != part && !name.starts_with('-')) option = find(name);
        if (!is_flag && option == nullptr) {
            log_warning("the game has no option '{}', which the address names", name);
            continue;
        }

        const bool needed =
            !value.empty() && (name == "load" || name == "replay" || name == "FILE");
        const bool is_fetched = needed || (option != nullptr && may_name_a_file(*option, value));
        if (is_fetched) detail::fetch_site_file(value, needed);
        arguments.push_back({is_flag ? "--" + start : "", value, is_fetched});
    }
    return arguments;
}

/// Once the files have come.
std::vector<std::string> to_flags(std::span<const QueryArgument> arguments) {
    std::vector<std::string> flags;
    for (const auto& [start, value, is_fetched] : arguments)
        flags.push_back(start + (is_fetched ? detail::path_of_site_file(value) : value));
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
    const std::vector<QueryArgument> arguments = read_query(game, std::span(argv, argc).subspan(1));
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
        if (!app) app.emplace(game, to_flags(arguments));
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
