#include <loam/core/assert.hpp>

#include <csignal>
#include <cstdio>
#include <cstdlib>

void loam::detail::abort_with(fmt::string_view pattern, fmt::format_args arguments) {
    // Not through the log: a sink may be what panicked, with the log's lock held.
    std::fflush(stdout);
    fmt::println(stderr, "panic: {}", format_arguments(pattern, arguments));
    // In a browser, aborting alone would pass by whoever waits for a crash.
    std::raise(SIGABRT);
    std::abort();
}
