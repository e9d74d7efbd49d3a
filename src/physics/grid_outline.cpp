#include "grid_outline.hpp"

#include <loam/sim/solids.hpp>

#include <bit>
#include <tuple>

namespace loam::physics {
namespace {

/// A stretch of a cell's border, in fractions of the cell. It is empty if `y` is not above `x`.
Vec2 cover_of(const SolidCell& cell, IVec2 outward) {
    const Vec2 low = cell.box.position;
    const Vec2 high = cell.box.end();
    if (outward.y != 0) return {low.x, high.x};
    return {low.y + (outward.x < 0 ? cell.dip_left : cell.dip_right), high.y};
}

/// Whether that side of it lies on the cell's border.
bool reaches_border(const SolidCell& cell, IVec2 outward) {
    const int axis = outward.x != 0 ? 0 : 1;
    if (outward.y < 0 && (cell.dip_left != 0 || cell.dip_right != 0)) return false;
    return outward[axis] < 0 ? cell.box.position[axis] <= 0 : cell.box.end()[axis] >= 1;
}

std::tuple<float, float> order_of(Vec2 point) {
    return {point.y, point.x};
}

}  // namespace

// By the way that it goes and where it crosses an axis, which do not change with its ends.
std::uint32_t GridSegment::id(const GridFrame& frame) const {
    const Vec2 from = (line.from - frame.origin) / frame.cell_size;
    const Vec2 way = normalized((line.to - line.from) / frame.cell_size);
    const auto rough = [](float value) {
        return static_cast<std::uint32_t>(static_cast<std::int32_t>(std::round(value * 8)));
    };
    return rough(cross(way, from)) << 10 | (rough(way.x) & 31) << 5 | (rough(way.y) & 31);
}

IRect window_of(const SolidGrid& grid, const Aabb& area) {
    const GridFrame& frame = grid.frame();
    // Nothing gets past the first ring of the walls around a grid.
    const IRect all = IRect{{}, frame.size}.grown(grid.walled() ? 1 : 0);
    return frame.cells_under(Rect::from_corners(area.low, area.high)).grown(1).intersection(all);
}

bool are_cells_between(const World& world, Vec2 from, Vec2 to) {
    bool blocked = false;
    each_solid_grid(world, [&](const SolidGrid& grid, Entity /*owner*/) {
        const GridFrame& frame = grid.frame();
        const Vec2 way = glm::abs(to - from) / frame.cell_size;
        const int steps = static_cast<int>(std::min(2 * (way.x + way.y), 65536.0F));
        for (int step = 2; step < steps - 2 && !blocked; ++step) {
            const SolidCell cell = grid.at(frame.cell_at(
                lerp(from, to, static_cast<float>(step) / static_cast<float>(steps))));
            blocked = cell.blocks() && !cell.one_way;
        }
    });
    return blocked;
}

std::optional<Vec2> GridOutline::way_out(const SolidGrid& grid, Vec2 point, float depth) const {
    const GridFrame& frame = grid.frame();
    const IVec2 cell = frame.cell_at(point);
    const auto is_whole = [&](IVec2 other) {
        if (has_bits_ && window_.contains(other)) return bits_.has(other - window_.position);
        const SolidCell solid = grid.at(other);
        return solid.box == SolidCell::wall().box && !solid.one_way && solid.dip_left == 0 &&
               solid.dip_right == 0;
    };
    for (const Vec2 offset : {Vec2{}, Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}})
        if (!is_whole(frame.cell_at(point + offset * depth))) return {};
    if (!frame.contains(cell))
        return normalized(Vec2(glm::clamp(cell, IVec2(0), frame.size - 1) - cell));

    Vec2 best{0, -1};
    float nearest = any_distance;
    for (const IVec2 way : {IVec2{0, -1}, IVec2{-1, 0}, IVec2{1, 0}, IVec2{0, 1}}) {
        IVec2 open = cell + way;
        while (window_.contains(open) && is_whole(open)) open += way;
        const float far = dot(frame.area_of(open).center() - point, Vec2(way));
        if (!window_.contains(open) || far >= nearest) continue;
        nearest = far;
        best = way;
    }
    return best;
}

