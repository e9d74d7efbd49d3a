#include <loam/core/detail/utf16.hpp>
#include <loam/core/folder.hpp>
#include <loam/core/text.hpp>
#include <loam/platform/detail/signals.hpp>

#include <io.h>
#include <windows.h>

#include <atomic>
#include <cstdio>
#include <string>
#include <string_view>

namespace loam::detail {
namespace {

std::atomic<bool> is_unattended{false};

/// The command line tells before the game has read it, and also if the game refuses it.
bool has_player() {
    return !is_unattended &&
           std::wstring_view(GetCommandLineW()).find(L"--headless") == std::wstring_view::npos;
}

bool can_errors_be_read() {
    const int descriptor = _fileno(stderr);
    if (descriptor < 0) return false;
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    const auto errors = reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
    const DWORD type = GetFileType(errors);
    DWORD mode = 0;
    return type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE || GetConsoleMode(errors, &mode) != 0;
}

}  // namespace

void run_unattended() {
    is_unattended = true;
}

void show_fatal_error(std::string_view text) {
    if (!has_player() || can_errors_be_read()) return;
    std::string program = executable_path();
    program.erase(0, program.rfind('/') + 1);
    ClipCursor(nullptr);  // The game may have confined the mouse.
    MessageBoxW(nullptr, to_utf16(trim(text)).c_str(), to_utf16(program).c_str(),
                MB_ICONERROR | MB_TASKMODAL | MB_SETFOREGROUND | MB_TOPMOST);
}

}  // namespace loam::detail
