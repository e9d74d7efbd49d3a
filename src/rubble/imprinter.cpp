#include "imprinter.hpp"

#include "clump.hpp"
#include "sand/cell_geometry.hpp"

namespace loam::rubble {
namespace {

bool can_be_taken(const CellView& cells, IVec2 cell) {
    const CellKind kind = cells.kind(cell);
    return kind <= CellKind::liquid || (kind == CellKind::grain && !cells.bears(cell));
}

/// On top of what lies above its place. So a piece that has sunk in a little is that much higher.
void set_down(const RubbleTick& tick, const CoveredCell& covered) {
    constexpr int thickest = 64;
    IVec2 cell = covered.place;
    while (!tick.cells.is_fluid(cell) && cell.y > std::max(covered.place.y - thickest, 0)) --cell.y;
    if (!tick.cells.is_fluid(cell) || !tick.cells.is_of_a_body(cell + detail::ways::down))
        return tick.sand.launch({center_of(covered.place), {}, covered.cell});
    tick.sand.launch({center_of(cell), {}, tick.sand.at(cell)});
    tick.sand.set(cell, covered.cell);
}

std::span<const CoveredCell> covered_of(const detail::OffGrid& off_grid, Entity body) {
    return std::ranges::equal_range(off_grid.covered, body.index, {}, &CoveredCell::owner);
}

}  // namespace

std::span<std::uint8_t*> Imprinter::places_of(Sand& sand, Entity body, const Imprint& imprint) {
    ChunkStore& store = SandAccess::store(sand);
    const CellPlacement& placement = imprint.placement.value();
    last_lifted_ = {};
    old_places_ = old_map_.map(store, placement.origin, placement.angle, imprint.runs);
    for (const CoveredCell& covered : covered_of(SandAccess::off_grid(sand), body))
        if (covered.index < old_places_.size())
            old_places_[covered.index] = CellMap::outside(store);
    return old_places_;
}

bool Imprinter::is_outdated(const RubbleTick& tick, Entity body, const Imprint& imprint) {
    const std::span<const CoveredCell> covered = covered_of(tick.off_grid, body);
    const std::ptrdiff_t to_flags = Sand::flags_plane * tick.cells.store.plane_step();
    const auto is_missing = [&](const std::uint8_t* place) {
        return (place[to_flags] & mark::all) != mark::body;
    };
    const CellPlacement& placement = imprint.placement.value();
    ChunkStore& store = SandAccess::store(tick.sand);
    const std::span<std::uint8_t*> places =
        new_map_.map(store, placement.origin, placement.angle, imprint.runs);
    for (const CoveredCell& each : covered) {
        if (each.index >= places.size()) continue;
        if (std::exchange(places[each.index], CellMap::outside(store)) != CellMap::outside(store) &&
            can_be_taken(tick.cells, each.place))
            return true;
    }
    return std::ranges::count_if(places, is_missing) > std::ssize(covered);
}

int Imprinter::lift(Sand& sand, Entity body, const Imprint& imprint, std::span<SandCell> cells) {
    const std::ptrdiff_t plane = sand.cells().plane_step();
    int lost = 0;
    SandCell* next = cells.data();
    for (std::uint8_t* const place : places_of(sand, body, imprint)) {
        if ((place[Sand::flags_plane * plane] & mark::all) != mark::body) [[unlikely]] {
            *next++ = {};
            ++lost;
            continue;
        }
        *next++ = detail::read_at(place, plane);
        detail::write_at(place, plane, {});
    }
    for (const CoveredCell& covered : covered_of(SandAccess::off_grid(sand), body)) {
        if (covered.index >= cells.size()) continue;
        cells[covered.index] = covered.cell;
        --lost;
    }
    lifted_.push_back(body.index);
    last_lifted_ = body;
    SandAccess::note_change(sand, old_map_.area());
    return lost;
}

bool Imprinter::make_room(const RubbleTick& tick, const std::uint8_t* place) {
    const SandCell found = detail::read_at(place, tick.cells.store.plane_step());
    const CellKind kind = tick.cells.kind_of(found);
    if (kind > CellKind::grain ||
        (kind == CellKind::grain && (found.flags & sand_flags::falling) == 0 &&
         tick.cells.bears(CellMap::cell_at(tick.cells.store, place))))
        return false;
    displacement_.add(place, found);
    return true;
}

void Imprinter::stamp(const RubbleTick& tick, Entity body, Imprint& imprint,
                      std::span<const SandCell> cells, const Transform& pose,
                      const BodyMotion& motion) {
    ChunkStore& store = SandAccess::store(tick.sand);
    const std::ptrdiff_t plane = store.plane_step();
    load_cargo(tick, imprint);
    const IVec2 origin = cell_at(pose.position + 0.5F);
    const std::span<std::uint8_t*> places =
        new_map_.map(store, origin, pose.rotation, imprint.runs);
    const auto cover = [&](std::uint32_t index) {
        // One outside the world is counted as lying at the body's position.
        const IVec2 place = places[index] == CellMap::outside(store)
                                ? glm::clamp(origin, IVec2(0), store.size() - 1)
                                : CellMap::cell_at(store, places[index]);
        covered_.push_back({body.index, index, place, cells[index]});
    };
    const auto count = static_cast<std::uint32_t>(places.size());
    for (std::uint32_t index = 0; index < count; ++index) {
        std::uint8_t* const place = places[index];
        if (MaterialId{*place} == materials::air || make_room(tick, place)) [[likely]]
            detail::write_at(place, plane, cells[index]);
        else
            cover(index);
    }
    const IRect area = new_map_.area();
    SandAccess::note_change(tick.sand, area);

    const std::optional<CellPlacement> before =
        std::exchange(imprint.placement, CellPlacement{origin, pose.rotation, area});
    unload_cargo(tick, imprint);
    displacement_.resettle(tick, motion, area, [&] {
        if (!before) return std::span<std::uint8_t*>();
        return last_lifted_ == body
                   ? old_places_
                   : new_map_.map(store, before->origin, before->angle, imprint.runs);
    });
}

// A barrel outruns its oil, whose cells its walls would so skip.
void Imprinter::load_cargo(const RubbleTick& tick, const Imprint& imprint) {
    cargo_.clear();
    if (!imprint.placement) return;
    ChunkStore& store = SandAccess::store(tick.sand);
    for (std::uint8_t* const place : new_map_.map(store, imprint.placement->origin,
                                                  imprint.placement->angle, imprint.hollows)) {
        const SandCell cell = detail::read_at(place, store.plane_step());
        const bool is_loose = tick.cells.kind_of(cell) <= CellKind::grain;
        cargo_.push_back(is_loose ? cell : SandCell{});
        if (is_loose) detail::write_at(place, store.plane_step(), {});
    }
}

void Imprinter::unload_cargo(const RubbleTick& tick, const Imprint& imprint) {
    if (cargo_.empty()) return;
    ChunkStore& store = SandAccess::store(tick.sand);
    const CellPlacement& placement = imprint.placement.value();
    const Vec2 middle = center_of(glm::clamp(placement.origin, IVec2(0), store.size() - 1));
    const SandCell* next = cargo_.data();
    for (std::uint8_t* const place :
         new_map_.map(store, placement.origin, placement.angle, imprint.hollows)) {
        const SandCell cell = *next++;
        if (MaterialId{*place} == materials::air || make_room(tick, place))
            detail::write_at(place, store.plane_step(), cell);
        else
            tick.sand.launch({middle, {}, cell});
    }
}

bool Imprinter::settle(const RubbleTick& tick, Entity body, const Imprint& imprint) {
    const ChunkStore& store = tick.cells.store;
    const std::span<std::uint8_t*> places = places_of(tick.sand, body, imprint);
    const auto is_outside = [&](const std::uint8_t* place) { return place < store.address({}); };
    const auto has_terrain_at = [&](int drop) {
        return std::ranges::any_of(places, [&](const std::uint8_t* place) {
            const IVec2 under = CellMap::cell_at(store, place) + IVec2{0, drop};
            return !is_outside(place) &&
                   tick.cells.bears({under.x, std::min(under.y, store.size().y)});
        });
    };
    if (!has_terrain_at(1)) {
        // Its shapes may touch where its cells do not. Those must, or it could be left in the air.
        if (has_terrain_at(2)) tick.world.get<Transform>(body).position.y += 0.75F;
        return false;
    }
    for (const CoveredCell& covered : covered_of(tick.off_grid, body)) set_down(tick, covered);
    for (std::uint8_t* const place : places)
        if (!is_outside(place)) place[Sand::flags_plane * store.plane_step()] &= ~mark::all;
    lifted_.push_back(body.index);
    SandAccess::note_change(tick.sand, old_map_.area());
    return true;
}

void Imprinter::finish(detail::OffGrid& off_grid) {
    if (lifted_.empty() && covered_.empty()) return;
    const auto order_of = [](const CoveredCell& each) { return std::pair(each.owner, each.index); };
    std::ranges::sort(lifted_);
    std::erase_if(off_grid.covered, [&](const CoveredCell& each) {
        return std::ranges::binary_search(lifted_, each.owner);
    });
    if (!std::ranges::is_sorted(covered_, {}, order_of)) std::ranges::sort(covered_, {}, order_of);
    merged_.resize(off_grid.covered.size() + covered_.size());
    std::ranges::merge(off_grid.covered, covered_, merged_.begin(), {}, order_of, order_of);
    off_grid.covered = merged_;
    lifted_.clear();
    covered_.clear();
}

}  // namespace loam::rubble
