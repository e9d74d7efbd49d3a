#include <loam/core/binary.hpp>
#include <loam/sim/cues.hpp>
#include <loam/sim/requests.hpp>
#include <loam/sim/time.hpp>

#include <algorithm>
#include <utility>

namespace loam {
namespace {

/// Leaves out floats, which a corrected guess moves a little.
std::uint64_t likeness_of(const TypeInfo& type, const void* value) {
    if (type.kind == TypeKind::real) return 0;
    if (type.kind != TypeKind::structure && type.kind != TypeKind::optional)
        return hash_value({&type, value});
    std::uint64_t hash = type.id;
    const auto add = [&](const TypeInfo& inner, const void* part) {
        hash = hash * 0x100000001b3 + likeness_of(inner, part);
    };
    for (const TypeInfo::Field& field : type.fields)
        add(*field.type, static_cast<const std::byte*>(value) + field.offset);
    if (type.kind == TypeKind::optional)
        type.contents.visit(value, [&](const void* held) { add(*type.element, held); });
    return hash;
}

}  // namespace

// Comparing with `type_of` also lists the types, so that every program can load a replay.
bool is_request(AnyRef message) {
    return message.type == &type_of<Quit>() || message.type == &type_of<SaveGame>() ||
           message.type == &type_of<SaveProgress>() || message.type == &type_of<LoadGame>();
}

void Cues::play(Handle<Sound> sound, const SoundOptions& options) {
    emit(PlaySound{sound, options});
}

void Cues::emit_any(AnyRef cue) {
    require(tick_.has_value(),
            "only a tick can emit cues; a draw system reads them with CueReader");
    if (is_request(cue)) requests_.push(cue);
    if (muted_ || is_request(cue)) return;
    const Emitted emitted{*tick_, likeness_of(*cue.type, cue.value), true};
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

void Cues::begin_batch() {
    // With no window nobody takes them.
    if (ticks_waiting_ > ticks_per_second) clear();
    first_of_tick_ = waiting_.size();
}

void Cues::begin_tick(std::uint64_t tick) {
    tick_ = tick;
    requests_.clear();
    if (tick >= next_new_tick_) ++ticks_waiting_;
    if (!catching_up_) begin_batch();

    if (tick > remembered_ticks)
        history_.erase(history_.begin(), std::ranges::lower_bound(history_, tick - remembered_ticks,
                                                                  {}, &Emitted::tick));
    for (Emitted& emitted : std::ranges::equal_range(history_, tick, {}, &Emitted::tick))
        emitted.repeated = false;
}

void Cues::end_tick() {
    if (!muted_ && *tick_ >= next_new_tick_) {
        next_new_tick_ = *tick_ + 1;
        catching_up_ = false;
    }
    tick_.reset();
}

void Cues::forget() {
    history_.clear();
    next_new_tick_ = 0;
    catching_up_ = false;
}

void Cues::roll_back() {
    if (!std::exchange(catching_up_, true)) begin_batch();
}

void Cues::clear() {
    waiting_.clear();
    first_of_tick_ = 0;
    ticks_waiting_ = 0;
}

void Cues::set_aside(FunctionRef<void()> work) {
    AnyList waiting = std::exchange(waiting_, {});
    const std::size_t first_of_tick = std::exchange(first_of_tick_, 0);
    const int ticks_waiting = ticks_waiting_;
    work();
    waiting_ = std::move(waiting);
    first_of_tick_ = first_of_tick;
    ticks_waiting_ = ticks_waiting;
}

std::span<const AnyRef> Cues::of_frame() const {
    require(!tick_, "a tick cannot read cues; use an event, or put the system in Stage::draw");
    return {waiting_.begin(), waiting_.end()};
}

std::span<const AnyRef> Cues::of_last_tick() const {
    return of_frame().subspan(first_of_tick_);
}

}  // namespace loam
