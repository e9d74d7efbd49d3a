#include "convex_cover.hpp"

#include "clump.hpp"
#include "sand/cell_geometry.hpp"

#include <algorithm>
#include <numeric>

namespace loam::rubble {
namespace {

/// Twice the triangle's area, and above 0 if its corners go clockwise.
int turn_of(IVec2 a, IVec2 b, IVec2 c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

std::pair<IRect, IRect> halves_of(IRect area, int axis, int size) {
    IRect first = area;
    first.size[axis] = size;
    area.position[axis] += size;
    area.size[axis] -= size;
    return {first, area};
}

/// Each of its rows is one run, whose ends lie on the circle in its bounds.
bool is_a_disc(std::span<const CellRun> runs, IRect bounds) {
    const Vec2 center = Vec2(bounds.position) + Vec2(bounds.size) / 2.0F;
    const float radius = static_cast<float>(bounds.size.x) / 2;
    const auto fits = [&](const CellRun& run) {
        const auto far = [&](int x) { return distance(Vec2{x, run.y} + 0.5F, center); };
        return std::max(far(run.x), far(run.end() - 1)) <= radius + 0.1F &&
               std::min(far(run.x - 1), far(run.end())) >= radius - 0.1F;
    };
    return bounds.size.x == bounds.size.y && std::ssize(runs) == bounds.size.y &&
           std::ranges::all_of(runs, fits);
}

}  // namespace

float ConvexCover::cover(std::span<const CellRun> runs, CompoundShape& shape) {
    shape.points.clear();
    shape.counts.clear();
    const IRect bounds = bounds_of(runs);
    if (is_a_disc(runs, bounds)) {
        shape.points.push_back(Vec2(bounds.position) + Vec2(bounds.size) / 2.0F);
        shape.counts.push_back(1);
        return static_cast<float>(bounds.size.x) / 2;
    }

    constexpr int cells_per_part = 40;
    const auto most = static_cast<std::size_t>(std::min(3 + count_of(runs) / cells_per_part, 96));
    runs_ = runs;
    parts_.assign(1, part_in(bounds));
    while (parts_.size() < most) {
        Part& worst = *std::ranges::max_element(parts_, {}, &Part::misfit);
        if (worst.misfit <= 0) break;
        const auto [first, second] = best_halves(worst.area);
        worst = part_in(first);
        parts_.push_back(part_in(second));
    }

    for (const Part& part : parts_) {
        wrap(part.area);
        simplify();
        for (const IVec2 corner : hull_) shape.points.push_back(Vec2(corner) + 0.5F);
        shape.counts.push_back(static_cast<int>(hull_.size()));
    }
    // The polygons go through the middles of cells.
    return 0.45F;
}

// Its area fits the cells tightly, so that both halves of any cut have some.
ConvexCover::Part ConvexCover::part_in(IRect area) {
    const int cells = wrap(area);
    Part part;
    float perimeter = 0;
    for (std::size_t corner = 0; corner < hull_.size(); ++corner) {
        part.area = detail::joined(part.area, {hull_[corner], {1, 1}});
        perimeter += distance(Vec2(hull_[corner]), Vec2(hull_[(corner + 1) % hull_.size()]));
    }
    constexpr float mean_gap = 0.35F;
    part.misfit = static_cast<float>(capacity() - cells - 3) - mean_gap * perimeter;
    part.misfit += simplify();
    return part;
}

std::pair<IRect, IRect> ConvexCover::best_halves(IRect area) {
    std::pair<IRect, IRect> best;
    int least = std::numeric_limits<int>::max();
    for (const int axis : {0, 1}) {
        const int size = area.size[axis];
        int cut = size / 2;
        int cost_of_cut = std::numeric_limits<int>::max();
        const auto weigh = [&](int at) {
            if (at < 1 || at >= size) return;
            const auto [first, second] = halves_of(area, axis, at);
            // No cut gains anything on a ring, which is then halved across its longer side.
            int cost = std::max(at, size - at) + area.size[1 - axis];
            for (const IRect half : {first, second}) {
                wrap(half);
                cost += twice_area();
            }
            if (cost < cost_of_cut) std::tie(cut, cost_of_cut) = std::pair(at, cost);
        };
        // Coarsely first, and then ever nearer to the best.
        int stride = std::max(size / 6, 1);
        for (int at = cut % stride; at < size; at += stride) weigh(at);
        while (stride > 1) {
            stride = (stride + 1) / 2;
            for (const int at : {cut - stride, cut + stride}) weigh(at);
        }
        if (cost_of_cut < least)
            std::tie(best, least) = std::pair(halves_of(area, axis, cut), cost_of_cut);
    }
    return best;
}

// Andrew's monotone chain.
int ConvexCover::wrap(IRect area) {
    int cells = 0;
    ends_.clear();
    for (auto run = std::ranges::lower_bound(runs_, area.position.y, {}, &CellRun::y);
         run != runs_.end() && run->y < area.end().y; ++run) {
        const int left = std::max<int>(run->x, area.position.x);
        const int right = std::min(run->end(), area.end().x) - 1;
        if (left > right) continue;
        cells += right + 1 - left;
        if (ends_.empty() || ends_.back().y != run->y) {
            ends_.emplace_back(left, run->y);
            ends_.emplace_back(right, run->y);
        }
        ends_.back().x = right;
    }

    hull_.clear();
    const auto add = [&](IVec2 point, std::size_t settled) {
        if (!hull_.empty() && hull_.back() == point) return;
        while (hull_.size() > settled && turn_of(hull_[hull_.size() - 2], hull_.back(), point) <= 0)
            hull_.pop_back();
        hull_.push_back(point);
    };
    add(ends_.front(), 1);
    for (std::size_t right = 1; right < ends_.size(); right += 2) add(ends_[right], 1);
    const std::size_t settled = hull_.size();
    for (std::size_t right = ends_.size(); right > 0; right -= 2) add(ends_[right - 2], settled);
    if (hull_.size() > 1) hull_.pop_back();
    return cells;
}

// Of the cells, and not only between their middles.
int ConvexCover::twice_area() const {
    int twice = 0;
    for (std::size_t corner = 0; corner < hull_.size(); ++corner) {
        const IVec2 from = hull_[corner];
        const IVec2 to = hull_[corner + 1 < hull_.size() ? corner + 1 : 0];
        twice += turn_of(hull_[0], from, to) + std::abs(to.x - from.x) + std::abs(to.y - from.y);
    }
    return twice;
}

// By Pick's theorem.
int ConvexCover::capacity() const {
    int twice = 2;
    for (std::size_t corner = 0; corner < hull_.size(); ++corner) {
        const IVec2 from = hull_[corner];
        const IVec2 to = hull_[corner + 1 < hull_.size() ? corner + 1 : 0];
        twice += turn_of(hull_[0], from, to) + std::gcd(to.x - from.x, to.y - from.y);
    }
    return twice / 2;
}

float ConvexCover::simplify() {
    int twice_lost = 0;
    while (hull_.size() > Convex::most_corners) {
        const auto loss_at = [&](const IVec2& corner) {
            const auto at = static_cast<std::size_t>(&corner - hull_.data()) + hull_.size();
            return turn_of(hull_[(at - 1) % hull_.size()], corner, hull_[(at + 1) % hull_.size()]);
        };
        const auto least = std::ranges::min_element(hull_, {}, loss_at);
        twice_lost += loss_at(*least);
        hull_.erase(least);
    }
    return static_cast<float>(twice_lost) / 2;
}

}  // namespace loam::rubble
