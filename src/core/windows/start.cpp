// The linker puts this before `main`, which then finds what it would on any other system: arguments
// in UTF-8, and a standard output and error that take UTF-8.

#include <loam/core/detail/utf16.hpp>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

namespace loam::detail {
namespace {

HANDLE handle_of(std::FILE* stream) {
    const int descriptor = _fileno(stream);
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return descriptor < 0 ? nullptr : reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
}

/// With leave to read, without which nobody can ask whether it is a console.
void reopen(std::FILE* stream, const char* device) {
    if (std::freopen(device, "r+", stream) != nullptr) return;
    // Wine 8 cannot reopen a stream that has no descriptor. This is how its FILE starts.
    struct WineFile {
        char* next;
        int count;
        char* buffer;
        int flags;
        int descriptor;
    };
    int& descriptor = reinterpret_cast<WineFile*>(stream)->descriptor;
    if (descriptor != _fileno(stream)) return;
    descriptor = _open(device, _O_RDWR);
    std::setvbuf(stream, nullptr, _IONBF, 0);
}

/// A program with windows gets no console, not even that of the shell which starts it. A stream
/// that leads nowhere becomes NUL, since fmt throws when it cannot print.
void connect_streams() {
    const bool has_output = GetFileType(handle_of(stdout)) != FILE_TYPE_UNKNOWN;
    const bool has_errors = GetFileType(handle_of(stderr)) != FILE_TYPE_UNKNOWN;
    AttachConsole(ATTACH_PARENT_PROCESS);
    const char* const fallback = GetConsoleCP() != 0 ? "CONOUT$" : "NUL";
    if (!has_output) reopen(stdout, fallback);
    if (!has_errors) reopen(stderr, fallback);
    // Into a file it would be buffered, and a program that is killed would lose its last words.
    if (GetFileType(handle_of(stderr)) != FILE_TYPE_CHAR) std::setvbuf(stderr, nullptr, _IONBF, 0);

    bool uses_console = false;
    for (std::FILE* stream : {stdout, stderr}) {
        // The same bytes as on other systems, where the C library would change the line ends.
        _setmode(_fileno(stream), _O_BINARY);
        if (DWORD mode = 0; GetConsoleMode(handle_of(stream), &mode) != 0) uses_console = true;
    }
    if (!uses_console) return;
    static const UINT shells_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(shells_code_page); });
}

/// The C library's are in the user's code page, whatever the manifest says before Windows 10 1903.
std::vector<std::string> utf8_arguments() {
    int count = 0;
    wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments(count);
    for (int index = 0; index < count; ++index) arguments[index] = to_utf8(wide[index]);
    LocalFree(wide);
    return arguments;
}

}  // namespace
}  // namespace loam::detail

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker's names.
extern "C" int __real_main(int argc, char** argv, char** environment);

extern "C" int __wrap_main(int /*argc*/, char** /*argv*/, char** environment) {
    loam::detail::connect_streams();
    static std::vector<std::string> arguments = loam::detail::utf8_arguments();
    static std::vector<char*> pointers;
    pointers.reserve(arguments.size() + 1);
    for (std::string& argument : arguments) pointers.push_back(argument.data());
    pointers.push_back(nullptr);
    return __real_main(static_cast<int>(arguments.size()), pointers.data(), environment);
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
