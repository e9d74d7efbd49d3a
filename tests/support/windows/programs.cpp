#include "programs.hpp"

#include <loam/core/detail/utf16.hpp>

#include <stdexcept>

namespace loam::test {
namespace {

using detail::to_utf16;

/// So that CommandLineToArgvW gives the word back. Only backslashes before a quote are special.
std::string quoted(const std::string& word) {
    std::string text = "\"";
    std::size_t backslashes = 0;
    for (const char letter : word) {
        if (letter == '"') text.append(backslashes + 1, '\\');
        backslashes = letter == '\\' ? backslashes + 1 : 0;
        text += letter;
    }
    return text.append(backslashes, '\\') + "\" ";
}

std::wstring environment_with(const Words& changes) {
    std::vector<std::wstring> variables;
    wchar_t* const own = GetEnvironmentStringsW();
    for (const wchar_t* next = own; *next != 0; next += variables.back().size() + 1)
        variables.emplace_back(next);
    FreeEnvironmentStringsW(own);
    for (const std::string& change : changes) {
        const std::wstring start = to_utf16(change.substr(0, change.find('=')) + '=');
        std::erase_if(variables, [&](const std::wstring& old) { return old.starts_with(start); });
        if (change.find('=') != std::string::npos) variables.push_back(to_utf16(change));
    }
    std::wstring block;
    for (const std::wstring& variable : variables) block += variable + L'\0';
    return block;
}

HANDLE open_for_child(const std::string& path) {
    SECURITY_ATTRIBUTES inherited{.nLength = sizeof inherited, .bInheritHandle = TRUE};
    return CreateFileW(to_utf16(path).c_str(), GENERIC_WRITE, FILE_SHARE_READ, &inherited,
                       OPEN_EXISTING, 0, nullptr);
}

}  // namespace

HANDLE start_process(const Words& command, const ProgramOptions& options, HANDLE output,
                     HANDLE errors) {
    std::wstring line;
    for (const std::string& word : command) line += to_utf16(quoted(word));
    STARTUPINFOW start{.cb = sizeof start,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdOutput = output,
                       .hStdError = errors};
    PROCESS_INFORMATION started{};
    if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, CREATE_UNICODE_ENVIRONMENT,
                       environment_with(options.environment).data(),
                       options.folder.empty() ? nullptr : to_utf16(options.folder).c_str(), &start,
                       &started) == 0)
        throw std::runtime_error("cannot start " + command.front());
    CloseHandle(started.hThread);
    return started.hProcess;
}

void Program::start(const Words& command, const ProgramOptions& options, const std::string& output,
                    const std::string& errors) {
    const std::unique_ptr<void, decltype(&CloseHandle)> to_output(open_for_child(output),
                                                                  CloseHandle);
    const std::unique_ptr<void, decltype(&CloseHandle)> to_errors(open_for_child(errors),
                                                                  CloseHandle);
    id_ = HandleToLong(start_process(command, options, to_output.get(), to_errors.get()));
}

Program::~Program() {
    if (running()) ask_to_stop();
    WaitForSingleObject(LongToHandle(id_), INFINITE);
    CloseHandle(LongToHandle(id_));
}

bool Program::running() {
    if (DWORD code = 0; !exit_code_ && WaitForSingleObject(LongToHandle(id_), 0) == WAIT_OBJECT_0 &&
                        GetExitCodeProcess(LongToHandle(id_), &code) != 0)
        exit_code_ = static_cast<int>(code);
    return !exit_code_;
}

// Windows has no gentler way that reaches a single program without a window.
void Program::ask_to_stop() const {
    TerminateProcess(LongToHandle(id_), 1);
}

}  // namespace loam::test
