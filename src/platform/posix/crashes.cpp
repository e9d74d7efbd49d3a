#include "../crashes.hpp"

#include <loam/core/detail/signal_stack.hpp>
#include <loam/platform/detail/signals.hpp>

#include <unistd.h>

#include <array>
#include <csignal>
#include <cstddef>
#include <mutex>

namespace loam::detail {
namespace {

#ifndef __EMSCRIPTEN__

constexpr std::array fatal_signals{SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV};
std::array<struct sigaction, fatal_signals.size()> earlier_actions;

void on_fatal_signal(int signal) {
    constexpr unsigned patience_seconds = 10;
    alarm(patience_seconds);
    call_crash_handler();
    alarm(0);
    // Whoever was there before, such as a sanitizer, has the last word.
    for (std::size_t index = 0; index < fatal_signals.size(); ++index)
        sigaction(fatal_signals[index], &earlier_actions[index], nullptr);
    std::raise(signal);
}

void catch_fatal_signals() {
    static SignalStack signal_stack;
    struct sigaction action{};
    action.sa_handler = on_fatal_signal;
    action.sa_flags = SA_ONSTACK;
    for (std::size_t index = 0; index < fatal_signals.size(); ++index)
        sigaction(fatal_signals[index], &action, &earlier_actions[index]);
}

#else

void catch_fatal_signals() {
    for (const int fatal : {SIGABRT, SIGFPE, SIGILL, SIGSEGV})
        std::signal(fatal, [](int signal) {
            call_crash_handler();
            std::signal(signal, SIG_DFL);
        });
}

#endif

}  // namespace

void catch_crashes() {
    static std::once_flag caught;
    std::call_once(caught, catch_fatal_signals);
}

// Here a program always has a standard error, which a desktop keeps in its log and a page shows.
void show_fatal_error(std::string_view /*text*/) {}
void run_unattended() {}

}  // namespace loam::detail
