#include "failure_text.hpp"

#include <loam/core/text.hpp>
#include <loam/platform/system.hpp>

#include <algorithm>
#include <array>
#include <cstring>

namespace loam::watch {
namespace {

/// Without its parameters, and the anonymous namespace that most systems are in.
std::string_view bare_name(std::string_view function) {
    constexpr std::string_view anonymous = "(anonymous namespace)::";
    if (function.starts_with(anonymous)) function.remove_prefix(anonymous.size());
    return function.substr(0, function.find('('));
}

bool is_the_games_own(std::string_view name) {
    constexpr std::array others{"loam::", "std::", "glm::", "fmt::", "tl::", "??"};
    return !name.empty() && !name.starts_with('_') && name != "main" &&
           std::ranges::none_of(others, [&](const char* other) {
               return name.find(other) != std::string_view::npos;
           });
}

}  // namespace

std::string name_calls(const Program& program, std::span<const std::uint64_t> stack) {
    constexpr int most_lines = 4;
    ChildOptions command{.file = "addr2line",
                         .words = {"addr2line", "--functions", "--demangle", "--basenames",
                                   "--inlines", "--exe", program.file.path()},
                         .captures_output = true};
    for (const std::uint64_t address : stack)
        command.words.push_back(format_text("{:#x}", address));
    Result<Child> child = Child::start(command);
    if (!child) return {};
    while (!child->poll()) sleep_seconds(0.002);

    std::string text;
    const std::vector<std::string_view> lines = split_lines(child->output());
    for (std::size_t index = 0;
         index + 1 < lines.size() && std::ranges::count(text, '\n') < most_lines; index += 2) {
        const std::string_view name = bare_name(lines[index]);
        const std::string_view place = lines[index + 1].substr(0, lines[index + 1].find(" ("));
        const bool has_line = !place.ends_with(":?") && !place.ends_with(":0");
        if (is_the_games_own(name))
            text += has_line ? format_text("in {}, at {}\n", name, place)
                             : format_text("in {}\n", name);
    }
    return text;
}

std::string name_status(int status) {
    return status < 0 ? strsignal(-status) : format_text("the game ended with status {}", status);
}

}  // namespace loam::watch
