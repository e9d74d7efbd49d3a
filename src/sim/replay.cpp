#include "find_nan.hpp"
#include "state_parts.hpp"

#include <loam/core/archive.hpp>
#include <loam/sim/replay.hpp>

namespace loam {
namespace {

constexpr ArchiveFormat replay_format{"replay", 2};

}  // namespace

Replay::PartHashes Replay::parts_after(std::uint64_t ticks) const {
    const auto add = [this](PartHashes& parts, std::uint64_t first, std::uint64_t end) {
        for (auto next = checkpoints_.lower_bound(first);
             next != checkpoints_.end() && next->first < end; ++next)
            for (const auto& [part, hash] : next->second.changes) parts[part] = hash;
        std::erase_if(parts, [](const auto& part) { return part.second == 0; });
    };
    if (total_.end > ticks) total_ = {};
    // The total leaves out what a rollback may still drop, so that it need not be added up again.
    const std::uint64_t settled =
        std::max(total_.end, ticks - std::min(ticks, Cues::remembered_ticks));
    add(total_.parts, std::exchange(total_.end, settled), settled);
    PartHashes parts = total_.parts;
    add(parts, settled, ticks + 1);
    return parts;
}

void Replay::drop_checkpoints_from(std::uint64_t ticks) {
    if (total_.end > ticks) total_ = {};
    checkpoints_.erase(checkpoints_.lower_bound(ticks), checkpoints_.end());
}

void Replay::add_checkpoint(const Simulation& simulation) {
    header.rules = simulation.rules();
    drop_checkpoints_from(ticks());
    PartHashes changes =
        detail::changes_between(parts_after(ticks()), detail::parts_of(simulation));
    checkpoints_[ticks()] = {simulation.ticks(), simulation.hash(), std::move(changes),
                             replay_format.version};
}

void Replay::add_load(Bytes save) {
    drop_checkpoints_from(ticks());
    loads_[ticks()] = std::move(save);
}

void Replay::truncate(std::uint64_t ticks) {
    inputs_.truncate(ticks);
    drop_checkpoints_from(ticks + 1);
    loads_.erase(loads_.upper_bound(ticks), loads_.end());
}

void Replay::clear() {
    inputs_.truncate(0);
    drop_checkpoints_from(0);
    loads_.clear();
}

const Bytes* Replay::load_after(std::uint64_t ticks) const {
    const auto found = loads_.find(ticks);
    return found != loads_.end() ? &found->second : nullptr;
}

Result<> Replay::compare(std::uint64_t ticks, const Simulation& simulation) const {
    const auto found = checkpoints_.find(ticks);
    if (found == checkpoints_.end()) return {};
    // In version 1, the hash of the whole depends on which systems there were.
    const bool by_parts = found->second.version == 1;
    if (!by_parts && found->second.hash == simulation.hash()) return {};
    PartHashes recorded = parts_after(ticks);
    PartHashes now = detail::parts_of(simulation);
    if (by_parts) detail::align_with_version_1(recorded, now, simulation);
    if (by_parts && recorded == now) return {};

    const std::string since =
        found != checkpoints_.begin()
            ? format_text(", having matched at tick {}", std::prev(found)->second.tick)
            : "";
    return fail("diverged by tick {}{}, in {}", found->second.tick, since,
                detail::list_differences(recorded, now));
}

std::string Replay::changed_rules(const Simulation& simulation) const {
    std::string list;
    const auto compare_numbers = [&](std::string_view whose, int then, int now) {
        if (then != now)
            list += format_text("{}{} has gone from {} to {}", list.empty() ? "" : ", ", whose,
                                then, now);
    };
    compare_numbers("the game", header.rules.game, simulation.rules().game);
    for (const auto& [module, now] : simulation.rules().modules) {
        const auto then = header.rules.modules.find(module);
        compare_numbers(module, then != header.rules.modules.end() ? then->second : 1, now);
    }
    if (!unifies_nans_ && detail::find_nan(simulation)) compare_numbers("the hash of a NaN", 1, 2);
    return list;
}

Result<> Replay::save(std::string_view path) const {
    return write_bytes(path, to_bytes());
}

Bytes Replay::to_bytes() const {
    Summary summary{.header = header,
                    .ticks = ticks(),
                    .checkpoints = checkpoints_.size(),
                    .loads = loads_.size()};
    if (const auto last = checkpoints_.find(ticks()); last != checkpoints_.end())
        summary.final_hash = last->second.hash;
    for (const Any& command : inputs_.commands()) ++summary.commands[command.type()->name];

    ArchiveWriter writer;
    writer.write_typed(summary);
    inputs_.write(writer);
    writer.write_typed(checkpoints_);
    writer.write_typed(loads_);
    return writer.finish(replay_format);
}

Result<Replay::Summary> Replay::summary_of(std::span<const std::byte> file,
                                           std::string_view source) {
    Result<ArchiveReader> reader = ArchiveReader::open(file, replay_format, source);
    if (!reader) return fail(reader.error());
    Summary summary;
    reader->read_typed(summary);
    return reader->status(source).map([&] { return std::move(summary); });
}

Result<Replay> Replay::load(std::string_view path, std::string_view game) {
    return read_bytes(path).and_then(
        [&](const Bytes& file) { return from_bytes(file, path, game); });
}

Result<Replay> Replay::from_bytes(std::span<const std::byte> file, std::string_view source,
                                  std::optional<std::string_view> game) {
    Result<ArchiveReader> reader = ArchiveReader::open(file, replay_format, source);
    if (!reader) return fail(reader.error());

    Summary summary;
    reader->read_typed(summary);
    if (reader->ok() && game && summary.header.game != game)
        return fail("{}: this is a replay of the game '{}'; expected one of '{}'", source,
                    summary.header.game, *game);
    Replay replay;
    replay.header = std::move(summary.header);
    replay.unifies_nans_ = reader->version() > 1;
    replay.inputs_.read(*reader);
    reader->read_typed(replay.checkpoints_);
    reader->read_typed(replay.loads_);
    return reader->status(source).map([&] { return std::move(replay); });
}

}  // namespace loam
