#include <loam/core/archive.hpp>
#include <loam/core/assert.hpp>
#include <loam/core/detail/heap_size.hpp>
#include <loam/sim/detail/input_log.hpp>

#include <algorithm>
#include <bit>
#include <utility>

namespace loam::detail {
namespace {

// By bits, because a hash tells -0 from 0.
bool same_bits(Vec2 a, Vec2 b) {
    return std::bit_cast<std::uint64_t>(a) == std::bit_cast<std::uint64_t>(b);
}

bool same_action(const ActionValue& a, const ActionValue& b) {
    return a.action == b.action && a.player == b.player && same_bits(a.value, b.value);
}

}  // namespace

std::size_t heap_size_of(const Any& value) {
    if (value.type() == nullptr) return 0;
    return value.storage().block_bytes() + value.type()->size_bytes(value.value()) -
           value.type()->size;
}

bool only_repeats(const InputFrame& frame, std::span<const ActionValue> actions, Vec2 pointer) {
    return frame.commands.empty() && same_bits(frame.pointer, pointer) &&
           std::ranges::equal(frame.actions, actions, same_action);
}

std::size_t InputLog::stretch_of(std::uint64_t tick) const {
    return static_cast<std::size_t>(
        std::ranges::upper_bound(stretches_, tick, {}, &Stretch::end_tick) - stretches_.begin());
}

std::span<const ActionValue> InputLog::actions_of(std::size_t index) const {
    return std::span(actions_)
        .first(stretches_[index].end_action)
        .subspan(before(index).end_action);
}

void InputLog::keep(AnyRef command) {
    held_bytes_ += heap_size_of(commands_.emplace_back(command));
}

void InputLog::record(const InputFrame& frame) {
    if (!stretches_.empty() &&
        only_repeats(frame, actions_of(stretches_.size() - 1), stretches_.back().pointer)) {
        ++stretches_.back().end_tick;
        return;
    }
    actions_.insert(actions_.end(), frame.actions.begin(), frame.actions.end());
    for (const AnyRef command : frame.commands) keep(command);
    stretches_.push_back({ticks() + 1, actions_.size(), commands_.size(), frame.pointer});
}

void InputLog::play(std::uint64_t tick, InputFrame& frame) const {
    require(tick < ticks(), "the replay has no tick {}; it ends after {}", tick, ticks());
    const std::size_t index = stretch_of(tick);
    const std::span<const ActionValue> actions = actions_of(index);

    frame.clear();
    frame.pointer = stretches_[index].pointer;
    frame.actions.assign(actions.begin(), actions.end());
    if (tick != before(index).end_tick) return;
    for (std::size_t i = before(index).end_command; i < stretches_[index].end_command; ++i)
        frame.commands.push(commands_[i].ref());
}

void InputLog::truncate(std::uint64_t ticks) {
    if (ticks >= this->ticks()) return;
    stretches_.resize(ticks > 0 ? stretch_of(ticks - 1) + 1 : 0);
    if (ticks > 0) stretches_.back().end_tick = ticks;
    const Stretch last = before(stretches_.size());
    actions_.resize(last.end_action);
    for (; commands_.size() > last.end_command; commands_.pop_back())
        held_bytes_ -= heap_size_of(commands_.back());
    if (commands_.empty()) commands_.shrink_to_fit();
}

void InputLog::reserve(std::size_t changes) {
    stretches_.reserve(changes);
    actions_.reserve(2 * changes);
    room_for_commands_ = 2 * command_bytes() + 1024 * changes;
}

bool InputLog::is_full_for(const InputFrame& frame) const {
    return stretches_.size() == stretches_.capacity() ||
           actions_.size() + frame.actions.size() > actions_.capacity() ||
           command_bytes() > room_for_commands_;
}

std::size_t InputLog::heap_bytes() const {
    return heap_size(stretches_) + heap_size(actions_) + command_bytes();
}

void InputLog::write(ArchiveWriter& writer) const {
    writer.write_typed(stretches_);
    writer.write_typed(actions_);
    writer.write_count(commands_.size());
    for (const Any& command : commands_) writer.write_any(command.ref());
}

void InputLog::read(ArchiveReader& reader) {
    reader.read_typed(stretches_);
    reader.read_typed(actions_);
    for (std::size_t left = reader.read_length(); left > 0 && reader.ok(); --left)
        if (const Any command = reader.read_any(); command.type() != nullptr) keep(command.ref());
    if (!consistent()) reader.reject("the ticks do not match the actions and commands");
}

bool InputLog::consistent() const {
    for (std::size_t index = 0; index < stretches_.size(); ++index) {
        const Stretch& stretch = stretches_[index];
        if (stretch.end_tick <= before(index).end_tick ||
            stretch.end_action < before(index).end_action || stretch.end_action > actions_.size() ||
            stretch.end_command > commands_.size())
            return false;
    }
    return true;
}

}  // namespace loam::detail
