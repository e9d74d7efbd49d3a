#include "activity.hpp"

#include <algorithm>
#include <utility>

namespace loam::detail {

void Activity::wake(IRect cells) {
    const IRect area = cells.grown(reach).intersection({{}, chunks_ * chunk_side});
    if (area.empty()) return;
    const IVec2 last = (area.end() - 1) / chunk_side;
    for (int y = area.position.y / chunk_side; y <= last.y; ++y) {
        const int above = std::max(area.position.y - y * chunk_side, 0);
        const int below = std::max((y + 1) * chunk_side - area.end().y, 0);
        const Bits rows = (~Bits{0} << above) & (~Bits{0} >> below);
        for (int x = area.position.x / chunk_side; x <= last.x; ++x) state({x, y}).awake |= rows;
    }
}

void Activity::wake_around(IVec2 chunk, Bits rows) {
    if (rows == 0) return;
    Bits above = 0;
    Bits here = rows;
    Bits below = 0;
    for (int step = 1; step <= reach; ++step) {
        above |= rows << (chunk_side - step);
        here |= rows << step | rows >> step;
        below |= rows >> (chunk_side - step);
    }
    for (const auto& [down, woken] : {std::pair{-1, above}, {0, here}, {1, below}}) {
        const IVec2 other = chunk + IVec2{0, down};
        if (!IRect{{}, chunks_}.contains(other)) continue;
        state(other).awake |= woken;
        state(other).awake_next |= woken;
    }
}

void Activity::spread(IRect chunks, ChunkStore& store) {
    for (int y = chunks.position.y; y < chunks.end().y; ++y) {
        for (int x = chunks.position.x; x < chunks.end().x; ++x) {
            State& chunk = state({x, y});
            if (chunk.stirred == 0) continue;
            store.touch({x, y});
            wake_around({x - 1, y}, std::exchange(chunk.stirred_left, 0));
            wake_around({x, y}, std::exchange(chunk.stirred, 0));
            wake_around({x + 1, y}, std::exchange(chunk.stirred_right, 0));
        }
    }
}

void Activity::end_step(IRect chunks) {
    for (int y = chunks.position.y; y < chunks.end().y; ++y)
        for (int x = chunks.position.x; x < chunks.end().x; ++x)
            state({x, y}).awake = std::exchange(state({x, y}).awake_next, 0);
}

}  // namespace loam::detail
