#include "programs.hpp"

#include "results.hpp"

#include <loam/core/clock.hpp>
#include <loam/core/file.hpp>
#include <loam/core/function_ref.hpp>
#include <loam/core/text.hpp>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace loam::test {
namespace {

void wait_until(std::string_view what, FunctionRef<bool()> done) {
    constexpr double patience_seconds = 120;
    const double start = monotonic_seconds();
    while (!done()) {
        if (monotonic_seconds() - start > patience_seconds)
            throw std::runtime_error(format_text("gave up waiting for {}", what));
        usleep(5'000);
    }
}

std::string_view name_of(std::string_view variable) {
    return variable.substr(0, variable.find('='));
}

Words environment_with(const Words& changes) {
    Words variables;
    for (char** variable = environ; *variable != nullptr; ++variable)
        variables.emplace_back(*variable);
    for (const std::string& change : changes) {
        std::erase_if(variables, [&](const auto& old) { return name_of(old) == name_of(change); });
        if (name_of(change) != change) variables.push_back(change);
    }
    return variables;
}

std::vector<char*> c_strings(const Words& words) {
    std::vector<char*> pointers;
    for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
    pointers.push_back(nullptr);
    return pointers;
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
    const Words environment = environment_with(changes);
    const std::string output = scratch_.write("output", "");
    const std::string errors = scratch_.write("errors", "");

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output.c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, errors.c_str(), O_WRONLY, 0);
    if (!options.folder.empty())
        posix_spawn_file_actions_addchdir_np(&actions, options.folder.c_str());
    const int error = posix_spawnp(&id_, command.front().c_str(), &actions, nullptr,
                                   c_strings(command).data(), c_strings(environment).data());
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw std::runtime_error("cannot start " + command.front());
}

Program::~Program() {
    // The gentle signal comes first, so that an X server removes its socket.
    if (running()) kill(id_, SIGTERM);
    for (int tries = 0; tries < 400 && running(); ++tries) usleep(5'000);
    if (running()) {
        kill(id_, SIGKILL);
        waitpid(id_, nullptr, 0);
    }
}

bool Program::running() {
    if (int status = 0; !exit_code_ && waitpid(id_, &status, WNOHANG) == id_)
        exit_code_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return !exit_code_;
}

Outcome Program::outcome() const {
    return {exit_code_.value_or(0), contents_of(scratch_ / "output"),
            contents_of(scratch_ / "errors")};
}

std::string Program::wait_for_output(std::string_view text) {
    wait_until(text, [&] {
        const bool ended = !running();
        const Outcome so_far = outcome();
        if (so_far.output.find(text) != std::string::npos) return true;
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
    if (running()) kill(id_, SIGTERM);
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
