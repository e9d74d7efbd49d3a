// A thread that has crashed may have no stack left. So it only wakes another, which was started
// beforehand, and which calls the CrashWatch, tells the player and ends the program.

#include "../crashes.hpp"

#include <loam/core/assert.hpp>
#include <loam/core/detail/panic.hpp>
#include <loam/core/detail/utf16.hpp>
#include <loam/core/format.hpp>
#include <loam/platform/detail/signals.hpp>

#include <windows.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <string>
#include <utility>

namespace loam::detail {
namespace {

constexpr DWORD aborted = 3;  // The C library's exit code for that.
constexpr DWORD patience_milliseconds = 10'000;

struct Crash {
    std::atomic<bool> happened{false};
    DWORD code = 0;
    const void* address = nullptr;
    HANDLE wake_reporter = nullptr;
    HANDLE reported = nullptr;
    DWORD reporter = 0;
    LPTOP_LEVEL_EXCEPTION_FILTER earlier_filter = nullptr;
};
constinit Crash crash;

std::string name_of_fault(DWORD code) {
    switch (code) {
    case EXCEPTION_ACCESS_VIOLATION: return "access violation";
    case EXCEPTION_STACK_OVERFLOW: return "stack overflow";
    case EXCEPTION_INT_DIVIDE_BY_ZERO: return "division by zero";
    case EXCEPTION_ILLEGAL_INSTRUCTION: return "illegal instruction";
    default: return format_text("exception {:#x}", code);
    }
}

/// As "game.exe+0x1234", which the game's symbols turn into a function.
std::string place_of(const void* address) {
    MEMORY_BASIC_INFORMATION memory{};
    VirtualQuery(address, &memory, sizeof memory);
    std::array<wchar_t, 1024> file{};
    if (memory.AllocationBase != nullptr)
        GetModuleFileNameW(static_cast<HMODULE>(memory.AllocationBase), file.data(), file.size());
    const std::string path = to_utf8(file.data());
    return format_text("{}+{:#x}", path.substr(path.rfind('\\') + 1),
                       reinterpret_cast<std::uintptr_t>(address) -
                           reinterpret_cast<std::uintptr_t>(memory.AllocationBase));
}

/// `handlers_line` has been printed, and so has a panic's.
void end_with_report(const std::string& handlers_line) {
    std::string cause(panic_line());
    if (cause.empty()) {
        cause = crash.code == aborted ? "crash: the program was aborted\n"
                                      : format_text("crash: {} at {}\n", name_of_fault(crash.code),
                                                    place_of(crash.address));
        std::fputs(cause.c_str(), stderr);
    }
    std::fflush(stderr);
    SetEvent(crash.reported);
    show_fatal_error(cause + handlers_line);
    TerminateProcess(GetCurrentProcess(), crash.code);
}

/// It does not return.
void on_crash(DWORD code, const void* address) {
    if (!crash.happened.exchange(true)) {
        crash.code = code;
        crash.address = address;
        SetEvent(crash.wake_reporter);
        if (WaitForSingleObject(crash.reported, patience_milliseconds) != WAIT_OBJECT_0)
            TerminateProcess(GetCurrentProcess(), code);
    } else if (GetCurrentThreadId() == crash.reporter) {
        // The CrashWatch has crashed too, or even the report without it.
        if (static bool tried = false; !std::exchange(tried, true)) end_with_report("");
        TerminateProcess(GetCurrentProcess(), crash.code);
    }
    Sleep(INFINITE);
}

LONG WINAPI on_unhandled_exception(EXCEPTION_POINTERS* exception) {
    // MinGW's filter sends a C++ exception that nobody catches on to std::terminate.
    if (crash.earlier_filter != nullptr &&
        crash.earlier_filter(exception) == EXCEPTION_CONTINUE_EXECUTION)
        return EXCEPTION_CONTINUE_EXECUTION;
    on_crash(exception->ExceptionRecord->ExceptionCode,
             exception->ExceptionRecord->ExceptionAddress);
    return EXCEPTION_CONTINUE_SEARCH;
}

/// It comes before the search for a handler, for which the rest of the stack may be too small.
LONG WINAPI on_any_exception(EXCEPTION_POINTERS* exception) {
    if (exception->ExceptionRecord->ExceptionCode == EXCEPTION_STACK_OVERFLOW)
        on_crash(EXCEPTION_STACK_OVERFLOW, exception->ExceptionRecord->ExceptionAddress);
    return EXCEPTION_CONTINUE_SEARCH;
}

void on_abort(int signal) {
    // The C library has removed this handler, and another thread may be about to panic too.
    std::signal(signal, on_abort);
    on_crash(aborted, nullptr);
}

/// The library's own would say why only on standard error.
void on_terminate() {
    try {
        if (const std::exception_ptr uncaught = std::current_exception())
            std::rethrow_exception(uncaught);
    } catch (const std::exception& exception) {
        panic("nothing caught the exception: {}", exception.what());
    } catch (...) {
        panic("nothing caught an exception");
    }
    std::abort();
}

DWORD WINAPI report_crash(void* /*unused*/) {
    WaitForSingleObject(crash.wake_reporter, INFINITE);
    end_with_report(call_crash_handler());
    return 0;
}

// Before `main`, so that a player also sees a panic that comes before the game's first tick.
[[maybe_unused]] const bool catches_crashes = [] {
    crash.wake_reporter = CreateEventW(nullptr, TRUE, FALSE, nullptr);
    crash.reported = CreateEventW(nullptr, TRUE, FALSE, nullptr);
    const HANDLE thread = CreateThread(nullptr, 0, report_crash, nullptr, 0, &crash.reporter);
    if (thread == nullptr) return false;
    CloseHandle(thread);
    crash.earlier_filter = SetUnhandledExceptionFilter(on_unhandled_exception);
    AddVectoredExceptionHandler(/*First=*/1, on_any_exception);
    std::signal(SIGABRT, on_abort);
    std::set_terminate(on_terminate);
    return true;
}();

}  // namespace

void catch_crashes() {}

}  // namespace loam::detail
