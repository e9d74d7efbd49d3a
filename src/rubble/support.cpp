#include "support.hpp"

#include "clump.hpp"
#include "sand/cell_geometry.hpp"

namespace loam::rubble {

using detail::Bits;
using detail::CellWord;
using detail::chunk_side;

void SupportSearch::run(const RubbleTick& tick, std::span<const Knock> knocks, Fall fall) {
    std::vector<IRect>& disturbed = tick.off_grid.disturbed;
    held_.reset(tick.cells.store.size());
    part_.reset(tick.cells.store.size());
    kernels_ = detail::best_kernels();
    // In words of cells that are looked at. A search that has begun goes on to its end.
    work_left_ = 8000;
    largest_ = tick.settings.largest_piece;
    std::size_t done = 0;
    while (done < disturbed.size() && work_left_ > 0) {
        IRect& area = disturbed[done];
        const IRect row{area.position, {area.size.x, 1}};
        ++area.position.y;
        if (--area.size.y == 0) ++done;
        search_row(tick, row, fall);
    }
    disturbed.erase(disturbed.begin(), disturbed.begin() + static_cast<std::ptrdiff_t>(done));

    for (const Knock& knock : knocks) {
        largest_ = std::min(knock.largest, tick.settings.largest_piece);
        const IRect area = IRect{knock.cell, {1, 1}}.grown(1).intersection(tick.cells.bounds());
        for (int y = area.position.y; y < area.end().y && !area.empty() && work_left_ > 0; ++y)
            search_row(tick, {{area.position.x, y}, {area.size.x, 1}}, fall);
    }
}

detail::RowKinds SupportSearch::kinds_at(const RubbleTick& tick, IVec2 first) {
    --work_left_;
    return kernels_.classify(tick.cells, tick.cells.store.address(first));
}

void SupportSearch::search_row(const RubbleTick& tick, IRect row, Fall fall) {
    for (IVec2 first = CellWord::of(row.position).first; first.x < row.end().x;
         first.x += chunk_side) {
        const Bits wanted = ~Bits{0} << std::max(row.position.x - first.x, 0) &
                            ~Bits{0} >> std::max(first.x + chunk_side - row.end().x, 0);
        while (const Bits seeds = kinds_at(tick, first).structure & wanted & ~held_.at(first)) {
            if (finds_ground(tick, {first, seeds & -seeds}) || is_bedded(tick)) {
                for (const CellWord& word : part_.added()) held_.add(word);
                continue;
            }
            list_runs(bounds_.center());
            work_left_ -= count_of(runs_) / 2;
            fall(bounds_.center(), runs_);
        }
    }
}

bool SupportSearch::finds_ground(const RubbleTick& tick, CellWord seed) {
    const IRect world = tick.cells.bounds();
    part_.reset(world.size);
    bounds_ = {};
    int count = 0;
    Bits anchors = 0;
    const auto members = [&](IVec2 first) {
        const detail::RowKinds kinds = kinds_at(tick, first);
        anchors = kinds.anchors;
        return kinds.structure;
    };
    const auto is_still_loose = [&](CellWord word) {
        bounds_ = detail::joined(bounds_, word.bounds());
        count += std::popcount(word.cells);
        return (word.cells & (anchors | held_.at(word.first))) == 0 && count <= largest_ &&
               std::max(bounds_.size.x, bounds_.size.y) <= Rubble::widest_piece &&
               bounds_.intersection(world.grown(-1)) == bounds_;
    };
    return !flood_.fill(seed, world, /*by_corners=*/true, part_, members, is_still_loose);
}

// Unlike CellView::bears, it takes no powder that lies on the part itself.
bool SupportSearch::is_packed(const CellView& cells, IVec2 cell) const {
    constexpr int deepest = 32;
    int depth = 0;
    for (; depth < deepest && cells.kind(cell) == CellKind::grain; ++depth, ++cell.y)
        if ((cells.flags(cell) & sand_flags::falling) != 0) return false;
    return depth == deepest || (depth > 0 && cells.kind(cell) == CellKind::structure &&
                                !(cells.bounds().contains(cell) && part_.contains(cell)));
}

// A house on earth stands while that bears it on both sides of its middle. Earth that grips it from
// both sides, as it does a tree's root, lets it lean further.
bool SupportSearch::is_bedded(const RubbleTick& tick) {
    const CellView& cells = tick.cells;
    IRect footing;
    std::array<int, 2> grips{};
    std::int64_t weight = 0;
    std::int64_t moment = 0;
    for (const auto [first, own] : part_.added()) {
        const auto each_packed = [&](IVec2 way, const auto& visit) {
            detail::each_bit(own & kinds_at(tick, first + way).resting_grains, [&](int x) {
                if (const IVec2 cell = first + way + IVec2{x, 0}; is_packed(cells, cell))
                    visit(cell);
            });
        };
        each_packed(detail::ways::down,
                    [&](IVec2 cell) { footing = detail::joined(footing, {cell, {1, 1}}); });
        each_packed(detail::ways::left, [&](IVec2 /*cell*/) { ++grips[0]; });
        each_packed(detail::ways::right, [&](IVec2 /*cell*/) { ++grips[1]; });
    }
    if (footing.empty()) return false;
    for (const auto [first, own] : part_.added())
        detail::each_bit(own, [&](int x) {
            const int density = cells.density(cells.material(first + IVec2{x, 0}));
            weight += density;
            moment += std::int64_t{density} * (first.x + x);
        });
    footing = footing.grown(2 * std::ranges::min(grips));
    return moment >= weight * footing.position.x && moment <= weight * (footing.end().x - 1);
}

void SupportSearch::list_runs(IVec2 origin) {
    words_.assign(part_.added().begin(), part_.added().end());
    std::ranges::sort(words_, {},
                      [](const CellWord& word) { return std::pair(word.first.y, word.first.x); });
    words_.erase(std::ranges::unique(words_, {}, &CellWord::first).begin(), words_.end());
    runs_.clear();
    for (const CellWord& word : words_)
        detail::each_bit(part_.at(word.first),
                         [&](int x) { append(runs_, word.first + IVec2{x, 0} - origin); });
}

}  // namespace loam::rubble
