#include "recorder.hpp"

#include <algorithm>

namespace loam::detail {
namespace {

constexpr int ticks_between_checkpoints = 30;
/// After that many, a replay that only a crash would need begins anew from a save. That is nine
/// minutes of a pointer that never rests.
constexpr std::size_t changes_kept_for_a_crash = 32'768;

}  // namespace

Recorder::Recorder(const Simulation& simulation, Replay::Header header, bool whole)
    : simulation_(simulation), whole_(whole) {
    replay_.header = std::move(header);
    replay_.inputs().reserve(changes_kept_for_a_crash);
    if (whole_) replay_.add_checkpoint(simulation_);
}

void Recorder::begin_from(Result<Bytes> save) {
    // With a state that cannot be saved, the way to it is all there is.
    if (!save) return replay_.inputs().reserve(2 * static_cast<std::size_t>(replay_.ticks()));
    replay_.header.save = std::move(*save);
    replay_.clear();
    position_ = 0;
}

void Recorder::drop_future() {
    if (position_ < 0) return begin_from(simulation_.save_exactly(replay_.header.arguments));
    replay_.truncate(static_cast<std::uint64_t>(position_));
}

void Recorder::before_tick(const InputFrame& frame) {
    drop_future();
    if (!whole_ && replay_.inputs().is_full_for(frame))
        begin_from(simulation_.save_exactly(replay_.header.arguments));
    replay_.record(frame);
    ++position_;
}

void Recorder::after_tick() {
    if (whole_ && position_ % ticks_between_checkpoints == 0) replay_.add_checkpoint(simulation_);
}

void Recorder::after_load(Bytes save) {
    // A replay that began with the save would have no running game to borrow from.
    if (!whole_) return simulation_.load_borrowed_ ? restart() : begin_from(std::move(save));
    drop_future();
    replay_.add_load(std::move(save));
    replay_.add_checkpoint(simulation_);
}

void Recorder::restart() {
    whole_ = false;
    begin_from(simulation_.save_exactly(replay_.header.arguments));
}

void Recorder::shorten() {
    if (!whole_) restart();
}

Replay Recorder::without(std::uint64_t last_ticks) const {
    const auto ticks = static_cast<std::uint64_t>(std::max<std::int64_t>(position_, 0));
    Replay shorter = replay_;
    shorter.truncate(ticks - std::min(ticks, last_ticks));
    return shorter;
}

Replay& Recorder::complete() {
    drop_future();
    replay_.add_checkpoint(simulation_);
    return replay_;
}

Replay& Recorder::so_far() {
    replay_.header.rules = simulation_.rules();
    return replay_;
}

}  // namespace loam::detail
