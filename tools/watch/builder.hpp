#pragma once

#include "child.hpp"

#include <cstdint>
#include <memory>

namespace loam::watch {

/// One build of the game. It can be started for as long as it is held, whatever is built later.
struct Program {
    Descriptor file;
    double saved_at = 0;  ///< When the change that it comes from was seen, in monotonic seconds.
};

/// What came of a change to the sources.
struct Build {
    std::string errors{};  ///< What a build that failed has printed.
    /// Null if the build failed, or left the program as it was.
    std::shared_ptr<const Program> program{};
};

/// Runs a command whenever the sources have changed, and once at the start.
class Builder {
public:
    Builder(std::string program, std::string command, std::vector<std::string> folders)
        : program_(std::move(program)), command_(std::move(command)), folders_(std::move(folders)) {
    }

    /// Call it often. It never waits, and returns each build once, as that ends.
    [[nodiscard]] std::optional<Build> poll();
    [[nodiscard]] bool building() const { return child_.has_value(); }

private:
    [[nodiscard]] bool sources_have_changed();
    [[nodiscard]] Build finish(int status, std::string_view output);

    std::string program_;
    std::string command_;
    std::vector<std::string> folders_;
    std::optional<Child> child_;
    std::optional<std::uint64_t> sources_stamp_;
    std::uint64_t program_stamp_ = 0;
    double looked_at_ = 0;
};

}  // namespace loam::watch
