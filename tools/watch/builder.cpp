#include "builder.hpp"

#include "sources.hpp"

#include <loam/core/clock.hpp>
#include <loam/core/file.hpp>
#include <loam/core/text.hpp>

#include <fcntl.h>

#include <cstdio>
#include <utility>

namespace loam::watch {
namespace {

/// What the compiler and the linker said, without Ninja's progress and the command that failed.
std::string diagnostics_in(std::string_view output) {
    std::string kept;
    bool is_command = false;
    for (const std::string_view line : split_lines(output)) {
        const bool names_failure = line.starts_with("FAILED: ");
        const bool is_ninjas = line.starts_with('[') || line.starts_with("ninja: no work") ||
                               line.starts_with("ninja: build stopped");
        if (!std::exchange(is_command, names_failure) && !names_failure && !is_ninjas &&
            !line.empty())
            kept.append(line).push_back('\n');
    }
    return kept;
}

}  // namespace

bool Builder::sources_have_changed() {
    constexpr double seconds_between_looks = 0.05;
    const double now = monotonic_seconds();
    if (sources_stamp_ && now - looked_at_ < seconds_between_looks) return false;
    looked_at_ = now;
    const std::uint64_t stamp = stamp_of_sources(folders_);
    return std::exchange(sources_stamp_, stamp) != stamp;
}

std::optional<Build> Builder::poll() {
    if (!child_ && sources_have_changed()) {
        Result<Child> started =
            Child::start({.file = "sh", .words = {"sh", "-c", command_}, .captures_output = true});
        if (!started) return finish(1, started.error().message);
        child_.emplace(std::move(*started));
    }
    const std::optional<int> status = child_ ? child_->poll() : std::nullopt;
    if (!status) return std::nullopt;
    const std::string output = child_->output();
    child_.reset();
    return finish(*status, output);
}

Build Builder::finish(int status, std::string_view output) {
    std::string said = diagnostics_in(output);
    Descriptor file(open(program_.c_str(), O_RDONLY | O_CLOEXEC));
    if (status == 0 && file.number() < 0) said += format_text("the build made no {}\n", program_);
    if (status != 0 && said.empty()) said = format_text("the build ended with status {}\n", status);
    std::fputs(said.c_str(), stderr);
    if (status != 0 || file.number() < 0) return {.errors = said};

    const std::uint64_t stamp = file_stamp(program_);
    if (std::exchange(program_stamp_, stamp) == stamp) return {};
    return {.program = std::make_shared<Program>(Program{std::move(file), looked_at_})};
}

}  // namespace loam::watch
