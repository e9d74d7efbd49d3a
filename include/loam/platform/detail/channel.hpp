#pragma once

// For `./dev watch`, and so for Linux only.

#include <loam/core/file.hpp>

#include <array>
#include <memory>
#include <optional>

namespace loam::detail {

/// Joins a process to a child of its own: messages go both ways, and both see one block of memory.
class Channel {
public:
    /// The child finds its two descriptors from this number on, if its environment has `variable`.
    static constexpr int first_descriptor = 3;
    static constexpr const char* variable = "LOAM_CHANNEL";

    /// The parent's end.
    [[nodiscard]] static Result<Channel> open();
    /// The child's end, once. The child is killed when its parent ends.
    [[nodiscard]] static std::optional<Channel> inherit();

    Channel(Channel&&) noexcept;
    Channel& operator=(Channel&&) noexcept;
    ~Channel();

    /// What the parent must give to the child.
    [[nodiscard]] std::array<int, 2> descriptors_for_child() const;

    /// It never waits. What the other side has no room for goes out during later calls.
    void send(std::span<const std::byte> message);
    /// Waits until all has gone out.
    void flush();
    /// The next message, if it is whole within that time.
    [[nodiscard]] std::optional<Bytes> receive(double seconds);

    /// It has room for the largest picture, and takes memory only where it is written.
    [[nodiscard]] std::span<std::byte> shared_memory() const;

private:
    struct Ends;
    explicit Channel(std::unique_ptr<Ends> ends);

    std::unique_ptr<Ends> ends_;
};

}  // namespace loam::detail
