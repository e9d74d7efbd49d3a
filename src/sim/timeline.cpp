#include "timeline.hpp"

#include <loam/core/detail/heap_size.hpp>

#include <algorithm>
#include <utility>

namespace loam::detail {

void Timeline::take(Keyframe& keyframe) {
    simulation.snapshot(keyframe.snapshot, &freezer_);
    keyframe.bytes = heap_block(sizeof keyframe) + Simulation::heap_bytes_of(keyframe.snapshot);
    keyframe.scene = simulation.scenes().count();
    keyframe.scene_bytes = simulation.heap_bytes_of_inheritance();
}

void Timeline::begin_chapter() {
    Chapter& chapter = chapters.emplace_back(std::exchange(spare, {}));
    chapter.first_tick = simulation.ticks();
    chapter.inputs.truncate(0);
    if (!chapter.keyframe) chapter.keyframe = std::make_unique<Keyframe>();
    take(*chapter.keyframe);
}

bool Timeline::record(std::uint64_t tick, const InputFrame& frame, bool from_bot) {
    if (tick < chapters.front().first_tick || tick > chapter_at(tick)->end_tick()) return false;
    drop_waypoints_outside(confirmed, tick + 1);
    chapters.erase(chapter_at(tick) + 1, chapters.end());
    Chapter& last = chapters.back();
    last.inputs.truncate(tick - last.first_tick);
    if (last.from_bot != from_bot && last.inputs.ticks() > 0) chapters.push_back({tick});
    chapters.back().from_bot = from_bot;
    chapters.back().inputs.record(frame);
    return true;
}

std::deque<Timeline::Chapter>::iterator Timeline::chapter_at(std::uint64_t tick) {
    return std::prev(std::ranges::upper_bound(chapters, tick, {}, &Chapter::first_tick));
}

bool Timeline::copy_frames(std::uint64_t first, std::uint64_t end, InputLog& log) {
    if (first < chapters.front().first_tick) return false;
    for (std::uint64_t tick = first; tick < end; ++tick) {
        const Chapter& chapter = *chapter_at(tick);
        if (tick >= chapter.end_tick()) return false;
        chapter.inputs.play(tick - chapter.first_tick, frame_);
        log.record(frame_);
    }
    return true;
}

const Timeline::Keyframe& Timeline::keyframe_by(std::uint64_t tick) {
    auto chapter = chapter_at(tick);
    while (!chapter->keyframe) --chapter;
    return *chapter->keyframe;
}

void Timeline::leave_waypoint() {
    if (spare_waypoints_.empty()) spare_waypoints_.push_back(std::make_unique<Keyframe>());
    take(*waypoints.emplace_back(std::move(spare_waypoints_.back())));
    spare_waypoints_.pop_back();
}

void Timeline::drop_waypoints_outside(std::uint64_t first, std::uint64_t end) {
    for (std::unique_ptr<Keyframe>& waypoint : waypoints) {
        if (waypoint->snapshot.tick() >= first && waypoint->snapshot.tick() < end) continue;
        if (spare_waypoints_.size() < recycled_waypoints)
            spare_waypoints_.push_back(std::move(waypoint));
        waypoint = nullptr;
    }
    std::erase(waypoints, nullptr);
}

Result<> Timeline::roll_back(std::uint64_t tick) {
    drop_waypoints_outside(0, tick + 1);
    return simulation.roll_back(waypoints.back()->snapshot);
}

Result<> Timeline::ask_bot_in_vain() {
    frame_.clear();
    frame_.pointer = simulation.world().resource<Input>().pointer();
    return simulation.bot_frame(frame_);
}

Result<> Timeline::run_to(std::uint64_t tick) {
    while (simulation.ticks() < tick) {
        const Chapter& chapter = *chapter_at(simulation.ticks());
        if (chapter.from_bot)
            if (Result<> asked = ask_bot_in_vain(); !asked) return asked;
        chapter.inputs.play(simulation.ticks() - chapter.first_tick, frame_);
        if (Result<> ticked = tick_silently(frame_); !ticked) return ticked;
    }
    frame_.clear();
    return {};
}

std::size_t Timeline::size_bytes() const {
    std::size_t bytes = heap_block(sizeof *this) + heap_size(chapters) + freezer_.size_bytes();
    std::uint64_t counted_scene = 0;
    const auto add = [&](const std::unique_ptr<Keyframe>& keyframe) {
        if (!keyframe) return;
        const bool same_scene = std::exchange(counted_scene, keyframe->scene) == keyframe->scene;
        bytes += same_scene ? keyframe->bytes : keyframe->bytes_alone();
    };
    const auto add_chapter = [&](const Chapter& chapter) {
        bytes += chapter.inputs.heap_bytes();
        add(chapter.keyframe);
    };
    add_chapter(spare);
    std::ranges::for_each(chapters, add_chapter);
    std::ranges::for_each(waypoints, add);
    std::ranges::for_each(spare_waypoints_, add);
    return bytes;
}

}  // namespace loam::detail
