#include "play_clock.hpp"

#include <loam/core/chunk_store.hpp>
#include <loam/core/detail/heap_size.hpp>
#include <loam/sim/detail/input_log.hpp>
#include <loam/sim/history.hpp>
#include <loam/sim/simulation.hpp>

#include <algorithm>
#include <deque>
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

struct Keyframe {
    Snapshot snapshot;
    std::size_t bytes = 0;
    /// All snapshots of a scene share the resources that it began with.
    std::uint64_t scene = 0;
    std::size_t scene_bytes = 0;

    [[nodiscard]] std::size_t bytes_alone() const { return bytes + scene_bytes; }
};

/// The ticks from one keyframe to the next. Those that were all paused may have been left out, so
/// a chapter can begin later than the one before it ends.
struct Chapter {
    std::uint64_t first_tick = 0;
    /// Null once it is thinned out; never in the first, or after a gap.
    std::unique_ptr<Keyframe> keyframe{};
    detail::InputLog inputs{};
    bool from_bot = false;

    [[nodiscard]] std::uint64_t end_tick() const { return first_tick + inputs.ticks(); }
};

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
    Simulation& simulation;
    HistoryOptions options;
    detail::Freezer freezer{};
    std::deque<Chapter> chapters{};
    Chapter spare{};  ///< The last that was dropped, for its memory.
    /// Left behind by `seek`, each halfway from the one before to its goal. So playing backwards
    /// does not run all ticks since the keyframe again in every frame.
    std::vector<std::unique_ptr<Keyframe>> waypoints{};
    detail::PlayClock clock{};
    InputFrame frame{};

    // The simulation as it was last seen.
    std::uint64_t position = 0;
    std::uint64_t scene = 0;
    std::optional<std::uint64_t> cells{};

    [[nodiscard]] std::size_t size_bytes() const {
        std::size_t bytes = detail::heap_block(sizeof *this) + detail::heap_size(chapters) +
                            freezer.size_bytes() + clock.heap_bytes();
        std::uint64_t counted_scene = 0;
        const auto add = [&](const Chapter& chapter) {
            bytes += chapter.inputs.heap_bytes();
            if (!chapter.keyframe) return;
            const Keyframe& keyframe = *chapter.keyframe;
            bytes += keyframe.bytes;
            if (std::exchange(counted_scene, keyframe.scene) != keyframe.scene)
                bytes += keyframe.scene_bytes;
        };
        add(spare);
        for (const Chapter& chapter : chapters) add(chapter);
        for (const auto& waypoint : waypoints) bytes += waypoint->bytes_alone();
        return bytes;
    }

    [[nodiscard]] std::deque<Chapter>::iterator chapter_at(std::uint64_t tick) {
        return std::prev(std::ranges::upper_bound(chapters, tick, {}, &Chapter::first_tick));
    }

    [[nodiscard]] const Keyframe& keyframe_by(std::uint64_t tick) {
        auto chapter = chapter_at(tick);
        while (!chapter->keyframe) --chapter;
        return *chapter->keyframe;
    }

    void look_at_simulation() {
        position = simulation.ticks();
        scene = simulation.scenes().count();
        cells = paused_cells(simulation);
    }

    void take(Keyframe& keyframe) {
        simulation.snapshot(keyframe.snapshot, &freezer);
        keyframe.bytes =
            detail::heap_block(sizeof keyframe) + Simulation::heap_bytes_of(keyframe.snapshot);
        keyframe.scene = simulation.scenes().count();
        keyframe.scene_bytes = simulation.heap_bytes_of_inheritance();
    }

    // Adding

    [[nodiscard]] bool keyframe_is_due() {
        const std::uint64_t last = keyframe_by(position).snapshot.tick();
        const auto spacing = static_cast<std::uint64_t>(options.keyframe_ticks);
        return clock.played(last, position) >= spacing ||
               position - last >= paused_spacing * spacing ||
               // Commands can be large, and only whole chapters are dropped.
               (chapters.size() > 1 && size_bytes() > options.bytes);
    }

    void begin_chapter() {
        Chapter& chapter = chapters.emplace_back(std::exchange(spare, {}));
        chapter.first_tick = position;
        chapter.inputs.truncate(0);
        if (!chapter.keyframe) chapter.keyframe = std::make_unique<Keyframe>();
        take(*chapter.keyframe);
        keep_within_limits();
    }

    void drop_future() {
        waypoints.clear();
        if (position == chapters.back().end_tick()) return;
        chapters.erase(chapter_at(position) + 1, chapters.end());
        chapters.back().inputs.truncate(position - chapters.back().first_tick);
        clock.keep_only(chapters.front().first_tick, position);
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
        spare = std::move(chapters.front());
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
            spare = std::move(*chapter);
            chapters.erase(chapter);
        }
    }

    bool thin_out() {
        for (std::size_t before = 0, middle = 0;; before = middle) {
            middle = next_keyframe(before);
            if (middle + 1 == chapters.size()) return false;
            const bool after_gap = chapters[middle - 1].end_tick() != chapters[middle].first_tick;
            if (after_gap || next_keyframe(middle) - before > thinnest) continue;
            spare = {.keyframe = std::move(chapters[middle].keyframe)};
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
        if (too_large()) spare = {};
        clock.keep_only(chapters.front().first_tick, position);
    }

    // Seeking

    [[nodiscard]] std::uint64_t nearest_kept(std::uint64_t tick) {
        tick = std::clamp(tick, chapters.front().first_tick, chapters.back().end_tick());
        const auto chapter = chapter_at(tick);
        const std::uint64_t before = chapter->end_tick();
        if (tick <= before) return tick;
        const std::uint64_t after = std::next(chapter)->first_tick;
        // A single step into a gap crosses it.
        if (tick == position + 1) return after;
        if (tick + 1 == position) return before;
        return tick - before <= after - tick ? before : after;
    }

    [[nodiscard]] const Snapshot& latest_snapshot_by(std::uint64_t tick) {
        const Snapshot& keyframe = keyframe_by(tick).snapshot;
        std::erase_if(waypoints, [&](const auto& waypoint) {
            return waypoint->snapshot.tick() > tick || waypoint->snapshot.tick() <= keyframe.tick();
        });
        return waypoints.empty() ? keyframe : waypoints.back()->snapshot;
    }

    /// Only if it fits, for which those further from the goal give way.
    void leave_waypoint() {
        const std::size_t expected = keyframe_by(position).bytes_alone();
        const auto fits = [&](std::size_t more) { return size_bytes() + more <= options.bytes; };
        if (!fits(expected)) spare = {};
        while (!waypoints.empty() && !fits(expected)) waypoints.erase(waypoints.begin());
        if (!fits(expected)) return;
        take(*waypoints.emplace_back(std::make_unique<Keyframe>()));
        while (!waypoints.empty() && !fits(0)) waypoints.erase(waypoints.begin());
    }

    Result<> run_again_to(std::uint64_t tick) {
        for (; position < tick; ++position) {
            const Chapter& chapter = *chapter_at(position);
            // Its memory is no part of the hash, but it must be the same for the game to go on so.
            if (chapter.from_bot) {
                frame.clear();
                frame.pointer = simulation.world().resource<Input>().pointer();
                if (Result<> asked = simulation.bot_frame(frame); !asked) return asked;
            }
            chapter.inputs.play(position - chapter.first_tick, frame);
            if (Result<> ticked = simulation.tick_without_cues(frame); !ticked) return ticked;
        }
        frame.clear();
        return {};
    }
};

