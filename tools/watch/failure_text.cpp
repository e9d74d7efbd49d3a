#include "failure_text.hpp"

#include "compiler_errors.hpp"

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

struct Call {
    std::string_view function;
    std::string_view place;
    bool recurs = false;
};

/// From addr2line's pairs of lines. Each function is there once, with its innermost place.
std::vector<Call> calls_of_game(std::string_view output) {
    std::vector<Call> calls;
    const std::vector<std::string_view> lines = split_lines(output);
    for (std::size_t index = 0; index + 1 < lines.size(); index += 2) {
        const std::string_view place = lines[index + 1].substr(0, lines[index + 1].find(" (disc"));
        // Line tables name some functions without their namespace.
        if (!is_the_games_own(bare_name(lines[index])) || is_in_library(place)) continue;
        const auto known = std::ranges::find(calls, lines[index], &Call::function);
        if (known != calls.end())
            known->recurs = true;
        else
            calls.push_back({lines[index], place.substr(place.rfind('/') + 1)});
    }
    return calls;
}

}  // namespace

std::string name_calls(const Program& program, std::span<const std::uint64_t> stack) {
    constexpr std::size_t most_lines = 4;
    ChildOptions command{.file = "addr2line",
                         .words = {"addr2line", "--functions", "--demangle", "--inlines", "--exe",
                                   program.file.path()},
                         .captures_output = true};
    for (const std::uint64_t address : stack)
        command.words.push_back(format_text("{:#x}", address));
    Result<Child> child = Child::start(command);
    if (!child) return {};
    while (!child->poll()) sleep_seconds(0.002);

    std::string text;
    const std::string output = child->output();
    const std::vector<Call> calls = calls_of_game(output);
    for (const Call& call : std::span(calls).first(std::min(calls.size(), most_lines))) {
        const bool has_line = !call.place.ends_with(":?") && !call.place.ends_with(":0");
        text += format_text("in {}{}{}{}\n", bare_name(call.function), has_line ? ", at " : "",
                            has_line ? call.place : "", call.recurs ? ", recursively" : "");
    }
    return text;
}

std::string name_status(int status) {
    return status < 0 ? strsignal(-status) : format_text("the game ended with status {}", status);
}

}  // namespace loam::watch
