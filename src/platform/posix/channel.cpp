#include <loam/core/assert.hpp>
#include <loam/core/clock.hpp>
#include <loam/platform/detail/channel.hpp>

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <csignal>
#include <cstdlib>
#include <cstring>

namespace loam::detail {
namespace {

constexpr std::size_t shared_bytes = std::size_t{4} * limits::image_side * limits::image_side;
/// It goes in front of each message.
using MessageLength = std::uint64_t;

}  // namespace

struct Channel::Ends {
    int socket = -1;
    int memory = -1;
    int childs_socket = -1;
    void* mapping = mmap(nullptr, shared_bytes, PROT_READ | PROT_WRITE, MAP_SHARED, memory, 0);
    Bytes outgoing;
    Bytes incoming;

    Ends(int own_socket, int memory_file, int other_socket = -1)
        : socket(own_socket), memory(memory_file), childs_socket(other_socket) {}
    Ends(const Ends&) = delete;
    Ends& operator=(const Ends&) = delete;
    ~Ends() {
        if (mapping != MAP_FAILED) munmap(mapping, shared_bytes);
        for (const int descriptor : {socket, memory, childs_socket})
            if (descriptor >= 0) close(descriptor);
    }

    void write_some() {
        if (outgoing.empty()) return;
        const ssize_t count =
            ::send(socket, outgoing.data(), outgoing.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
        if (count > 0) outgoing.erase(outgoing.begin(), outgoing.begin() + count);
    }

    void read_some() {
        std::array<std::byte, 65'536> buffer;
        for (ssize_t count = 0;
             (count = recv(socket, buffer.data(), buffer.size(), MSG_DONTWAIT)) > 0;)
            incoming.insert(incoming.end(), buffer.begin(), buffer.begin() + count);
    }

    /// Waits that long at most for bytes to move either way.
    void exchange(double seconds) {
        pollfd wanted{socket, static_cast<short>(outgoing.empty() ? POLLIN : POLLIN | POLLOUT), 0};
        poll(&wanted, 1, static_cast<int>(std::ceil(std::max(seconds, 0.0) * 1000)));
        write_some();
        read_some();
    }

    std::optional<Bytes> take_message() {
        MessageLength length = 0;
        if (incoming.size() < sizeof length) return std::nullopt;
        std::memcpy(&length, incoming.data(), sizeof length);
        if (incoming.size() - sizeof length < length) return std::nullopt;
        const auto first = incoming.begin() + sizeof length;
        const auto end = first + static_cast<std::ptrdiff_t>(length);
        Bytes message(first, end);
        incoming.erase(incoming.begin(), end);
        return message;
    }
};

Result<Channel> Channel::open() {
    std::array sockets{-1, -1};
    const bool paired = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets.data()) == 0;
    auto ends = std::make_unique<Ends>(sockets[0], memfd_create("loam", MFD_CLOEXEC), sockets[1]);
    if (!paired || ends->mapping == MAP_FAILED || ftruncate(ends->memory, shared_bytes) != 0)
        return fail("cannot open a channel to the game: {}", std::strerror(errno));
    return Channel(std::move(ends));
}

std::optional<Channel> Channel::inherit() {
    if (std::getenv(variable) == nullptr) return std::nullopt;
    // Its own children have no part in this.
    unsetenv(variable);
    for (const int descriptor : {first_descriptor, first_descriptor + 1})
        fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    // A program that is started from a descriptor is listed under that number.
    prctl(PR_SET_NAME, program_invocation_short_name);
    auto ends = std::make_unique<Ends>(first_descriptor, first_descriptor + 1);
    require(ends->mapping != MAP_FAILED, "{} is set, but no channel is open; unset it", variable);
    return Channel(std::move(ends));
}

Channel::Channel(std::unique_ptr<Ends> ends) : ends_(std::move(ends)) {}
Channel::Channel(Channel&&) noexcept = default;
Channel& Channel::operator=(Channel&&) noexcept = default;
Channel::~Channel() = default;

std::array<int, 2> Channel::descriptors_for_child() const {
    return {ends_->childs_socket, ends_->memory};
}

void Channel::send(std::span<const std::byte> message) {
    const MessageLength length = message.size();
    for (const std::span<const std::byte> part :
         {std::span<const std::byte>(std::as_bytes(std::span(&length, 1))), message})
        ends_->outgoing.insert(ends_->outgoing.end(), part.begin(), part.end());
    ends_->write_some();
}

void Channel::flush() {
    while (!ends_->outgoing.empty()) ends_->exchange(1);
}

std::optional<Bytes> Channel::receive(double seconds) {
    const double deadline = monotonic_seconds() + seconds;
    std::optional<Bytes> message = ends_->take_message();
    for (bool in_time = true; !message && in_time; in_time = monotonic_seconds() < deadline) {
        ends_->exchange(deadline - monotonic_seconds());
        message = ends_->take_message();
    }
    return message;
}

std::span<std::byte> Channel::shared_memory() const {
    return {static_cast<std::byte*>(ends_->mapping), shared_bytes};
}

}  // namespace loam::detail
