#include <loam/core/chunk_store.hpp>
#include <loam/sim/detail/input_log.hpp>
#include <loam/sim/history.hpp>
#include <loam/sim/simulation.hpp>

#include <algorithm>
#include <deque>

namespace loam {
namespace {

/// Thinning leaves at least one keyframe in this many, which bounds the time of a seek.
constexpr std::size_t thinnest = 4;
/// Running fewer ticks than this again is about as quick as a snapshot.
constexpr std::uint64_t shortest_leg = 4;

/// The ticks from one keyframe to the next.
struct Chapter {
    std::uint64_t first_tick = 0;
    std::unique_ptr<Snapshot> keyframe;  ///< Null once it is thinned out; never in the first.
    detail::InputLog inputs;
    bool from_bot = false;
    std::size_t keyframe_bytes = 0;
    std::size_t input_bytes = 0;  ///< Counted when the next chapter begins.

    [[nodiscard]] std::uint64_t end_tick() const { return first_tick + inputs.ticks(); }
};

}  // namespace

struct History::State {
    Simulation& simulation;
    HistoryOptions options;
    detail::Freezer freezer{};
    std::deque<Chapter> chapters{};
    Chapter spare{};  ///< The last that was dropped, for its memory.
    /// Left behind by `seek`, each halfway from the one before to its goal. So playing backwards
    /// does not run all ticks since the keyframe again in every frame.
    std::vector<std::unique_ptr<Snapshot>> waypoints{};
    std::uint64_t position = 0;
    std::uint64_t scene = 0;
    InputFrame frame{};

    [[nodiscard]] std::size_t size_bytes() const {
        std::size_t bytes = freezer.size_bytes() + spare.keyframe_bytes;
        for (const Chapter& chapter : chapters)
            bytes += chapter.keyframe_bytes + chapter.input_bytes;
        for (const auto& waypoint : waypoints) bytes += waypoint->size_bytes();
        return bytes;
    }

    [[nodiscard]] std::deque<Chapter>::iterator chapter_at(std::uint64_t tick) {
        return std::prev(std::ranges::upper_bound(chapters, tick, {}, &Chapter::first_tick));
    }

    void begin_chapter() {
        if (!chapters.empty()) chapters.back().input_bytes = chapters.back().inputs.size_bytes();
        Chapter& chapter = chapters.emplace_back(std::exchange(spare, {}));
        chapter.first_tick = position = simulation.ticks();
        chapter.inputs.truncate(0);
        if (!chapter.keyframe) chapter.keyframe = std::make_unique<Snapshot>();
        simulation.snapshot(*chapter.keyframe, &freezer);
        chapter.keyframe_bytes = chapter.keyframe->size_bytes();
        chapter.input_bytes = 0;
        scene = simulation.scenes().count();
        keep_within_limits();
    }

    /// The first after that one which has a keyframe. The last has one while limits are applied.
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

    bool thin_out() {
        for (std::size_t before = 0, middle = 0;; before = middle) {
            middle = next_keyframe(before);
            if (middle + 1 == chapters.size()) return false;
            if (next_keyframe(middle) - before > thinnest) continue;
            spare = {.keyframe = std::move(chapters[middle].keyframe),
                     .keyframe_bytes = std::exchange(chapters[middle].keyframe_bytes, 0)};
            return true;
        }
    }

    void keep_within_limits() {
        const double wanted = options.seconds * ticks_per_second;
        while (chapters.size() > 1 &&
               static_cast<double>(position - chapters[next_keyframe(0)].first_tick) >= wanted)
            drop_oldest();
        while (chapters.size() > 1 && size_bytes() > options.bytes)
            if (!thin_out()) drop_oldest();
        if (size_bytes() > options.bytes) spare = {};
    }

    void drop_future() {
        waypoints.clear();
        if (position == chapters.back().end_tick()) return;
        chapters.erase(chapter_at(position) + 1, chapters.end());
        chapters.back().inputs.truncate(position - chapters.back().first_tick);
    }

    [[nodiscard]] const Snapshot& latest_snapshot_by(std::uint64_t tick) {
        std::erase_if(waypoints, [&](const auto& waypoint) { return waypoint->tick() > tick; });
        auto chapter = chapter_at(tick);
        while (!chapter->keyframe) --chapter;
        std::erase_if(waypoints, [&](const auto& waypoint) {
            return waypoint->tick() <= chapter->first_tick;
        });
        return waypoints.empty() ? *chapter->keyframe : *waypoints.back();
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
    state_->begin_chapter();
}

void History::add(const InputFrame& frame, bool from_bot) {
    State& state = *state_;
    if (state.simulation.ticks() != state.position + 1) return restart();
    state.drop_future();
    if (const Chapter& last = state.chapters.back();
        last.from_bot != from_bot && last.inputs.ticks() > 0)
        state.chapters.push_back({.first_tick = state.position});

    Chapter& chapter = state.chapters.back();
    chapter.from_bot = from_bot;
    chapter.inputs.record(frame);
    ++state.position;
    // A scene can take long to start, which no seek should have to wait for.
    if (std::cmp_greater_equal(chapter.inputs.ticks(), state.options.keyframe_ticks) ||
        state.scene != state.simulation.scenes().count())
        state.begin_chapter();
}

std::uint64_t History::first_tick() const {
    return state_->chapters.front().first_tick;
}

std::uint64_t History::last_tick() const {
    return state_->chapters.back().end_tick();
}

Result<> History::seek(std::uint64_t tick) {
    State& state = *state_;
    tick = std::clamp(tick, first_tick(), last_tick());
    const bool backwards = tick < state.position || state.position != state.simulation.ticks();
    const Snapshot& start = state.latest_snapshot_by(tick);
    if (backwards || start.tick() > state.position) {
        if (Result<> restored = state.simulation.restore(start); !restored) return restored;
        state.position = start.tick();
    }
    while (backwards && tick - state.position > 2 * shortest_leg) {
        if (Result<> ran = state.run_again_to((state.position + tick) / 2); !ran) return ran;
        state.simulation.snapshot(*state.waypoints.emplace_back(std::make_unique<Snapshot>()),
                                  &state.freezer);
    }
    return state.run_again_to(tick).map([&] { state.scene = state.simulation.scenes().count(); });
}

std::size_t History::size_bytes() const {
    return state_->size_bytes();
}

}  // namespace loam