std::span<const GridSegment> GridOutline::trace(const SolidGrid& grid, const Aabb& area,
                                                float grain) {
    segments_.clear();
    window_ = window_of(grid, area);
    has_bits_ = false;
    if (window_.empty()) return {};
    const GridFrame& frame = grid.frame();
    const bool cuts_corners = std::max(frame.cell_size.x, frame.cell_size.y) <= grain;
    if (const BitGrid* const bits = as_bits(grid)) {
        // Its outlines are closed along the window's border, which so must lie out of reach.
        window_ = window_.grown(1);
        has_bits_ = true;
        bits_.read(*bits, window_);
        if (bits_.any()) trace_bits(frame, cuts_corners);
        return segments_;
    }

    cells_.clear();
    bool any_blocks = false;
    for (int y = -1; y <= window_.size.y; ++y)
        for (int x = -1; x <= window_.size.x; ++x)
            any_blocks |= cells_.emplace_back(grid.at(window_.position + IVec2{x, y})).blocks();
    if (!any_blocks) return {};

    faces_.clear();
    for (int y = 0; y < window_.size.y; ++y)
        for (int x = 0; x < window_.size.x; ++x) add_faces({x, y});
    link_faces();

    // First the lines that come in from outside the window, and then the loops inside it.
    for (const bool loops : {false, true})
        for (int face = 0; face < std::ssize(faces_); ++face)
            if (!faces_[face].traced && (loops || faces_[face].previous < 0))
                trace_from(face, frame, cuts_corners && !faces_[face].one_way);
    return segments_;
}

void GridOutline::each_along(const SolidGrid& grid, const Aabb& bounds, Vec2 center, Vec2 way,
                             float grain, const float& until,
                             FunctionRef<void(const GridSegment&)> visit) {
    const Vec2 leg = glm::max(bounds.high - bounds.low, grid.frame().cell_size * 4.0F);
    constexpr float most_legs = 65536;
    const float legs = std::clamp(std::ceil(length(way / leg)), 1.0F, most_legs);
    for (int done = 0; static_cast<float>(done) < legs * std::min(until, 1.0F); ++done) {
        const Vec2 from = way * (static_cast<float>(done) / legs);
        const Vec2 to = way * (static_cast<float>(done + 1) / legs);
        const Aabb area{bounds.low + glm::min(from, to), bounds.high + glm::max(from, to)};
        for (const GridSegment& segment : trace(grid, area, grain))
            if (segment.line.faces(center) && area.touches(segment.bounds())) visit(segment);
    }
}

void GridOutline::add_faces(IVec2 cell) {
    const SolidCell& solid = cell_at(cell);
    if (!solid.blocks()) return;
    if (solid.one_way || solid.dip_left != 0 || solid.dip_right != 0) {
        const auto top = [&](float x, float dip) {
            return Vec2(cell) + Vec2{x, std::min(solid.box.position.y + dip, solid.box.end().y)};
        };
        faces_.push_back({top(solid.box.position.x, solid.dip_left),
                          top(solid.box.end().x, solid.dip_right), solid.one_way});
        if (solid.one_way) return;
    } else {
        add_side(cell, {0, -1});
    }
    for (const IVec2 outward : {IVec2{1, 0}, IVec2{0, 1}, IVec2{-1, 0}}) add_side(cell, outward);
}

void GridOutline::add_side(IVec2 cell, IVec2 outward) {
    const SolidCell& solid = cell_at(cell);
    const SolidCell& neighbour = cell_at(cell + outward);
    const Vec2 own = cover_of(solid, outward);
    const bool abuts = neighbour.blocks() && !neighbour.one_way && reaches_border(solid, outward) &&
                       reaches_border(neighbour, -outward);
    Vec2 hidden = abuts ? cover_of(neighbour, -outward) : Vec2{};
    if (hidden.y <= hidden.x) hidden = Vec2(own.y);

    const int axis = outward.x != 0 ? 0 : 1;
    for (const Vec2 open :
         {Vec2{own.x, std::min(own.y, hidden.x)}, Vec2{std::max(own.x, hidden.y), own.y}}) {
        if (open.y <= open.x) continue;
        Vec2 from(outward[axis] < 0 ? solid.box.position[axis] : solid.box.end()[axis]);
        Vec2 to = from;
        from[1 - axis] = open.x;
        to[1 - axis] = open.y;
        // Outlines go clockwise.
        if (outward.x < 0 || outward.y > 0) std::swap(from, to);
        faces_.push_back({Vec2(cell) + from, Vec2(cell) + to});
    }
}

