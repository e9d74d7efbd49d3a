#include "crashes.hpp"

#include <loam/platform/detail/signals.hpp>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <mutex>
#include <vector>

namespace loam::detail {
namespace {

std::vector<const std::function<std::string()>*> crash_handlers;
std::atomic<bool> was_interrupted{false};

void on_interrupt(int signal) {
    was_interrupted = true;
    std::signal(signal, SIG_DFL);
}

std::mutex crash_handlers_mutex;

}  // namespace

std::string call_crash_handler() {
    // Another thread's crash waits here, or it would end the program before the report is written.
    static std::recursive_mutex reporting;
    const std::scoped_lock lock(reporting);
    static std::atomic<bool> called{false};
    if (called.exchange(true) || crash_handlers.empty()) return {};
    std::string line = (*crash_handlers.back())();
    // Not through the log, whose lock the crashing thread may hold.
    if (!line.empty()) std::fputs((line + '\n').c_str(), stderr);
    return line;
}

CrashWatch::CrashWatch(std::function<std::string()> handler) : handler_(std::move(handler)) {
    catch_crashes();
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
