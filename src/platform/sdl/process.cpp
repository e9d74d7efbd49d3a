#include <loam/core/assert.hpp>
#include <loam/platform/process.hpp>

#include <SDL3/SDL_process.h>

#include <array>
#include <vector>

namespace loam {

struct Process::Backend {
    SDL_Process* process = nullptr;
    std::optional<int> exit_code;
    std::string errors;

    explicit Backend(SDL_Process* started) : process(started) {}
    Backend(const Backend&) = delete;
    Backend& operator=(const Backend&) = delete;
    ~Backend() {
        if (!exit_code && SDL_KillProcess(process, /*force=*/true))
            SDL_WaitProcess(process, /*block=*/true, nullptr);
        SDL_DestroyProcess(process);
    }

    void read_errors() {
        constexpr std::size_t kept = 16'384;
        // More than a pipe holds, yet a program that never stops writing cannot keep us here.
        constexpr int most_reads = 512;
        auto* const pipe = static_cast<SDL_IOStream*>(SDL_GetPointerProperty(
            SDL_GetProcessProperties(process), SDL_PROP_PROCESS_STDERR_POINTER, nullptr));
        std::array<char, 4096> buffer{};
        for (int reads = 0; reads < most_reads; ++reads) {
            const std::size_t count = SDL_ReadIO(pipe, buffer.data(), buffer.size());
            if (count == 0) break;
            errors.append(buffer.data(), count);
        }
        if (errors.size() > kept) errors.erase(0, errors.size() - kept);
    }
};

Result<Process> Process::start(std::span<const std::string> command) {
    require(!command.empty(), "a command needs a program as its first word");
    std::vector<const char*> words;
    words.reserve(command.size() + 1);
    for (const std::string& word : command) words.push_back(word.c_str());
    words.push_back(nullptr);

    const SDL_PropertiesID request = SDL_CreateProperties();
    SDL_SetPointerProperty(request, SDL_PROP_PROCESS_CREATE_ARGS_POINTER, words.data());
    SDL_SetNumberProperty(request, SDL_PROP_PROCESS_CREATE_STDERR_NUMBER, SDL_PROCESS_STDIO_APP);
    SDL_Process* const process = SDL_CreateProcessWithProperties(request);
    const std::string problem = process == nullptr ? SDL_GetError() : "";
    SDL_DestroyProperties(request);
    if (process == nullptr) return fail("cannot start {}: {}", command.front(), problem);
    return Process(std::make_unique<Backend>(process));
}

Process::Process(std::unique_ptr<Backend> backend) : backend_(std::move(backend)) {}
Process::Process(Process&&) noexcept = default;
Process& Process::operator=(Process&&) noexcept = default;
Process::~Process() = default;

std::optional<int> Process::poll() {
    if (int code = 0;
        !backend_->exit_code && SDL_WaitProcess(backend_->process, /*block=*/false, &code))
        backend_->exit_code = code;
    backend_->read_errors();  // After asking, so that an ended program's last words are in.
    return backend_->exit_code;
}

const std::string& Process::errors() const {
    return backend_->errors;
}

}  // namespace loam
