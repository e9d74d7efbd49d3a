#include <loam/core/binary.hpp>
#include <loam/sim/input_frame.hpp>

namespace loam {

void InputFrame::set(const ActionValue& action) {
    std::erase_if(actions, [&](const ActionValue& old) {
        return old.action == action.action && old.player == action.player;
    });
    if (action.value != Vec2{}) actions.push_back(action);
}

void InputFrame::clear() {
    actions.clear();
    commands.clear();
}

void InputFrame::repeat(const InputFrame& other) {
    actions = other.actions;
    pointer = other.pointer;
    commands.clear();
}

const Sender* detail::sender_of(AnyRef command) {
    const auto* const bytes = static_cast<const std::byte*>(command.value);
    for (const TypeInfo::Field& field : command.type->fields)
        if (const auto* sender = AnyRef{field.type, bytes + field.offset}.find<Sender>())
            return sender;
    return nullptr;
}

void InputFrame::send_as(int player, AnyRef command) {
    if (const Sender* const sender = detail::sender_of({command.type, commands.push(command)}))
        const_cast<Sender*>(sender)->player = player;
}

void InputFrame::set_pointer(Vec2 position, int player) {
    if (player == 0) {
        pointer = position;
    } else {
        set(detail::other_pointer, position, player);
    }
}

Bytes InputFrame::to_bytes() const {
    BinaryWriter writer;
    writer.write(actions);
    writer.write(pointer);
    writer.write_count(commands.size());
    for (const AnyRef command : commands) {
        writer.write_text(command.type->name);
        writer.write_values(*command.type, command.value, 1);
    }
    return {writer.bytes().begin(), writer.bytes().end()};
}

Result<InputFrame> InputFrame::from_bytes(std::span<const std::byte> bytes) {
    BinaryReader reader(bytes);
    InputFrame frame;
    frame.actions = reader.read<std::vector<ActionValue>>();
    frame.pointer = reader.read<Vec2>();
    for (std::size_t left = reader.read_length(); left > 0 && reader.ok(); --left) {
        const std::string_view name = reader.read_text();
        const Result<const TypeInfo*> type =
            name.starts_with('#') ? fail("a tag is no command") : find_type(name);
        if (!type || !(*type)->has_default()) {
            reader.reject(type ? format_text("{} has no default value", name)
                               : type.error().message);
            break;
        }
        Any command(**type);
        reader.read_values(**type, **type, command.value(), 1);
        frame.commands.push(command.ref());
    }
    if (!reader.remaining().empty()) reader.reject("there is more after its end");
    return reader.status("an input frame").map([&] { return std::move(frame); });
}

}  // namespace loam
