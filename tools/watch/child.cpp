#include "child.hpp"

#include <loam/platform/detail/channel.hpp>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <utility>

namespace loam::watch {

Descriptor::Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}

Descriptor& Descriptor::operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
}

Descriptor::~Descriptor() {
    if (number_ >= 0) close(number_);
}

std::string Descriptor::path() const {
    return format_text("/proc/{}/fd/{}", getpid(), number_);
}

Result<Child> Child::start(const ChildOptions& options) {
    std::array ends{-1, -1};
    if (options.captures_output && pipe2(ends.data(), O_CLOEXEC) != 0)
        return fail("cannot start {}: {}", options.words.front(), std::strerror(errno));
    Descriptor reading(ends[0]);
    const Descriptor writing(ends[1]);
    if (options.captures_output) fcntl(reading.number(), F_SETFL, O_NONBLOCK);

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO})
        if (options.captures_output) posix_spawn_file_actions_adddup2(&files, ends[1], stream);
    // By way of copies, since one of them may have the number that another is to get.
    constexpr int out_of_the_way = 16;
    std::vector<Descriptor> copies;
    for (int wanted = detail::Channel::first_descriptor; const int given : options.channel) {
        const Descriptor& copy = copies.emplace_back(fcntl(given, F_DUPFD_CLOEXEC, out_of_the_way));
        posix_spawn_file_actions_adddup2(&files, copy.number(), wanted++);
    }

    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

    std::vector<std::string> words = options.words;
    std::vector<char*> arguments;
    arguments.reserve(words.size() + 1);
    for (std::string& word : words) arguments.push_back(word.data());
    arguments.push_back(nullptr);

    std::string has_channel = format_text("{}=1", detail::Channel::variable);
    std::vector<char*> environment;
    if (!options.channel.empty()) environment.push_back(has_channel.data());
    for (char** entry = environ; *entry != nullptr; ++entry) environment.push_back(*entry);
    environment.push_back(nullptr);

    pid_t id = 0;
    const int problem = posix_spawnp(&id, options.file.c_str(), &files, &attributes,
                                     arguments.data(), environment.data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    if (problem != 0) return fail("cannot start {}: {}", words.front(), std::strerror(problem));
    return Child(id, std::move(reading));
}

Child::Child(Child&& other) noexcept
    : id_(std::exchange(other.id_, 0)), pipe_(std::move(other.pipe_)),
      output_(std::move(other.output_)), status_(other.status_) {}

Child::~Child() {
    if (id_ == 0 || status_) return;
    // A build tool must have the chance to end its compilers, and remove what they half wrote.
    kill(-id_, pipe_.number() >= 0 ? SIGTERM : SIGKILL);
    pipe_ = Descriptor();
    waitpid(id_, nullptr, 0);
}

std::optional<int> Child::poll() {
    if (int status = 0; !status_ && waitpid(id_, &status, WNOHANG) == id_)
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
    std::array<char, 4096> buffer{};
    for (ssize_t count = 0;
         pipe_.number() >= 0 && (count = read(pipe_.number(), buffer.data(), buffer.size())) > 0;)
        output_.append(buffer.data(), static_cast<std::size_t>(count));
    return status_;
}

void Child::signal(int number) const {
    if (!status_) kill(id_, number);
}

}  // namespace loam::watch
