#pragma once

#include <loam/live/detail/messages.hpp>

#include <deque>

namespace loam::live {

/// The game's end of the channel. It keeps each message until somebody asks for its kind.
class Mailbox {
public:
    explicit Mailbox(detail::Channel channel) : channel_(std::move(channel)) {}

    void send(const ToWatcher& message) { send_to_watcher(channel_, message); }

    /// The oldest of that kind that has arrived.
    template <class Message>
    [[nodiscard]] std::optional<Message> take() {
        while (std::optional<ToGame> arrived = receive_from_watcher(channel_, 0))
            waiting_.push_back(std::move(*arrived));
        for (auto next = waiting_.begin(); next != waiting_.end(); ++next) {
            if (!std::holds_alternative<Message>(*next)) continue;
            Message message = std::get<Message>(std::move(*next));
            waiting_.erase(next);
            return message;
        }
        return std::nullopt;
    }

    /// The same, and waits for one. If the watcher ends, so does this process.
    template <class Message>
    Message await() {
        for (;;) {
            if (std::optional<Message> message = take<Message>()) return std::move(*message);
            if (std::optional<ToGame> arrived = receive_from_watcher(channel_, 1))
                waiting_.push_back(std::move(*arrived));
        }
    }

    [[nodiscard]] std::span<std::byte> picture() const { return channel_.shared_memory(); }

private:
    detail::Channel channel_;
    std::deque<ToGame> waiting_;
};

}  // namespace loam::live
