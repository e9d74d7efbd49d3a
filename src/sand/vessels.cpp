#include "vessels.hpp"

#include "cell_geometry.hpp"

#include <algorithm>

namespace loam::detail {

bool Vessels::step(const StepContext& step, const SandKernels& kernels) {
    constexpr std::uint64_t period = 8;
    if (step.tick % period != 0) return false;
    if (std::exchange(chunks_, step.store.chunks()) != chunks_)
        watches_.assign(static_cast<std::size_t>(chunks_.x) * chunks_.y, {});
    const IRect live = chunks_under(step.live);
    each_cell({{}, chunks_}, [&](IVec2 chunk) {
        Watch& watch = watch_of(chunk);
        const std::uint64_t stamp = live.contains(chunk) ? step.store.stamp(chunk) : 0;
        watch.changed = std::exchange(watch.stamp, stamp) != stamp;
    });

    seen_.reset(step.store.size());
    roofed_.clear();
    bodies_.clear();
    transfers_.clear();
    each_cell(live, [&](IVec2 chunk) {
        if (is_stale(chunk)) survey(step, kernels, chunk);
    });
    for (const IVec2 chunk : roofed_)
        for (const IRect body : bodies_)
            if (body.contains(chunk)) watch_of(chunk).reach = joined(watch_of(chunk).reach, body);
    carry_out(step);
    return !transfers_.empty();
}

bool Vessels::is_stale(IVec2 chunk) {
    // The roofs of its first row lie in the chunk above.
    bool stale = watch_of(chunk).changed || (chunk.y > 0 && watch_of(chunk + ways::up).changed);
    each_cell(watch_of(chunk).reach,
              [&](IVec2 other) { stale = stale || watch_of(other).changed; });
    return stale;
}

void Vessels::survey(const StepContext& step, const SandKernels& kernels, IVec2 chunk) {
    const CellView cells = step.cells();
    const IRect area = step.store.area_of(chunk);
    watch_of(chunk).reach = {};
    bool has_roofs = false;
    Bits roofs = kernels.classify(cells, step.store.address(area.position + ways::up)).structure;
    for (IVec2 first = area.position; first.y < area.end().y; ++first.y) {
        const RowKinds row = kernels.classify(cells, step.store.address(first));
        const Bits seeds = row.liquid & std::exchange(roofs, row.structure);
        each_bit(first.y > 0 ? seeds : 0, [&](int x) {
            const IVec2 seed = first + IVec2{x, 0};
            if ((cells.flags(seed) & sand_flags::falling) != 0) return;
            has_roofs = true;
            if (!seen_.contains(seed)) level(step, kernels, seed);
        });
    }
    if (has_roofs) roofed_.push_back(chunk);
}

void Vessels::level(const StepContext& step, const SandKernels& kernels, IVec2 seed) {
    const CellView cells = step.cells();
    const MaterialId liquid = cells.material(seed);
    const auto members = [&](IVec2 first) {
        return kernels.find_resting(cells, step.store.address(first), liquid);
    };
    const std::size_t start = seen_.added().size();
    flood_.fill(CellWord::of(seed), step.live, /*by_corners=*/false, seen_, members,
                [](CellWord /*word*/) { return true; });

    IRect bounds;
    surfaces_.clear();
    openings_.clear();
    for (const CellWord& word : seen_.added().subspan(start)) {
        bounds = joined(bounds, word.bounds());
        each_bit(word.cells & ~members(word.first + ways::up),
                 [&](int x) { add_surface(step, word.first + IVec2{x, 0}, bounds); });
    }
    bodies_.push_back(chunks_under(bounds.grown(2).intersection(cells.bounds())));

    const int least_gap = 2 * cells.density(liquid);
    if (openings_.empty() || std::ranges::max(surfaces_, {}, &Surface::head).head -
                                     std::ranges::min(openings_, {}, &Surface::head).head <
                                 least_gap)
        return;
    const auto order_of = [](const Surface& each) {
        return std::tuple(each.head, each.cell.x, each.cell.y);
    };
    std::ranges::sort(surfaces_, std::ranges::greater(), order_of);
    std::ranges::sort(openings_, {}, order_of);
    for (std::size_t at = 0;
         at < openings_.size() && surfaces_[at].head - openings_[at].head >= least_gap; ++at)
        transfers_.push_back({liquid, surfaces_[at].cell, openings_[at]});
}

void Vessels::add_surface(const StepContext& step, IVec2 cell, IRect& bounds) {
    const CellView cells = step.cells();
    const int density = cells.density(cells.material(cell));
    Surface surface{-cell.y * density, cell, cell + ways::up};
    IVec2& above = surface.opening;
    for (; cells.kind(above) == CellKind::liquid; above += ways::up) {
        const int weight = cells.density(cells.material(above));
        if (weight >= density || (cells.flags(above) & sand_flags::falling) != 0) break;
        surface.head += weight;
    }
    bounds = joined(bounds, {above, {1, 1}});
    const CellKind kind = cells.kind(above);
    // A gas with liquid on it is a bubble.
    if (kind == CellKind::liquid ||
        (kind == CellKind::gas && cells.kind(above + ways::up) == CellKind::liquid))
        return;
    surfaces_.push_back(surface);
    if (kind == CellKind::gas && step.live.contains(above)) openings_.push_back(surface);
}

// The order in which the bodies were found depends on which ones were skipped.
void Vessels::carry_out(const StepContext& step) {
    const CellView cells = step.cells();
    std::ranges::sort(transfers_, {},
                      [](const Transfer& each) { return std::pair(each.from.y, each.from.x); });
    for (const auto& [liquid, from, to] : transfers_) {
        const IVec2 above = to.cell + ways::up;
        step.activity.stir(from);
        if (cells.material(from) != liquid || cells.kind(to.opening) != CellKind::gas) continue;
        const SandCell gas = read_cell(step.store, to.opening);
        step.put(to.opening, read_cell(step.store, above));
        step.put(above, read_cell(step.store, from));
        step.put(from, gas);
    }
}

}  // namespace loam::detail