void GridOutline::link_faces() {
    std::ranges::sort(faces_, {}, [](const Face& face) {
        return std::tuple(order_of(face.from), order_of(face.to), face.one_way);
    });
    const auto start_of = [](const Face& face) { return order_of(face.from); };
    for (int index = 0; index < std::ssize(faces_); ++index) {
        Face& face = faces_[index];
        const auto turn_to = [&](int next) {
            return cross(face.to - face.from, faces_[next].to - face.to);
        };
        // Where two cells meet only at a corner, the line turns into the hollow and closes the gap.
        for (const Face& next : std::ranges::equal_range(faces_, order_of(face.to), {}, start_of)) {
            const auto candidate = static_cast<int>(&next - faces_.data());
            if (next.one_way == face.one_way && next.previous < 0 &&
                (face.next < 0 || turn_to(candidate) < turn_to(face.next)))
                face.next = candidate;
        }
        if (face.next >= 0) faces_[face.next].previous = index;
    }
}

void GridOutline::trace_from(int first, const GridFrame& frame, bool cuts_corners) {
    const bool loops = faces_[first].previous >= 0;
    const bool one_way = faces_[first].one_way;
    points_.clear();
    if (!loops) add_point(faces_[first].from);
    for (int index = first; index >= 0 && !faces_[index].traced; index = faces_[index].next) {
        Face& face = faces_[index];
        face.traced = true;
        if (cuts_corners) add_point((face.from + face.to) / 2.0F);
        if (!cuts_corners || face.next < 0) add_point(face.to);
    }
    add_segments(frame, loops, one_way);
}

// Every loop has a top side somewhere.
void GridOutline::trace_bits(const GridFrame& frame, bool cuts_corners) {
    tops_ = bits_;
    for (int column = 0; column < bits_.columns(); ++column)
        for (int y = 1; y < window_.size.y; ++y)
            tops_.word(column, y) &= ~bits_.word(column, y - 1);
    for (int column = 0; column < bits_.columns(); ++column)
        for (int y = 0; y < window_.size.y; ++y)
            while (const std::uint64_t tops = tops_.word(column, y)) {
                follow_bits({column * 64 + std::countr_zero(tops), y}, cuts_corners);
                add_segments(frame, /*loops=*/true, /*one_way=*/false);
            }
}

void GridOutline::follow_bits(IVec2 first, bool cuts_corners) {
    constexpr IVec2 up{0, -1};
    points_.clear();
    IVec2 cell = first;
    IVec2 outward = up;
    do {
        const IVec2 onward{-outward.y, outward.x};
        if (outward == up) tops_.erase(cell);
        add_point(center_of(cell) + Vec2(cuts_corners ? outward : outward + onward) / 2.0F);
        if (bits_.has(cell + onward + outward)) {
            cell += onward + outward;
            outward = -onward;
        } else if (bits_.has(cell + onward)) {
            cell += onward;
        } else {
            outward = onward;
        }
    } while (cell != first || outward != up);
}

void GridOutline::add_point(Vec2 point) {
    if (const std::size_t count = points_.size(); count >= 2) {
        const Vec2 before = points_[count - 1] - points_[count - 2];
        const Vec2 after = point - points_[count - 1];
        if (cross(before, after) == 0 && dot(before, after) > 0) points_.pop_back();
    }
    points_.push_back(point);
}

void GridOutline::add_segments(const GridFrame& frame, bool loops, bool one_way) {
    const auto count = static_cast<int>(points_.size());
    const auto point = [&](int index) {
        const int at = loops ? (index + count) % count : std::clamp(index, 0, count - 1);
        return Vec2(window_.position) + points_[at];
    };
    const auto placed = [&](int index) { return frame.origin + point(index) * frame.cell_size; };
    ChainSegment line{{}, placed(-1), placed(0), placed(1)};
    for (int index = 0; index < (loops ? count : count - 1); ++index) {
        line = {line.from, line.to, line.after, placed(index + 2)};
        segments_.push_back({line, one_way});
    }
}

}  // namespace loam::physics
