#include <loam/core/binary.hpp>
#include <loam/sim/cues.hpp>
#include <loam/sim/time.hpp>

#include <algorithm>

namespace loam {
namespace {

/// Further back than any rollback goes. A restore beyond it is a new take, whose cues play again.
constexpr std::uint64_t remembered_ticks = std::uint64_t{2} * ticks_per_second;

}  // namespace

void Cues::play(Handle<Sound> sound, const SoundOptions& options) {
    emit(PlaySound{sound, options});
}

void Cues::emit_any(AnyRef cue) {
    require(tick_.has_value(),
            "only a tick can emit cues; a draw system reads them with CueReader");
    const Emitted emitted{*tick_, hash_value(cue), true};
    const auto [first, end] = std::ranges::equal_range(history_, *tick_, {}, &Emitted::tick);
    if (*tick_ < next_new_tick_) {
        const auto earlier = std::find_if(first, end, [&](const Emitted& each) {
            return each.key == emitted.key && !each.repeated;
        });
        if (earlier != end) {
            earlier->repeated = true;
            return;
        }
    }
    history_.insert(end, emitted);
    waiting_.push(cue);
}

void Cues::begin_tick(std::uint64_t tick) {
    // With no window nobody takes them.
    if (ticks_waiting_ == ticks_per_second) clear();
    ++ticks_waiting_;
    first_of_tick_ = waiting_.size();
    tick_ = tick;

    if (tick > remembered_ticks)
        history_.erase(history_.begin(), std::ranges::lower_bound(history_, tick - remembered_ticks,
                                                                  {}, &Emitted::tick));
    for (Emitted& emitted : std::ranges::equal_range(history_, tick, {}, &Emitted::tick))
        emitted.repeated = false;
}

void Cues::end_tick() {
    next_new_tick_ = std::max(next_new_tick_, *tick_ + 1);
    tick_.reset();
}

void Cues::forget() {
    history_.clear();
    next_new_tick_ = 0;
}

void Cues::forget_if_far_from(std::uint64_t tick) {
    if (tick + remembered_ticks < next_new_tick_) forget();
}

void Cues::clear() {
    waiting_.clear();
    first_of_tick_ = 0;
    ticks_waiting_ = 0;
}

std::span<const AnyRef> Cues::of_frame() const {
    require(!tick_, "a tick cannot read cues; use an event, or put the system in Stage::draw");
    return {waiting_.begin(), waiting_.end()};
}

std::span<const AnyRef> Cues::of_last_tick() const {
    return of_frame().subspan(first_of_tick_);
}

}  // namespace loam
