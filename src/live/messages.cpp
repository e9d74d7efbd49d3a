#include <loam/core/assert.hpp>
#include <loam/core/binary.hpp>
#include <loam/live/detail/messages.hpp>

#include <bit>

namespace loam::live {
namespace {

std::string_view* text_in(DeviceEvent& event) {
    if (auto* const typed = std::get_if<TextTyped>(&event)) return &typed->text;
    if (auto* const composed = std::get_if<TextComposed>(&event)) return &composed->text;
    if (auto* const dropped = std::get_if<FileDropped>(&event)) return &dropped->path;
    return nullptr;
}

template <class Message>
void send_message(detail::Channel& channel, const Message& message) {
    BinaryWriter writer;
    writer.write(message);
    channel.send(writer.bytes());
}

template <class Message>
std::optional<Message> receive_message(detail::Channel& channel, double seconds) {
    const std::optional<Bytes> bytes = channel.receive(seconds);
    if (!bytes) return std::nullopt;
    BinaryReader reader(*bytes);
    auto message = reader.read<Message>();
    require(reader.ok(),
            "the game and ./dev watch are of different builds of Loam; start it again");
    return message;
}

}  // namespace

Event Event::of(DeviceEvent event) {
    const std::string_view* const text = text_in(event);
    return {std::bit_cast<decltype(bits)>(event), std::string(text != nullptr ? *text : "")};
}

DeviceEvent Event::get() const {
    auto event = std::bit_cast<DeviceEvent>(bits);
    if (std::string_view* const view = text_in(event)) *view = text;
    return event;
}

void send_to_game(detail::Channel& channel, const ToGame& message) {
    send_message(channel, message);
}

void send_to_watcher(detail::Channel& channel, const ToWatcher& message) {
    send_message(channel, message);
    channel.flush();
}

std::optional<ToGame> receive_from_watcher(detail::Channel& channel, double seconds) {
    return receive_message<ToGame>(channel, seconds);
}

std::optional<ToWatcher> receive_from_game(detail::Channel& channel, double seconds) {
    return receive_message<ToWatcher>(channel, seconds);
}

}  // namespace loam::live
