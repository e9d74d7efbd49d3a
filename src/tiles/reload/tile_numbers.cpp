#include "tile_numbers.hpp"

#include "../unlisted.hpp"

#include <loam/core/binary.hpp>

#include <algorithm>
#include <limits>
#include <numeric>

namespace loam::detail {
namespace {

/// A run of ids, laid out in rows.
struct IdRun {
    int first = 0;
    int columns = 1;
    int count = 1;
};

/// The sheets, and one of its own for each tile that is in none.
std::vector<IdRun> runs_of(const MapFile& map) {
    const std::vector<TileInfo>& tiles = map.tile_set.tiles;
    std::vector<IdRun> runs;
    for (int id = 1; id < std::ssize(tiles); id += runs.back().count) {
        IdRun& run = runs.emplace_back(IdRun{id});
        const auto sheet = std::ranges::find(map.sheets, id, &MapSheet::first);
        if (sheet != map.sheets.end()) run.count = sheet->count;
        while (run.columns < run.count &&
               tiles[id + run.columns].region.position.y == tiles[id].region.position.y)
            ++run.columns;
    }
    return runs;
}

/// 0 if the old run was too narrow for it.
int old_id_of(int id, const IdRun& now, const IdRun& was) {
    const int column = (id - now.first) % now.columns;
    const int row = (id - now.first) / now.columns;
    const int old = was.first + row * was.columns + column;
    return column < was.columns && old <= std::numeric_limits<TileId>::max() ? old : 0;
}

/// `tally` is the part for the run's own tiles.
std::optional<IdRun> guess_old_run(const IdRun& now, const IdTally& tally) {
    std::map<std::pair<int, int>, std::int64_t> scores;
    for (const auto& [ids, count] : tally)
        for (int columns = 1; columns <= std::min(2 * now.columns, 512); ++columns) {
            const int place = old_id_of(ids.second, now, {1, columns});
            const int first = ids.first + 1 - place;
            // A game may have turned most of one tile into another, so no change is the likeliest.
            const int weight = (first == now.first ? 4 : 1) * (columns == now.columns ? 11 : 10);
            if (place != 0 && first > 0) scores[{first, columns}] += count * weight;
        }
    const auto best =
        std::ranges::max_element(scores, {}, [](const auto& score) { return score.second; });
    if (best == scores.end()) return {};
    return IdRun{best->first.first, best->first.second};
}

}  // namespace

bool Renumbering::changes_any() const {
    for (std::size_t id = 1; id < ids.size(); ++id)
        if (ids[id] != id) return true;
    return false;
}

Renumbering match_tile_keys(std::span<const MapTileKey> before, std::span<const MapTileKey> after) {
    Renumbering numbers{std::vector<TileId>(before.size())};
    // `part` gives what of a key must agree, or nothing where the key has no such part.
    const auto match = [&](const auto& part, bool as_plain_tile) {
        std::map<std::uint64_t, TileId> known;
        for (std::size_t id = 1; id < after.size(); ++id)
            if (const std::optional<MapTileKey> key = part(after[id]))
                known.try_emplace(hash_value(unlisted(*key)), static_cast<TileId>(id));
        for (std::size_t id = 1; id < before.size(); ++id) {
            std::optional<MapTileKey> key = part(before[id]);
            if (numbers.ids[id] != 0 || !key) continue;
            if (as_plain_tile) key->variant = 0;
            const auto found = known.find(hash_value(unlisted(*key)));
            if (found != known.end()) numbers.ids[id] = found->second;
        }
    };
    const auto whole = [](const MapTileKey& key) { return std::optional(key); };
    const auto picture = [](MapTileKey key) {
        key.sheet = key.index = 0;
        return key.texture ? std::optional(key) : std::nullopt;
    };
    const auto place = [](MapTileKey key) {
        key.texture = {};
        key.region = {};
        return key.sheet != 0 ? std::optional(key) : std::nullopt;
    };
    // Tiles with equal keys, as of a sheet that a map lists twice, keep their own ids if they can.
    for (std::size_t id = 1; id < std::min(before.size(), after.size()); ++id)
        if (before[id] == after[id]) numbers.ids[id] = static_cast<TileId>(id);
    for (const bool as_plain_tile : {false, true}) {
        match(whole, as_plain_tile);
        match(picture, as_plain_tile);
        match(place, as_plain_tile);
    }
    return numbers;
}

GuessedNumbers guess_tile_numbers(const IdTally& tally, const MapFile& map) {
    constexpr std::size_t all_ids = std::size_t{std::numeric_limits<TileId>::max()} + 1;
    GuessedNumbers numbers{{std::vector<TileId>(all_ids)},
                           {std::vector<TileId>(map.tile_set.tiles.size())}};
    std::iota(numbers.forward.ids.begin(), numbers.forward.ids.end(), TileId{0});

    const std::vector<IdRun> runs = runs_of(map);
    std::map<int, IdTally> by_run;
    for (const auto& entry : tally) {
        const auto next = std::ranges::upper_bound(runs, entry.first.second, {}, &IdRun::first);
        if (next != runs.begin()) by_run[static_cast<int>(next - runs.begin()) - 1].insert(entry);
    }
    // A sheet that has grown seems to have had the ids of the next. Cells decide, and then order.
    std::map<TileId, std::pair<std::int64_t, int>> claims;
    for (const auto& [index, own] : by_run) {
        const IdRun& now = runs[index];
        const std::optional<IdRun> was = guess_old_run(now, own);
        for (int id = now.first; was && id < now.first + now.count; ++id) {
            const auto old = static_cast<TileId>(old_id_of(id, now, *was));
            numbers.back.ids[id] = old;
            const auto cells = own.find({old, static_cast<TileId>(id)});
            const std::pair claim(cells != own.end() ? cells->second : 0, was->first);
            if (old == 0 || claim <= claims[old]) continue;
            claims[old] = claim;
            numbers.forward.ids[old] = static_cast<TileId>(id);
        }
    }
    return numbers;
}

}  // namespace loam::detail
