#include "crashes.hpp"

#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <stdexcept>

namespace {

std::function<void(const std::string&)> sync_listener;

}  // namespace

// In place of the C library's.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" int fsync(int file) {
    if (sync_listener)
        sync_listener(std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(file)));
    return static_cast<int>(syscall(SYS_fsync, file));
}

namespace loam::test {

void watch_syncs(const std::function<void(const std::string& path)>& listener,
                 FunctionRef<void()> work) {
    sync_listener = listener;
    work();
    sync_listener = nullptr;
}

bool killed_at_sync(int number, FunctionRef<void()> work) {
    const pid_t child = fork();
    if (child == 0) {
        const auto count_down = [&](const std::string& /*path*/) {
            if (number-- == 0) raise(SIGKILL);
        };
        try {
            watch_syncs(count_down, work);
        } catch (...) {
            _exit(1);
        }
        _exit(0);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child) throw std::runtime_error("cannot fork");
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL) return true;
    if (status != 0) throw std::runtime_error("the work failed by itself");
    return false;
}

}  // namespace loam::test
