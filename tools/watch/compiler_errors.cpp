#include "compiler_errors.hpp"

#include <loam/core/format.hpp>
#include <loam/core/text.hpp>

#include <algorithm>
#include <array>
#include <span>
#include <vector>

namespace loam::watch {
namespace {

/// One "place: kind: message". Any other line has only a message.
struct Diagnostic {
    std::string_view place{};
    std::string_view kind{};
    std::string_view message{};
    std::string quote{};  ///< The lines of source under it.
};

Diagnostic parse_line(std::string_view line) {
    const std::size_t colon = line.find(": ");
    if (colon == std::string_view::npos) return {.message = line};
    const std::string_view rest = line.substr(colon + 2);
    for (const std::string_view kind : {"error: ", "fatal error: ", "warning: ", "note: "})
        if (rest.starts_with(kind)) return {line.substr(0, colon), kind, rest.substr(kind.size())};
    return {.message = line};
}

std::vector<Diagnostic> parse_output(std::string_view output) {
    std::vector<Diagnostic> all;
    for (const std::string_view line : split_lines(output)) {
        if (line.starts_with("In file included from ") || line.ends_with(" generated.")) continue;
        if (line.starts_with(' ') && !all.empty())
            all.back().quote += format_text("{}\n", line);
        else
            all.push_back(parse_line(line));
    }
    return all;
}

bool is_in_game(const Diagnostic& diagnostic) {
    return diagnostic.place.find(':') != std::string_view::npos && !is_in_library(diagnostic.place);
}

/// Without the condition that Clang puts before the text of a static_assert.
std::string_view bare_message(std::string_view message) {
    // Only a note in fmt's header says what is wrong.
    if (message.starts_with("call to consteval function 'fmt::fstring"))
        return "this text does not fit its arguments. Pass one for each {}, of a type that it "
               "takes.";
    constexpr std::string_view plain = "static assertion failed: ";
    if (message.starts_with(plain)) return message.substr(plain.size());
    const std::size_t end = message.find("': ");
    return message.starts_with("static assertion failed due to") && end != std::string_view::npos
               ? message.substr(end + 3)
               : message;
}

std::string text_of(const Diagnostic& at, const Diagnostic& said) {
    if (said.kind.empty()) return format_text("{}\n{}", said.message, said.quote);
    return format_text("{}: {}{}\n{}", at.place.substr(at.place.rfind('/') + 1), said.kind,
                       bare_message(said.message), at.quote);
}

std::string text_of_error(const Diagnostic& error, std::span<const Diagnostic> notes) {
    if (!is_in_game(error)) {
        const auto cause = std::ranges::find_if(notes, is_in_game);
        return text_of(cause != notes.end() ? *cause : error, error);
    }
    std::string text = text_of(error, error);
    for (const Diagnostic& note : notes)
        if (is_in_game(note)) text += text_of(note, note);
    return text;
}

}  // namespace

bool is_in_library(std::string_view place) {
    constexpr std::array marks{"include/loam/", "include/fmt/", "include/glm/", "include/tl/",
                               "include/c++/",  "/usr/",        "<built-in>",   "<scratch space>"};
    return std::ranges::any_of(
        marks, [&](const char* mark) { return place.find(mark) != std::string_view::npos; });
}

std::string shorten_errors(std::string_view output) {
    const std::vector<Diagnostic> all = parse_output(output);
    std::string text;
    for (auto first = all.begin(); first != all.end();) {
        const auto end = std::find_if(first + 1, all.end(),
                                      [](const Diagnostic& next) { return next.kind != "note: "; });
        if (first->kind != "warning: ") text += text_of_error(*first, {first + 1, end});
        first = end;
    }
    return text.empty() ? std::string(output) : text;
}

}  // namespace loam::watch