History::History(Simulation& simulation, const HistoryOptions& options)
    : state_(std::make_unique<State>(State{simulation, options})) {
    require(options.keyframe_ticks > 0, "keyframe_ticks must be 1 or more, not {}",
            options.keyframe_ticks);
    restart();
}

History::~History() = default;

void History::restart() {
    state_->waypoints.clear();
    state_->chapters.clear();
    state_->clock = {};
    state_->look_at_simulation();
    state_->begin_chapter();
}

void History::add(const InputFrame& frame, bool from_bot) {
    State& state = *state_;
    if (state.simulation.ticks() != state.position + 1) return restart();
    state.drop_future();
    if (const Chapter& last = state.chapters.back();
        last.from_bot != from_bot && last.inputs.ticks() > 0)
        state.chapters.push_back({.first_tick = state.position});
    state.chapters.back().from_bot = from_bot;
    state.chapters.back().inputs.record(frame);

    const std::uint64_t scene_before = state.scene;
    const std::optional<std::uint64_t> cells_before = state.cells;
    state.look_at_simulation();
    const bool same_scene = state.scene == scene_before;
    // Painting during a pause is work that a rewind should undo stroke by stroke.
    const bool painted = same_scene && state.cells && state.cells != cells_before;
    if (cells_before && !painted) state.clock.note_paused(state.position - 1);

    // A scene can take long to start, which no seek should have to wait for.
    if (!same_scene || state.keyframe_is_due()) state.begin_chapter();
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
    const bool backwards = tick < state.position || state.position != state.simulation.ticks();
    const Snapshot& start = state.latest_snapshot_by(tick);
    if (backwards || start.tick() > state.position) {
        if (Result<> restored = state.simulation.restore(start); !restored) return restored;
        state.position = start.tick();
    }
    while (backwards && tick - state.position > 2 * shortest_leg) {
        if (Result<> ran = state.run_again_to((state.position + tick) / 2); !ran) return ran;
        state.leave_waypoint();
    }
    return state.run_again_to(tick).map([&] { state.look_at_simulation(); });
}

std::size_t History::size_bytes() const {
    return state_->size_bytes();
}

}  // namespace loam
