#include "puzzle/scores.hpp"

#include <loam/core/hash.hpp>

#include <algorithm>

namespace sokoban {

using namespace loam;

std::string key_of(const Board& board, Rules rules) {
    constexpr std::uint8_t box = 4;
    constexpr std::uint8_t player = 8;
    Grid<std::uint8_t> cells(board.tiles.size());
    std::ranges::transform(board.tiles.cells(), cells.cells().begin(),
                           [](Tile tile) { return static_cast<std::uint8_t>(tile); });
    for (const IVec2 cell : board.boxes) cells[cell] |= box;
    cells[board.player] |= player;

    const int shape = 2 * cells.size().x + (rules == Rules::chain ? 1 : 0);
    return format_text("{:016x}", hash_bytes(std::as_bytes(cells.cells()), shape));
}

std::optional<Score> Scores::of(const std::string& key) const {
    const auto found = best.find(key);
    return found != best.end() ? std::optional(found->second) : std::nullopt;
}

std::optional<Score> Scores::of(const Level& level) const {
    return level.board && !best.empty() ? of(key_of(*level.board, level.rules)) : std::nullopt;
}

bool Scores::add(const std::string& key, Score score) {
    const auto [entry, is_first] = best.try_emplace(key, score);
    const Score before = entry->second;
    entry->second = {std::min(score.moves, before.moves), std::min(score.pushes, before.pushes)};
    return is_first || score.beats(before);
}

bool Scores::add(const Scores& others) {
    bool improved = false;
    for (const auto& [key, score] : others.best) improved = add(key, score) || improved;
    return improved;
}

int count_solved(const Collection& collection, const Scores& scores) {
    return static_cast<int>(std::ranges::count_if(
        collection.levels, [&](const Level& level) { return scores.of(level).has_value(); }));
}

int next_to_solve(const Collection& collection, const Scores& scores) {
    const int count = static_cast<int>(collection.levels.size());
    int start = count;
    while (start > 0 && !scores.of(collection.level(start - 1))) --start;
    for (int ahead = 0; ahead < count; ++ahead) {
        const int index = (start + ahead) % count;
        if (collection.level(index).board && !scores.of(collection.level(index))) return index;
    }
    return 0;
}

}  // namespace sokoban
