#include <loam/core/archive.hpp>
#include <loam/core/assert.hpp>
#include <loam/sim/replay.hpp>

#include <algorithm>
#include <bit>

namespace loam {
namespace {

constexpr ArchiveFormat replay_format{"replay", 1};

// By bits, because a hash tells -0 from 0.
bool same_bits(Vec2 a, Vec2 b) {
    return std::bit_cast<std::uint64_t>(a) == std::bit_cast<std::uint64_t>(b);
}

bool same_action(const ActionValue& a, const ActionValue& b) {
    return a.action == b.action && a.player == b.player && same_bits(a.value, b.value);
}

}  // namespace

std::span<const ActionValue> Replay::actions_of(std::size_t index) const {
    return std::span(actions_)
        .first(stretches_[index].end_action)
        .subspan(before(index).end_action);
}

void Replay::record(const InputFrame& frame) {
    const bool repeats =
        !stretches_.empty() && frame.commands.empty() &&
        same_bits(frame.pointer, stretches_.back().pointer) &&
        std::ranges::equal(frame.actions, actions_of(stretches_.size() - 1), same_action);
    if (repeats) {
        ++stretches_.back().end_tick;
        return;
    }
    actions_.insert(actions_.end(), frame.actions.begin(), frame.actions.end());
    commands_.append(frame.commands);
    stretches_.push_back({ticks() + 1, actions_.size(), commands_.size(), frame.pointer});
}

void Replay::play(std::uint64_t tick, InputFrame& frame) const {
    require(tick < ticks(), "the replay has no tick {}; it ends after {}", tick, ticks());
    const auto index = static_cast<std::size_t>(
        std::ranges::upper_bound(stretches_, tick, {}, &Stretch::end_tick) - stretches_.begin());
    const std::span<const ActionValue> actions = actions_of(index);

    frame.clear();
    frame.pointer = stretches_[index].pointer;
    frame.actions.assign(actions.begin(), actions.end());
    if (tick != before(index).end_tick) return;
    for (std::size_t i = before(index).end_command; i < stretches_[index].end_command; ++i)
        frame.commands.push(commands_[i]);
}

Result<> Replay::save(std::string_view path) const {
    ArchiveWriter writer;
    writer.write_typed(header);
    writer.write_typed(stretches_);
    writer.write_typed(actions_);
    writer.write_count(commands_.size());
    for (const AnyRef command : commands_) writer.write_any(command);
    return write_bytes(path, writer.finish(replay_format));
}

Result<Replay> Replay::load(std::string_view path, std::string_view game) {
    const Result<Bytes> bytes = read_bytes(path);
    if (!bytes) return fail(bytes.error());
    Result<ArchiveReader> reader = ArchiveReader::open(*bytes, replay_format, path);
    if (!reader) return fail(reader.error());

    Replay replay;
    reader->read_typed(replay.header);
    if (reader->ok() && replay.header.game != game)
        return fail("{}: this is a replay of the game '{}'; expected one of '{}'", path,
                    replay.header.game, game);
    reader->read_typed(replay.stretches_);
    reader->read_typed(replay.actions_);
    for (std::size_t left = reader->read_length(); left > 0 && reader->ok(); --left)
        if (const Any command = reader->read_any(); command.type() != nullptr)
            replay.commands_.push(command.ref());
    if (!replay.consistent()) reader->reject("the ticks do not match the actions and commands");
    return reader->status(path).map([&] { return std::move(replay); });
}

bool Replay::consistent() const {
    for (std::size_t index = 0; index < stretches_.size(); ++index) {
        const Stretch& stretch = stretches_[index];
        if (stretch.end_tick <= before(index).end_tick ||
            stretch.end_action < before(index).end_action || stretch.end_action > actions_.size() ||
            stretch.end_command > commands_.size())
            return false;
    }
    return true;
}

}  // namespace loam
