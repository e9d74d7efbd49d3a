// Which of the timeline's keyframes and frames are kept, and the way to any tick among them.

#include "play_clock.hpp"
#include "timeline.hpp"

#include <loam/core/detail/heap_size.hpp>
#include <loam/sim/history.hpp>

#include <algorithm>
#include <optional>
#include <utility>

namespace loam {
namespace {

/// Thinning leaves at least one keyframe in this many, which bounds the time of a seek.
constexpr std::size_t thinnest = 4;
/// Running fewer ticks than this again is about as quick as a snapshot.
constexpr std::uint64_t shortest_leg = 4;
/// Paused ticks run few systems, so keyframes lie this many times further apart in them.
constexpr std::uint64_t paused_spacing = 10;

/// While the game is paused, a hash of its sand and tiles, which an editor paints meanwhile.
std::optional<std::uint64_t> paused_cells(const Simulation& simulation) {
    const Time& time = simulation.world().resource<Time>();
    if (!time.paused && time.scale > 0) return std::nullopt;
    std::uint64_t sum = 0;
    const auto add_chunks = [&](const TypeInfo& type, const void* value) {
        if (type.packed.each_chunk == nullptr) return;
        type.packed.each_chunk(
            value, [&](int /*x*/, int /*y*/, std::uint64_t hash) { sum = sum * 31 + hash; });
    };
    simulation.each_value([&](const detail::StateValues& values) {
        values.type->walk(values.first, values.count, add_chunks);
    });
    return sum;
}

}  // namespace

struct History::State {
    std::shared_ptr<detail::Timeline> timeline;
    HistoryOptions options;
    Simulation& simulation = timeline->simulation;
    std::deque<detail::Timeline::Chapter>& chapters = timeline->chapters;
    detail::PlayClock clock{};

    // The simulation as it was last seen.
    std::uint64_t position = 0;
    std::uint64_t scene = 0;
    std::optional<std::uint64_t> cells{};

    [[nodiscard]] std::size_t size_bytes() const {
        return detail::heap_block(sizeof *this) + timeline->size_bytes() + clock.heap_bytes();
    }

    [[nodiscard]] bool keyframe_is_due() const {
        const std::uint64_t last = timeline->keyframe_by(position).snapshot.tick();
        const auto spacing = static_cast<std::uint64_t>(options.keyframe_ticks);
        return clock.played(last, position) >= spacing ||
               position - last >= paused_spacing * spacing ||
               // Commands can be large, and only whole chapters are dropped.
               (chapters.size() > 1 && size_bytes() > options.bytes);
    }

    // Limits. The last chapter has a keyframe while they are applied.

    /// The first after that one which has a keyframe.
    [[nodiscard]] std::size_t next_keyframe(std::size_t index) const {
        while (!chapters[++index].keyframe) {
        }
        return index;
    }

    void drop_oldest() {
        const auto end = chapters.begin() + static_cast<std::ptrdiff_t>(next_keyframe(0));
        timeline->spare = std::move(chapters.front());
        chapters.erase(chapters.begin(), end);
    }

    /// Leaves out the chapters without any play that ended that many ticks ago or more.
    void drop_pauses(double age) {
        for (auto index = std::ssize(chapters) - 2; index >= 0; --index) {
            const auto chapter = chapters.begin() + index;
            if (static_cast<double>(position - chapter->end_tick()) < age ||
                clock.played(chapter->first_tick, chapter->end_tick()) > 0 ||
                !std::next(chapter)->keyframe)
                continue;
            timeline->spare = std::move(*chapter);
            chapters.erase(chapter);
        }
    }

    bool thin_out() {
        for (std::size_t before = 0, middle = 0;; before = middle) {
            middle = next_keyframe(before);
            if (middle + 1 == chapters.size()) return false;
            const bool after_gap = chapters[middle - 1].end_tick() != chapters[middle].first_tick;
            if (after_gap || next_keyframe(middle) - before > thinnest) continue;
            timeline->spare = {.keyframe = std::move(chapters[middle].keyframe)};
            return true;
        }
    }

    [[nodiscard]] std::size_t room_for_waypoints() const {
        std::size_t count = 0;
        for (auto leg = thinnest * static_cast<std::uint64_t>(options.keyframe_ticks);
             leg > 2 * shortest_leg; leg /= 2)
            ++count;
        // Each has chunks of its own, too, whose size cannot be known before.
        const std::size_t each = chapters.back().keyframe->bytes_alone() + options.bytes / 64;
        return std::min(count * each, options.bytes / 4);
    }

    void keep_within_limits() {
        const double wanted = options.seconds * ticks_per_second;
        while (chapters.size() > 1 &&
               static_cast<double>(clock.played(chapters[next_keyframe(0)].first_tick, position)) >=
                   wanted)
            drop_oldest();
        drop_pauses(wanted);

        const std::size_t room = room_for_waypoints();
        const auto too_large = [&] { return size_bytes() > options.bytes - room; };
        if (too_large()) drop_pauses(0);
        while (chapters.size() > 1 && too_large())
            if (!thin_out()) drop_oldest();
        if (too_large()) timeline->spare = {};
        clock.keep_only(chapters.front().first_tick, position);
    }

