#include <loam/core/assert.hpp>
#include <loam/core/detail/panic.hpp>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>

namespace loam::detail {
namespace {

std::atomic<const char*> last_panic{""};

}  // namespace

std::string_view panic_line() {
    return last_panic.load();
}

void abort_with(fmt::string_view pattern, fmt::format_args arguments) {
    // Not through the log: a sink may be what panicked, with the log's lock held.
    const std::string line = "panic: " + format_arguments(pattern, arguments) + '\n';
    last_panic = line.c_str();
    std::fflush(stdout);
    std::fwrite(line.data(), 1, line.size(), stderr);
    // In a browser, aborting alone would pass by whoever waits for a crash.
    std::raise(SIGABRT);
    std::abort();
}

}  // namespace loam::detail
