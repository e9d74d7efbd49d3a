#pragma once

// Starting another program. It is for the desktop only.

#include <loam/core/result.hpp>

#include <memory>
#include <optional>
#include <span>
#include <string>

namespace loam {

/// A program that runs beside this one, and is ended with its Process at the latest. It shares
/// standard output, and reads no input.
class Process {
public:
    /// The first word is the program, which is looked for on the PATH if it has no slash. The
    /// others reach it as they are, through no shell.
    [[nodiscard]] static Result<Process> start(std::span<const std::string> command);
    Process(Process&&) noexcept;
    Process& operator=(Process&&) noexcept;
    ~Process();

    /// Its exit code once it has ended, or minus the signal that ended it. It never waits. Call it
    /// often, since a program that has much to say on standard error stalls until then.
    [[nodiscard]] std::optional<int> poll();
    /// The last 16 KB that `poll` has read of its standard error.
    [[nodiscard]] const std::string& errors() const;

private:
    struct Backend;
    explicit Process(std::unique_ptr<Backend> backend);

    std::unique_ptr<Backend> backend_;
};

}  // namespace loam