    // Seeking

    [[nodiscard]] std::uint64_t nearest_kept(std::uint64_t tick) const {
        tick = std::clamp(tick, chapters.front().first_tick, chapters.back().end_tick());
        const auto chapter = timeline->chapter_at(tick);
        const std::uint64_t before = chapter->end_tick();
        if (tick <= before) return tick;
        const std::uint64_t after = std::next(chapter)->first_tick;
        // A single step into a gap crosses it.
        if (tick == position + 1) return after;
        if (tick + 1 == position) return before;
        return tick - before <= after - tick ? before : after;
    }

    [[nodiscard]] const Snapshot& latest_snapshot_by(std::uint64_t tick) const {
        const Snapshot& keyframe = timeline->keyframe_by(tick).snapshot;
        timeline->drop_waypoints_outside(keyframe.tick() + 1, tick + 1);
        return timeline->waypoints.empty() ? keyframe : timeline->waypoints.back()->snapshot;
    }

    /// Only if it fits, for which those further from the goal give way.
    void leave_waypoint() const {
        auto& waypoints = timeline->waypoints;
        const std::size_t expected = timeline->keyframe_by(simulation.ticks()).bytes_alone();
        const auto fits = [&](std::size_t more) { return size_bytes() + more <= options.bytes; };
        if (!fits(expected)) timeline->spare = {};
        while (!waypoints.empty() && !fits(expected)) waypoints.erase(waypoints.begin());
        if (fits(expected)) timeline->leave_waypoint();
        while (!waypoints.empty() && !fits(0)) waypoints.erase(waypoints.begin());
    }
};

History::History(Simulation& simulation, const HistoryOptions& options)
    : History(std::make_shared<detail::Timeline>(simulation), options) {}

History::History(std::shared_ptr<detail::Timeline> timeline, const HistoryOptions& options)
    : state_(std::make_unique<State>(State{std::move(timeline), options})) {
    require(options.keyframe_ticks > 0, "keyframe_ticks must be 1 or more, not {}",
            options.keyframe_ticks);
    restart();
}

History::~History() = default;

void History::look_at_simulation() {
    state_->position = state_->simulation.ticks();
    state_->scene = state_->simulation.scenes().count();
    state_->cells = paused_cells(state_->simulation);
}

void History::restart() {
    detail::Timeline& timeline = *state_->timeline;
    timeline.drop_waypoints_outside(timeline.confirmed, timeline.simulation.ticks());
    timeline.chapters.clear();
    state_->clock = {};
    look_at_simulation();
    timeline.begin_chapter();
    state_->keep_within_limits();
}

void History::add(const InputFrame& frame, bool from_bot) {
    State& state = *state_;
    if (state.simulation.ticks() != state.position + 1 ||
        !state.timeline->record(state.position, frame, from_bot))
        return restart();
    state.clock.keep_only(first_tick(), state.position);

    const std::uint64_t scene_before = state.scene;
    const std::optional<std::uint64_t> cells_before = state.cells;
    look_at_simulation();
    const bool same_scene = state.scene == scene_before;
    // Painting during a pause is work that a rewind should undo stroke by stroke.
    const bool painted = same_scene && state.cells && state.cells != cells_before;
    if (cells_before && !painted) state.clock.note_paused(state.position - 1);

    // A scene can take long to start, which no seek should have to wait for.
    if (same_scene && !state.keyframe_is_due()) return;
    state.timeline->begin_chapter();
    state.keep_within_limits();
}

std::uint64_t History::first_tick() const {
    return state_->chapters.front().first_tick;
}

std::uint64_t History::last_tick() const {
    return state_->chapters.back().end_tick();
}

std::uint64_t History::ticks_of_play() const {
    return state_->clock.played(first_tick(), state_->position);
}

std::uint64_t History::tick_before(std::uint64_t ticks) const {
    return state_->clock.first_of_last(ticks, first_tick(), state_->position);
}

Result<> History::seek(std::uint64_t tick) {
    State& state = *state_;
    tick = state.nearest_kept(tick);
    Simulation& simulation = state.simulation;
    const bool backwards = tick < state.position || state.position != simulation.ticks();
    const Snapshot& start = state.latest_snapshot_by(tick);
    if (backwards || start.tick() > state.position)
        if (Result<> restored = simulation.restore(start); !restored) return restored;
    // Each waypoint is halfway from the one before to the goal. So playing backwards does not run
    // all ticks since the keyframe again in every frame.
    while (backwards && tick - simulation.ticks() > 2 * shortest_leg) {
        if (Result<> ran = state.timeline->run_to((simulation.ticks() + tick) / 2); !ran)
            return ran;
        state.leave_waypoint();
    }
    return state.timeline->run_to(tick).map([this] { look_at_simulation(); });
}

std::size_t History::size_bytes() const {
    return state_->size_bytes();
}

}  // namespace loam
