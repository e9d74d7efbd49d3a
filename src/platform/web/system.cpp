// The folders are those that web/page/files.js makes.

#include "browser.hpp"

#include <loam/platform/detail/page_files.hpp>
#include <loam/platform/detail/page_loop.hpp>
#include <loam/platform/file_chooser.hpp>
#include <loam/platform/system.hpp>

namespace loam {

Result<std::string> executable_folder() {
    return "/program/";
}

// A page holds one game, and `run` has chosen its store.
Result<std::string> user_data_folder(std::string_view /*game*/) {
    return "/user/";
}

Result<> choose_file(std::string_view extension) {
    loam_choose_file(std::string(extension).c_str());
    return {};
}

void detail::fetch_site_file(const std::string& address, bool needed) {
    loam_fetch_file(address.c_str(), needed);
}

std::string detail::path_of_site_file(const std::string& address) {
    return loam_fetched_path(address.c_str());
}

// A page must not wait.
void sleep_seconds(double /*seconds*/) {}

void detail::hand_loop_to_page(FunctionRef<std::optional<int>(double seconds)> frame) {
    loam_start_loop(
        [](void* callback, double seconds) {
            return (*static_cast<decltype(frame)*>(callback))(seconds).value_or(-1);
        },
        &frame);
    // Returning or throwing would destroy the locals of `main`, which a game's callbacks refer to.
    // A trap leaves the stack as it is, and the page expects this one.
    __builtin_trap();
}

}  // namespace loam
