#include "room_floors.hpp"

#include <loam/core/clock.hpp>
#include <loam/floors/check.hpp>

#include <algorithm>
#include <set>

namespace loam::editor {
namespace {

constexpr int counted_floors = 100;
constexpr int seeds_a_depth = 300;
/// The window stands still during a search.
constexpr double longest_search_milliseconds = 3000;

/// 0 if the floor is all that was wished for, and nothing if it lacks the room.
std::optional<int> shortfall_of(const Floor& floor, const Room& room, RoomWish wish) {
    std::optional<int> least;
    for (const auto& [name, area] : floor.rooms) {
        if (name != room.name) continue;
        const auto is_inside = [&](const Spawn& monster) { return area.contains(monster.cell); };
        const IVec2 way =
            glm::abs(glm::clamp(floor.start, area.position, area.end() - 1) - floor.start);
        const int shortfall = wish == RoomWish::start
                                  ? way.x + way.y
                                  : int{std::ranges::none_of(floor.monsters, is_inside)};
        least = std::min(least.value_or(shortfall), shortfall);
    }
    return least;
}

/// Those at which the room may appear, the nearest to `wanted` first.
std::vector<int> depths_suiting(const Project& project, const Room& room, int wanted) {
    const Manifest& manifest = project.manifest;
    const Depths checked = checked_depths(project);
    const int last = manifest.last_depth.value_or(std::max(checked.last, wanted));
    std::vector<int> depths;
    for (int depth = checked.first; depth <= last; ++depth)
        if (room.suits(depth, manifest.at(depth).theme)) depths.push_back(depth);
    std::ranges::stable_sort(depths, {}, [&](int depth) { return glm::abs(depth - wanted); });
    return depths;
}

}  // namespace

int RoomCounts::of(const Room& room) const {
    const auto found = by_name.find(room.name);
    return found != by_name.end() ? found->second : 0;
}

RoomCounts count_rooms(const Project& project, const std::stop_token& stop) {
    RoomCounts counts{.depths = checked_depths(project)};
    const int span = counts.depths.last - counts.depths.first + 1;
    for (; counts.floors < counted_floors && !stop.stop_requested(); ++counts.floors) {
        const int depth = counts.depths.first + span * counts.floors / counted_floors;
        const Result<Floor> floor = generate_floor(project, depth, counts.floors + 1);
        if (!floor) continue;
        std::set<std::string_view> seen;
        for (const PlacedRoom& room : floor->rooms)
            if (seen.insert(room.name).second) ++counts.by_name[room.name];
    }
    return counts;
}

void RoomCensus::follow(const Project& project) {
    if (fingerprint_ != project.fingerprint) stop_.request_stop();
    if (busy()) {
        if (counting_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
        RoomCounts counted = counting_.get();
        if (!stop_.stop_requested()) counts_ = std::move(counted);
    }
    if (!stop_.stop_requested()) return;
    fingerprint_ = project.fingerprint;
    stop_ = {};
    counting_ = std::async(std::launch::async, count_rooms, project, stop_.get_token());
}

Result<FloorChoice> find_floor_with(const Project& project, const Room& room, FloorChoice from,
                                    RoomWish wish) {
    const std::vector<int> depths = depths_suiting(project, room, from.depth);
    if (depths.empty())
        return fail("no floor of the project has the depth and the theme that '{}' asks for",
                    room.name);

    const Stopwatch watch;
    const auto has_time = [&] { return watch.milliseconds() < longest_search_milliseconds; };
    int tried = 0;
    for (const int depth : depths) {
        std::optional<std::pair<int, std::uint64_t>> best;
        for (int step = 0; step < seeds_a_depth && has_time(); ++step, ++tried) {
            const std::uint64_t seed = from.seed + static_cast<std::uint64_t>(step);
            const Result<Floor> floor = generate_floor(project, depth, seed);
            if (!floor) return fail(floor.error());
            // The generator has found a flaw in it.
            for (const std::string& note : floor->notes)
                if (note.starts_with(room.file + ':')) return fail("{}", note);
            const std::optional<int> shortfall = shortfall_of(*floor, room, wish);
            if (shortfall && (!best || *shortfall < best->first)) best = {*shortfall, seed};
            if (shortfall == 0) break;
        }
        if (best) return FloorChoice{depth, best->second};
    }
    return fail("'{}' was on none of {} floors. Raise its weight, or see that the danger budget "
                "pays for the monsters that are drawn in it",
                room.name, tried);
}

}  // namespace loam::editor
