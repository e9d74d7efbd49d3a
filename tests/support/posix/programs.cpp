#include "../programs.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <stdexcept>

namespace loam::test {
namespace {

std::string_view name_of(std::string_view variable) {
    return variable.substr(0, variable.find('='));
}

Words environment_with(const Words& changes) {
    Words variables;
    for (char** variable = environ; *variable != nullptr; ++variable)
        variables.emplace_back(*variable);
    for (const std::string& change : changes) {
        std::erase_if(variables, [&](const auto& old) { return name_of(old) == name_of(change); });
        if (name_of(change) != change) variables.push_back(change);
    }
    return variables;
}

std::vector<char*> c_strings(const Words& words) {
    std::vector<char*> pointers;
    for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
    pointers.push_back(nullptr);
    return pointers;
}

}  // namespace

void Program::start(const Words& command, const ProgramOptions& options, const std::string& output,
                    const std::string& errors) {
    const Words environment = environment_with(options.environment);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output.c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, errors.c_str(), O_WRONLY, 0);
    if (!options.folder.empty())
        posix_spawn_file_actions_addchdir_np(&actions, options.folder.c_str());
    const int error = posix_spawnp(&id_, command.front().c_str(), &actions, nullptr,
                                   c_strings(command).data(), c_strings(environment).data());
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw std::runtime_error("cannot start " + command.front());
}

Program::~Program() {
    // The gentle signal comes first, so that an X server removes its socket.
    if (running()) ask_to_stop();
    for (int tries = 0; tries < 400 && running(); ++tries) usleep(5'000);
    if (running()) {
        kill(id_, SIGKILL);
        waitpid(id_, nullptr, 0);
    }
}

bool Program::running() {
    if (int status = 0; !exit_code_ && waitpid(id_, &status, WNOHANG) == id_)
        exit_code_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return !exit_code_;
}

void Program::ask_to_stop() const {
    kill(id_, SIGTERM);
}

}  // namespace loam::test
