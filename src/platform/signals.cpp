#include <loam/platform/detail/signals.hpp>

#include <array>
#include <atomic>
#include <csignal>
#include <mutex>
#include <vector>

#if !defined(_WIN32) && !defined(__EMSCRIPTEN__)
#define LOAM_POSIX_SIGNALS
#include <unistd.h>
#endif

namespace loam::detail {
namespace {

std::vector<const std::function<void()>*> crash_handlers;
std::atomic<bool> was_interrupted{false};

void call_crash_handler() {
    static std::atomic<bool> called{false};
    if (!called.exchange(true) && !crash_handlers.empty()) (*crash_handlers.back())();
}

#ifdef LOAM_POSIX_SIGNALS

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
    // An overflowing stack has no room for a handler.
    static std::array<std::byte, std::size_t{256} << 10> spare_stack;
    if (stack_t stack{}; sigaltstack(nullptr, &stack) == 0 && (stack.ss_flags & SS_DISABLE) != 0) {
        stack = {};
        stack.ss_sp = spare_stack.data();
        stack.ss_size = spare_stack.size();
        sigaltstack(&stack, nullptr);
    }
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

void on_interrupt(int signal) {
    was_interrupted = true;
    std::signal(signal, SIG_DFL);
}

std::mutex crash_handlers_mutex;

}  // namespace

CrashWatch::CrashWatch(std::function<void()> handler) : handler_(std::move(handler)) {
    static std::once_flag caught;
    std::call_once(caught, catch_fatal_signals);
    const std::scoped_lock lock(crash_handlers_mutex);
    crash_handlers.push_back(&handler_);
}

CrashWatch::~CrashWatch() {
    const std::scoped_lock lock(crash_handlers_mutex);
    std::erase(crash_handlers, &handler_);
}

std::string folder_for_reports([[maybe_unused]] const std::string& user_folder) {
#ifdef __EMSCRIPTEN__
    return {};
#else
    return user_folder;
#endif
}

InterruptWatch::InterruptWatch()
    : earlier_interrupt_(std::signal(SIGINT, on_interrupt)),
      earlier_terminate_(std::signal(SIGTERM, on_interrupt)) {
    was_interrupted = false;
}

InterruptWatch::~InterruptWatch() {
    std::signal(SIGINT, earlier_interrupt_);
    std::signal(SIGTERM, earlier_terminate_);
}

bool InterruptWatch::interrupted() const {
    return was_interrupted;
}

}  // namespace loam::detail
