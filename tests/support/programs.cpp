#include "programs.hpp"

#include "results.hpp"

#include <loam/core/clock.hpp>
#include <loam/core/file.hpp>
#include <loam/core/function_ref.hpp>
#include <loam/core/text.hpp>

#include <chrono>
#include <thread>

namespace loam::test {
namespace {

void wait_until(std::string_view what, FunctionRef<bool()> done) {
    constexpr double patience_seconds = 120;
    const double start = monotonic_seconds();
    while (!done()) {
        if (monotonic_seconds() - start > patience_seconds)
            throw std::runtime_error(format_text("gave up waiting for {}", what));
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
}

std::string contents_of(const std::string& path) {
    const Bytes bytes = must(read_bytes(path));
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

}  // namespace

std::string Outcome::last_line() const {
    const auto lines = split_lines(output);
    return lines.empty() ? "" : std::string(lines.back());
}

Program::Program(const Words& command, const ProgramOptions& options) {
    Words changes = options.environment;
    changes.insert(changes.begin(), "XDG_DATA_HOME=" + scratch_.path());
    start(command, {changes, options.folder}, scratch_.write("output", ""),
          scratch_.write("errors", ""));
}

Outcome Program::outcome() const {
    return {exit_code_.value_or(0), contents_of(scratch_ / "output"),
            contents_of(scratch_ / "errors")};
}

std::string Program::wait_for_output(std::string_view text, std::size_t from) {
    wait_until(text, [&] {
        const bool ended = !running();
        const Outcome so_far = outcome();
        if (so_far.output.find(text, from) != std::string::npos) return true;
        if (ended)
            throw std::runtime_error(format_text("the program ended without printing '{}':\n{}{}",
                                                 text, so_far.output, so_far.errors));
        return false;
    });
    return outcome().output;
}

Outcome Program::wait() {
    wait_until("the program to end", [&] { return !running(); });
    return outcome();
}

Outcome Program::stop() {
    if (running()) ask_to_stop();
    return wait();
}

Outcome run_program(const Words& command, const ProgramOptions& options) {
    return Program(command, options).wait();
}

bool is_installed(const std::string& program) {
    return run_program({"sh", "-c", R"(command -v "$0")", program}).exit_code == 0;
}

std::unique_ptr<Display> Display::start() {
    return is_installed("Xvfb") && is_installed("xdotool") ? std::make_unique<Display>() : nullptr;
}

// With -displayfd the server picks a free number and prints it when it is ready.
Display::Display()
    : server_({"Xvfb", "-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten", "tcp",
               "-noreset"}),
      name_(format_text(":{}", trim(server_.wait_for_output("\n")))) {}

ProgramOptions Display::options(Words environment) const {
    // X11 libraries keep some memory, and are unloaded before a suppression could name them.
    environment.emplace_back("LSAN_OPTIONS=detect_leaks=0");
    environment.insert(environment.end(), {"DISPLAY=" + name_, "SDL_VIDEO_DRIVER=x11"});
    return {.environment = std::move(environment)};
}

std::string Display::focus(const std::string& title) const {
    std::string window;
    // A window can vanish again, when the first kind of GL context is refused.
    wait_until("a window called " + title, [&] {
        window = run_program({"xdotool", "search", "--onlyvisible", "--name", title}, options())
                     .last_line();
        return !window.empty() &&
               run_program({"xdotool", "windowfocus", "--sync", window}, options()).exit_code == 0;
    });
    return window;
}

std::string Display::xdotool(Words arguments) const {
    arguments.insert(arguments.begin(), "xdotool");
    const Outcome outcome = run_program(arguments, options());
    if (outcome.exit_code != 0) throw std::runtime_error("xdotool failed: " + outcome.errors);
    return outcome.output;
}

}  // namespace loam::test
