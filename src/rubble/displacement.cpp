#include "displacement.hpp"

#include "cell_map.hpp"
#include "sand/cell_geometry.hpp"

namespace loam::rubble {
namespace {

constexpr float slowest_splash = 45;

}  // namespace

void Displacement::resettle(const RubbleTick& tick, const BodyMotion& motion, IRect area,
                            FunctionRef<std::span<std::uint8_t* const>()> vacated) {
    const auto is_wet_under = [&](int x) {
        const IVec2 cell{x, area.end().y + 1};
        return tick.cells.kind(cell) == CellKind::liquid &&
               (tick.cells.flags(cell) & sand_flags::falling) == 0;
    };
    const bool surfaces = motion.velocity.y < 0 && !area.empty() &&
                          (is_wet_under(area.position.x - 1) || is_wet_under(area.end().x));
    if (evicted_.empty() && !surfaces) return;
    low_ = tick.cells.store.size();
    high_ = {};
    push_all(tick, motion);

    const std::span<std::uint8_t* const> before = !liquids_.empty() || !others_.empty() || surfaces
                                                      ? vacated()
                                                      : std::span<std::uint8_t* const>();
    wake_.resize(before.size() + 1);
    std::uint8_t** end = wake_.data();
    for (std::uint8_t* const place : before) {
        *end = place;
        end += MaterialId{*place} == materials::air ? 1 : 0;
    }
    wake_.resize(end - wake_.data());
    fill_wake(tick);
    for (const Evicted& each : liquids_)
        if (!raise_level(tick, each, motion)) others_.push_back(each);
    place_others(tick);
    for (const std::uint8_t* const place : std::span(wake_).first(surfaces ? wake_.size() : 0)) {
        const IVec2 cell = CellMap::cell_at(tick.cells.store, place);
        if (MaterialId{*place} == materials::air)
            draw_in(tick, cell, cell.x < area.center().x ? -1 : 1);
    }
    if (low_.x <= high_.x) SandAccess::note_change(tick.sand, IRect::from_corners(low_, high_ + 1));
}

/// What it finds no room for goes to `liquids_` or to `others_`.
void Displacement::push_all(const RubbleTick& tick, const BodyMotion& motion) {
    liquids_.clear();
    others_.clear();
    const bool is_fast = length(motion.velocity) > slowest_splash;
    for (Evicted& each : evicted_) {
        // What is falling anyway only has to get past a body that rushes through it.
        if (is_fast && (each.cell.flags & sand_flags::falling) != 0) {
            others_.push_back(each);
            continue;
        }
        if (push_ahead(tick, each, motion)) continue;
        const CellKind kind = tick.cells.kind_of(each.cell);
        if (kind == CellKind::liquid)
            liquids_.push_back(each);
        else if (kind == CellKind::gas || !raise_level(tick, each, motion))
            others_.push_back(each);
    }
    evicted_.clear();
}

void Displacement::place_others(const RubbleTick& tick) {
    for (const Evicted& each : others_) {
        while (!wake_.empty() && MaterialId{*wake_.back()} != materials::air) wake_.pop_back();
        if (wake_.empty())
            tick.sand.launch(
                {center_of(CellMap::cell_at(tick.cells.store, each.place)), {}, each.cell});
        else
            detail::write_at(wake_.back(), tick.cells.store.plane_step(), each.cell);
    }
}

void Displacement::put(const RubbleTick& tick, IVec2 place, SandCell cell) {
    detail::write_cell(SandAccess::store(tick.sand), place, cell);
    low_ = glm::min(low_, place);
    high_ = glm::max(high_, place);
}

// Out of the body the way that it goes there, and on through a few cells that can move.
bool Displacement::push_ahead(const RubbleTick& tick, Evicted& evicted, const BodyMotion& motion) {
    using namespace detail::ways;
    const CellView& cells = tick.cells;
    IVec2 cell = CellMap::cell_at(cells.store, evicted.place);
    const Vec2 velocity = motion.at(center_of(cell));
    const bool is_across = std::abs(velocity.x) > std::abs(velocity.y);
    const IVec2 way = evicted.way =
        is_across ? (velocity.x < 0 ? left : right) : (velocity.y > 0 ? down : up);
    constexpr int thickest = 16;
    for (int gone = 0; gone < thickest && detail::is_carried(cells.flags(cell)); ++gone)
        cell += way;
    evicted.exit = cell;
    for (int reach = cells.kind_of(evicted.cell) == CellKind::grain ? 12 : 3;
         cells.material(cell) != materials::air; cell += way)
        if (reach-- == 0 || cells.kind(cell) > CellKind::grain) return false;
    put(tick, cell, evicted.cell);
    return true;
}

// A liquid closes behind a body, though only where it can get to.
void Displacement::fill_wake(const RubbleTick& tick) {
    const ChunkStore& store = tick.cells.store;
    const auto is_liquid = [&](std::uint8_t id) {
        return tick.cells.kind_of(MaterialId{id}, 0) == CellKind::liquid;
    };
    const auto fills = [&](std::uint8_t* place) {
        if (liquids_.empty() ||
            !(is_liquid(place[-1]) || is_liquid(place[1]) || is_liquid(place[-store.row_step()])))
            return false;
        detail::write_at(place, store.plane_step(), liquids_.back().cell);
        liquids_.pop_back();
        return true;
    };
    while (!liquids_.empty()) {
        auto kept = wake_.begin();
        for (std::uint8_t* const place : wake_)
            if (!fills(place)) *kept++ = place;
        if (kept == wake_.end()) return;
        wake_.erase(kept, wake_.end());
        std::ranges::reverse(wake_);
    }
}

// On from the exit to the surface, around the body and never through it. So a bucket keeps its
// water.
bool Displacement::raise_level(const RubbleTick& tick, const Evicted& evicted,
                               const BodyMotion& motion) {
    const CellView& cells = tick.cells;
    IVec2 cell = evicted.exit;
    const CellKind densest = cells.kind_of(evicted.cell);
    const auto is_open = [&](IVec2 other) { return cells.kind(other) <= densest; };
    if (!is_open(cell)) return false;
    const int side = evicted.way.x != 0                    ? evicted.way.x
                     : center_of(cell).x < motion.center.x ? -1
                                                           : 1;
    const IVec2 aside{side, 0};
    const float speed = densest == CellKind::liquid && evicted.way != detail::ways::up
                            ? length(motion.at(center_of(cell)))
                            : 0;
    // It spreads, or all would heap up in one column.
    int spread =
        evicted.way == detail::ways::up || speed >= slowest_splash ? 0 : tick.random.integer(0, 24);
    constexpr int longest = 400;
    for (int gone = 0; cells.material(cell) != materials::air; ++gone) {
        const bool can_rise = is_open(cell + detail::ways::up);
        if (gone == longest || (!can_rise && !is_open(cell + aside))) return false;
        const bool spreads = can_rise && spread-- > 0 && cells.kind(cell + aside) == densest;
        cell += can_rise && !spreads ? detail::ways::up : aside;
    }

    if (speed < slowest_splash) {
        put(tick, cell, evicted.cell);
    } else {
        const Vec2 way{static_cast<float>(side) * tick.random.real(0.05F, 0.45F),
                       -tick.random.real(0.3F, 1.05F)};
        tick.sand.launch({center_of(cell), way * speed, evicted.cell});
    }
    return true;
}

// The reverse of that, under a body that comes up. A liquid's own rules would leave a gap there.
void Displacement::draw_in(const RubbleTick& tick, IVec2 place, int side) {
    const CellView& cells = tick.cells;
    constexpr int furthest = 64;
    IVec2 cell = place;
    for (int gone = 0; cells.kind(cell) != CellKind::liquid; ++gone, cell.x += side)
        if (gone == furthest ||
            (cells.kind(cell) != CellKind::gas && cells.kind(cell) != CellKind::carried))
            return;
    const MaterialId liquid = cells.material(cell);
    for (int left = tick.random.integer(0, 24);
         left > 0 && cells.material(cell + IVec2{side, 0}) == liquid; --left)
        cell.x += side;
    while (cell.y > place.y - furthest && cells.material(cell + detail::ways::up) == liquid)
        --cell.y;
    if (cell.y == place.y || cells.kind(cell + detail::ways::up) != CellKind::gas) return;
    put(tick, place, detail::read_cell(cells.store, cell));
    put(tick, cell, {});
}

}  // namespace loam::rubble
