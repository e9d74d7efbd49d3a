#include "waves.hpp"

#include "cell_geometry.hpp"

#include <algorithm>

namespace loam::detail {
namespace {

// In cells and ticks.
constexpr int narrowest_pool = 12;
constexpr std::size_t widest_pool = 1024;
constexpr int steepest = 64;  ///< The most by which two neighbouring tops differ.
constexpr int deepest = 24;   ///< What lies deeper takes no part.
constexpr int longest_slosh = 1200;
constexpr int wave_substeps = 2;
constexpr float wave_gravity = 0.06F;
constexpr float wave_friction = 0.005F;  ///< The share of its speed that a column loses in a tick.
constexpr float viscosity = 0.6F;        ///< How much of its neighbours' speed it takes on.
constexpr float top_wave_speed = 1.5F;
constexpr float steepest_push = 5;
constexpr float calm_flow = 1;
constexpr float calm_height = 1;
/// What a column cannot give or take goes on pressing, but only so much.
constexpr float most_owed = 6;

/// Spray and jets are no part of a pool.
bool rests(const StepContext& step, IVec2 cell, MaterialId liquid) {
    return step.material(cell) == liquid && (step.cells().flags(cell) & sand_flags::falling) == 0;
}

/// The top of the column at `x` that is joined to the one whose top is `beside`.
std::optional<IVec2> top_beside(const StepContext& step, IVec2 beside, int x) {
    const MaterialId liquid = step.material(beside);
    if (x < step.live.position.x || x >= step.live.end().x) return {};
    std::optional<IVec2> top;
    const int lowest = std::min(beside.y + steepest, step.live.end().y);
    for (int y = beside.y; !top && y < lowest && step.cells().is_fluid({beside.x, y}); ++y)
        if (rests(step, {x, y}, liquid)) top = {x, y};
    if (const IVec2 under{x, beside.y + 1}; !top && under.y < lowest &&
                                            step.cells().is_fluid({x, beside.y}) &&
                                            rests(step, under, liquid))
        top = under;
    const int highest = std::max(beside.y - steepest, step.live.position.y);
    while (top && top->y > highest && rests(step, *top + ways::up, liquid)) --top->y;
    // A roof ends the pool.
    return top && step.cells().is_fluid(*top + ways::up) ? top : std::nullopt;
}

/// The dry ground beside the pool's last column, unless that is a wall or lies past a cliff.
std::optional<IVec2> shore_beside(const StepContext& step, IVec2 beside, int x) {
    const CellView cells = step.cells();
    IVec2 cell{x, beside.y - 1};
    if (!step.live.contains(cell) || cells.kind(cell) != CellKind::gas) return {};
    for (cell += ways::down; cells.kind(cell) == CellKind::gas; cell += ways::down)
        if (step.material({beside.x, cell.y}) != step.material(beside)) return {};
    return step.live.contains(cell + ways::up) ? std::optional(cell) : std::nullopt;
}

/// Null if none of them is about there.
const WaveColumn* column_at(std::span<const WaveColumn> columns, IVec2 cell, MaterialId liquid) {
    const auto found = std::ranges::find_if(columns, [&](const WaveColumn& each) {
        return each.top.x == cell.x && each.liquid == liquid &&
               std::abs(each.top.y - cell.y) <= steepest;
    });
    return found != columns.end() ? &*found : nullptr;
}

/// The highest cell of that liquid, from a few rows above or below.
std::optional<IVec2> top_near(const StepContext& step, IVec2 cell, MaterialId liquid) {
    const int lowest = std::min(cell.y + steepest, step.live.end().y - 1);
    if (!step.live.contains(cell)) return {};
    while (cell.y < lowest && !rests(step, cell, liquid) && step.cells().is_fluid(cell)) ++cell.y;
    if (!rests(step, cell, liquid)) return {};
    const int highest = std::max(cell.y - steepest, step.live.position.y);
    while (cell.y > highest && rests(step, cell + ways::up, liquid)) --cell.y;
    return step.cells().is_fluid(cell + ways::up) ? std::optional(cell) : std::nullopt;
}

}  // namespace

void Waves::start(const StepContext& step, IVec2 cell) {
    const MaterialId liquid = step.material(cell);
    std::vector<WaveColumn>& waves = step.off_grid.waves;
    if (step.cells().kind(cell) == CellKind::liquid && step.book.infos[byte_of(liquid)].sloshes &&
        column_at(waves, cell, liquid) == nullptr)
        waves.push_back({.top = cell, .liquid = liquid, .starts_pool = 1});
}

// Spray may part a pool for a moment, so every few of the old columns start one, unless it has
// them.
void Waves::step(const StepContext& step) {
    constexpr std::size_t stride = narrowest_pool / 2;
    const std::span<const WaveColumn> all = step.off_grid.waves;
    next_.clear();
    for (std::size_t first = 0, end = 0; first < all.size(); first = end) {
        for (end = first + 1; end < all.size() && all[end].starts_pool == 0;) ++end;
        const std::span<const WaveColumn> old = all.subspan(first, end - first);
        const IRect middle = advance(step, old[old.size() / 2], old);
        IRect last;
        for (std::size_t seed = (old.size() - 1) % stride / 2; seed < old.size(); seed += stride)
            if (const IVec2 at{old[seed].top.x, 0}; !middle.contains(at) && !last.contains(at))
                last = advance(step, old[seed], old);
    }
    step.off_grid.waves = next_;
}

IRect Waves::advance(const StepContext& step, const WaveColumn& seed,
                     std::span<const WaveColumn> old) {
    const std::size_t start = next_.size();
    trace(step, seed, old);
    const std::span<WaveColumn> pool = std::span(next_).subspan(start);
    if (pool.empty()) return {};
    const IRect columns{{pool[0].top.x, 0}, {pool.size(), 1}};
    // A body that bobs and the waves that it makes would keep each other going.
    const auto ends_at_a_body = [&](IVec2 top, IVec2 way) {
        return step.cells().is_of_a_body(top + way) ||
               step.cells().is_of_a_body(top + way + ways::up) ||
               step.cells().is_of_a_body(top + ways::down);
    };
    if (std::ssize(pool) >= narrowest_pool && !ends_at_a_body(pool.front().top, ways::left) &&
        !ends_at_a_body(pool.back().top, ways::right) && swing(step, pool))
        move_cells(step, pool);
    else
        next_.resize(start);
    return columns;
}

std::span<const IRect> Waves::surfaces(const OffGrid& off_grid) {
    surfaces_.clear();
    for (const WaveColumn& column : off_grid.waves) {
        if (column.starts_pool != 0 || surfaces_.empty()) surfaces_.emplace_back();
        surfaces_.back() = joined(surfaces_.back(), {column.top + ways::up, {1, 2}});
    }
    for (IRect& surface : surfaces_)
        surface = {surface.position + IVec2{2, 0}, surface.size - IVec2{4, 0}};
    return surfaces_;
}

void Waves::trace(const StepContext& step, const WaveColumn& seed,
                  std::span<const WaveColumn> old) {
    const std::optional<IVec2> middle = top_near(step, seed.top, seed.liquid);
    if (!middle || column_at(next_, *middle, seed.liquid) != nullptr) return;

    const std::size_t start = next_.size();
    const auto add = [&](IVec2 top) {
        const auto place = static_cast<std::size_t>(top.x - old[0].top.x);
        const WaveColumn* known =
            place < old.size() ? &old[place] : column_at(step.off_grid.waves, top, seed.liquid);
        // A new one goes along with its neighbour.
        const float beside = next_.size() > start ? next_.back().speed : 0;
        const WaveColumn column = known != nullptr ? *known : WaveColumn{.speed = beside};
        next_.push_back({top, column.speed, column.owed, static_cast<std::uint16_t>(seed.age + 1),
                         seed.liquid});
    };
    for (const int way : {-1, 1}) {
        std::optional<IVec2> top = way < 0 ? middle : top_beside(step, *middle, middle->x + 1);
        while (top && next_.size() - start < widest_pool) {
            add(*top);
            top = top_beside(step, *top, top->x + way);
        }
        const IVec2 last = next_.back().top;
        if (const std::optional<IVec2> shore = shore_beside(step, last, last.x + way);
            shore && !top)
            add(*shore);
        if (way < 0) std::ranges::reverse(std::span(next_).subspan(start));
    }
    next_[start].starts_pool = 1;
}

bool Waves::swing(const StepContext& step, std::span<WaveColumn> pool) {
    const std::size_t gaps = pool.size() - 1;
    const MaterialId liquid = pool[0].liquid;
    depths_.resize(gaps);
    speeds_.resize(gaps);
    for (std::size_t at = 0; at < gaps; ++at) {
        const IVec2 top = pool[pool[at].top.y <= pool[at + 1].top.y ? at : at + 1].top;
        int depth = 0;
        for (int down = 0; down < deepest && step.cells().is_fluid(top + IVec2{0, down}); ++down)
            depth += step.material(top + IVec2{0, down}) == liquid ? 1 : 0;
        depths_[at] = static_cast<float>(depth);
    }

    constexpr float time = 1.0F / wave_substeps;
    float moved = 0;
    for (int substep = 0; substep < wave_substeps; ++substep) {
        for (std::size_t at = 0; at < gaps; ++at) {
            const WaveColumn& left = pool[at];
            const WaveColumn& right = pool[at + 1];
            const float slope =
                static_cast<float>(right.top.y - left.top.y) + (left.owed - right.owed);
            const float around =
                (pool[at > 0 ? at - 1 : 0].speed + pool[std::min(at + 1, gaps - 1)].speed) / 2;
            const float speed =
                lerp(left.speed, around, viscosity) * (1 - wave_friction * time) +
                wave_gravity * time * std::clamp(slope, -steepest_push, steepest_push);
            speeds_[at] = std::clamp(speed, -top_wave_speed, top_wave_speed);
        }
        for (std::size_t at = 0; at < gaps; ++at) {
            const float flow = speeds_[at] * depths_[at] * time;
            pool[at].speed = speeds_[at];
            pool[at].owed -= flow;
            pool[at + 1].owed += flow;
            moved += std::abs(flow);
        }
    }
    pool.back().speed = speeds_.back();

    // Means, so that a jet that falls into a lake does not keep all of that going.
    const auto count = static_cast<float>(pool.size());
    int sum = 0;
    for (const WaveColumn& column : pool) sum += column.top.y;
    float uneven = 0;
    for (const WaveColumn& column : pool)
        uneven += std::abs(static_cast<float>(column.top.y) - static_cast<float>(sum) / count);
    return pool[0].age < longest_slosh &&
           (moved > calm_flow * count || uneven > calm_height * count);
}

void Waves::move_cells(const StepContext& step, std::span<WaveColumn> pool) {
    const CellView cells = step.cells();
    const MaterialId liquid = pool[0].liquid;
    constexpr float threshold = 0.6F;
    const auto can_give = [&](const WaveColumn& column) {
        return column.owed < -threshold && cells.material(column.top) == liquid &&
               step.live.contains(column.top);
    };
    const auto can_take = [&](const WaveColumn& column) {
        return column.owed > threshold && column.top.y > step.live.position.y &&
               cells.kind(column.top + ways::up) == CellKind::gas;
    };
    // Those that come first are served first, so the two ends take turns.
    if (step.is_even()) std::ranges::reverse(pool);
    for (auto giver = pool.begin(), taker = pool.begin();;) {
        giver = std::find_if(giver, pool.end(), can_give);
        taker = std::find_if(taker, pool.end(), can_take);
        if (giver == pool.end() || taker == pool.end()) break;
        SandCell moved = read_cell(step.store, giver->top);
        moved.flags = 0;
        --taker->top.y;
        step.put(giver->top, read_cell(step.store, taker->top));
        step.put(taker->top, moved);
        ++giver->top.y;
        giver->owed += 1;
        taker->owed -= 1;
    }
    if (step.is_even()) std::ranges::reverse(pool);
    for (WaveColumn& column : pool) column.owed = std::clamp(column.owed, -most_owed, most_owed);
}

}  // namespace loam::detail
