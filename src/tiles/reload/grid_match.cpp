#include "grid_match.hpp"

#include <algorithm>
#include <unordered_map>

namespace loam::detail {
namespace {

struct Sightings {
    IVec2 first{};
    int count = 0;
};

/// Where each pattern of 3x3 cells around a tile is found, by its hash.
std::unordered_map<std::uint64_t, Sightings> patterns_in(const TileGrid& grid) {
    constexpr std::size_t enough = 1 << 18;
    std::unordered_map<std::uint64_t, Sightings> patterns;
    each_cell_of(grid, [&](IVec2 cell) {
        if (grid.at(cell).id == 0 || patterns.size() == enough) return;
        std::uint64_t hash = 0;
        for (int near = 0; near < 9; ++near)
            hash = (hash + grid.at(cell + IVec2{near % 3 - 1, near / 3 - 1}).id) * 0x100000001b3;
        ++patterns.try_emplace(hash, Sightings{cell}).first->second.count;
    });
    return patterns;
}

/// Those that a resize at each side or corner gives, and the one that most patterns have made.
std::vector<IVec2> likely_offsets(const GridPair& pair) {
    const IVec2 growth = pair.after->size() - pair.before->size();
    std::vector<IVec2> offsets;
    const auto add = [&](IVec2 offset) {
        if (std::ranges::count(offsets, offset) == 0) offsets.push_back(offset);
    };
    add(pair.offset);
    for (int anchor = 0; anchor < 9; ++anchor) add(growth * IVec2{anchor % 3, anchor / 3} / 2);

    std::map<std::pair<int, int>, int> votes;
    const auto after = patterns_in(*pair.after);
    for (const auto& [hash, was] : patterns_in(*pair.before))
        if (const auto now = after.find(hash); now != after.end() && now->second.count == was.count)
            ++votes[{now->second.first.x - was.first.x, now->second.first.y - was.first.y}];
    const auto most =
        std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; });
    if (most != votes.end()) add({most->first.first, most->first.second});
    return offsets;
}

}  // namespace

void add_to_tally(const GridPair& pair, IdTally& tally) {
    auto last = tally.end();
    each_cell_of(*pair.before, [&](IVec2 cell) {
        const std::pair ids(pair.before->at(cell).id, pair.after->at(cell + pair.offset).id);
        if (ids.first == 0 || ids.second == 0) return;
        if (last == tally.end() || last->first != ids) last = tally.try_emplace(ids).first;
        ++last->second;
    });
}

double likeness(const GridPair& pair) {
    IdTally tally;
    add_to_tally(pair, tally);
    std::int64_t points = 0;
    for (const auto& [ids, count] : tally) points += ids.first == ids.second ? 2 * count : count;
    const std::size_t tiles = std::max({pair.before->count(), pair.after->count(), std::size_t{1}});
    return static_cast<double>(points) / 2 / static_cast<double>(tiles);
}

std::int64_t tiles_kept(std::span<const GridPair> pairs, bool same_ids) {
    IdTally tally;
    for (const GridPair& pair : pairs) add_to_tally(pair, tally);
    std::map<TileId, std::int64_t> by_new_id;
    for (const auto& [ids, count] : tally)
        if (!same_ids || ids.first == ids.second)
            by_new_id[ids.second] = std::max(by_new_id[ids.second], count);
    std::int64_t kept = 0;
    for (const auto& [id, count] : by_new_id) kept += count;
    return kept;
}

Vec2 find_shift(std::span<const GridPair> pairs, Vec2 expected, bool same_ids) {
    const auto kept_by = [&](Vec2 shift) {
        std::vector<GridPair> shifted;
        shifted.reserve(pairs.size());
        for (const GridPair& pair : pairs) shifted.push_back(pair.shifted(shift));
        return tiles_kept(shifted, same_ids);
    };
    std::int64_t possible = 0;
    bool resized = false;
    bool painted = false;
    for (const GridPair& pair : pairs) {
        possible += static_cast<std::int64_t>(std::min(pair.before->count(), pair.after->count()));
        resized = resized || pair.before->size() != pair.after->size();
        painted = painted || pair.before->count() != pair.after->count();
    }
    // A few tiles that the author has moved are no shift, and a shift mends most of what differs.
    const std::int64_t kept = kept_by(expected);
    std::int64_t to_beat =
        kept + std::max<std::int64_t>(resized && !painted ? 0 : 3, (possible - kept) / 2);
    // A flat floor matches under any shift, so one feature that was moved on it must not decide.
    if (!resized) to_beat = std::max(to_beat, possible - 1);

    Vec2 best = expected;
    std::vector<Vec2> tried{expected};
    for (const GridPair& pair : pairs) {
        if (to_beat >= possible) break;
        for (const IVec2 offset : likely_offsets(pair)) {
            const Vec2 shift = Vec2(offset - pair.offset) * pair.tile;
            if (std::ranges::count(tried, shift) > 0) continue;
            tried.push_back(shift);
            if (const std::int64_t score = kept_by(shift); score > to_beat) {
                to_beat = score;
                best = shift;
            }
        }
    }
    return best;
}

}  // namespace loam::detail
