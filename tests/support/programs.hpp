#pragma once

// Running whole programs as a user would, with or without a screen.

#include "files.hpp"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace loam::test {

using Words = std::vector<std::string>;

struct Outcome {
    int exit_code = 0;  ///< 128 and the signal's number if one ended it.
    std::string output;
    std::string errors;

    [[nodiscard]] std::string last_line() const;
};

struct ProgramOptions {
    Words environment;   ///< "NAME=value" adds or replaces, and "NAME" removes.
    std::string folder;  ///< The current one if empty.
};

/// A running program, which on Linux has a user data folder of its own. It is ended with the scope
/// at the latest. Every wait throws after two minutes, which fails the test.
class Program {
public:
    explicit Program(const Words& command, const ProgramOptions& options = {});
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program();

    /// All of standard output so far, as soon as it holds `text` at or after `from`.
    std::string wait_for_output(std::string_view text, std::size_t from = 0);
    Outcome wait();
    /// Asks it to stop, which a game takes like a click on the close button, and waits.
    Outcome stop();

private:
    // posix/ and windows/ have these three, and the destructor.
    void start(const Words& command, const ProgramOptions& options, const std::string& output,
               const std::string& errors);
    [[nodiscard]] bool running();
    void ask_to_stop() const;

    [[nodiscard]] Outcome outcome() const;

    TemporaryFolder scratch_;
    int id_ = 0;  ///< On Windows a handle, of which 32 bits count.
    std::optional<int> exit_code_;
};

Outcome run_program(const Words& command, const ProgramOptions& options = {});

/// An X server of the test's own:
///
///     const auto display = test::Display::start();
///     if (!display) GTEST_SKIP() << "needs Xvfb and xdotool";
///     test::Program game({path}, display->options());
///     display->focus("Title");
///     display->xdotool({"key", "Left", "Up"});
class Display {
public:
    /// Null if Xvfb or xdotool is not installed.
    [[nodiscard]] static std::unique_ptr<Display> start();
    Display();

    /// What puts a program on this display, after any more of `environment`.
    [[nodiscard]] ProgramOptions options(Words environment = {}) const;

    /// Waits for a window whose title matches, gives it the keyboard, and returns its id.
    std::string focus(const std::string& title) const;
    /// Returns what xdotool printed.
    std::string xdotool(Words arguments) const;

private:
    Program server_;
    std::string name_;
};

[[nodiscard]] bool is_installed(const std::string& program);

}  // namespace loam::test
