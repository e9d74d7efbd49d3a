// The order of a tick.

#include "rubble_cache.hpp"

#include "immersion.hpp"
#include "impacts.hpp"
#include "intake.hpp"
#include "physics/signature.hpp"
#include "sand/cell_geometry.hpp"

namespace loam::rubble {
namespace {

constexpr SandCell filler{.material = materials::wall, .flags = mark::body};

/// A body that trembles at the border between two cells keeps its place.
bool has_left(const CellPlacement& placement, const Transform& pose) {
    const Vec2 off = glm::abs(pose.position - Vec2(placement.origin));
    const Vec2 reach = Vec2(glm::max(placement.origin - placement.area.position,
                                     placement.area.end() - placement.origin));
    const float turn = std::abs(physics::wrapped(pose.rotation - placement.angle));
    return std::max(off.x, off.y) > 0.7F || turn * length(reach) > 0.7F;
}

/// Whether another body that is awake may have cells where this one has been, or is going.
bool is_near_others(const physics::BodyTable& table, const physics::BodyRecord& body, IRect area) {
    const physics::Aabb near = table.bounds_of(body).joined({area.position, area.end()}).grown(2);
    bool found = false;
    table.broad_phase.each_in(near, all_layers, [&](physics::FixtureId id) {
        const physics::Fixture& other = table.fixtures[id];
        found =
            found || (other.entity != body.entity && other.bounds.touches(near) &&
                      table.bodies[other.body].is_rigid && !table.bodies[other.body].rigid.asleep);
    });
    return found;
}

}  // namespace

void RubbleCache::prepare(const RubbleTick& tick) {
    World& world = tick.world;
    tick.physics.medium = float_bodies;
    find_overlaps(tick, overlaps_);
    if (!world.query<With<Imprint>>().empty()) bear_on_bodies(tick, overlaps_);

    entities_.clear();
    for (const auto [entity, piece] : world.query<Entity, const Piece, With<Transform>>())
        if (piece.cells == 0 || !piece.picture.cells().empty() || !world.has<Imprint>(entity) ||
            !world.has<RigidBody>(entity) || !world.has<Collider>(entity) ||
            !world.has<CompoundShape>(entity))
            entities_.push_back(entity);
    for (const Entity piece : entities_) {
        if (auto* const imprint = world.find<Imprint>(piece)) withdraw(tick.sand, piece, *imprint);
        const Piece& given = world.get<const Piece>(piece);
        if (given.cells == 0 || !given.picture.cells().empty() || !world.has<Imprint>(piece))
            world.add(piece, imprint_of_picture(tick, piece));
        spare_cells_ = world.get<const Imprint>(piece).kept;
        if (spare_cells_.empty())
            world.destroy(piece);
        else
            shaper_.shape(tick, piece, spare_cells_);
    }
    for (const Entity body :
         world.query<Entity, With<RigidBody, Transform>, Without<Imprint, Piece>>())
        world.add(body, Imprint{});
}

void RubbleCache::move(const RubbleTick& tick, EventReader<ContactHit> hits) {
    blows_.clear();
    lifted_.clear();
    cells_used_ = 0;
    entities_.clear();
    for (const ContactHit hit : hits) {
        add_blows(tick, hit, blows_);
        raise_dust(tick, hit);
    }
    find_knocks(tick, knocks_);
    find_overlaps(tick, overlaps_);

    const physics::BodyTable& table = tick.physics.table;
    crowded_.clear();
    for (auto [entity, imprint] : tick.world.query<Entity, Imprint, With<RigidBody>>())
        if (const physics::BodyRecord* const body = table.find(entity)) visit(tick, *body, imprint);
    // These are all lifted before any is stamped, so two that move together do not cover each
    // other.
    for (const auto& [entity, pose] : crowded_)
        lift(tick, *table.find(entity), tick.world.get<Imprint>(entity), pose);
    for (const Overlap overlap : overlaps_)
        if (const float harm = shove(tick, overlap); harm > 0)
            struck_.push_back({overlap.walker, overlap.body, harm});
    settle(tick);
    divide(tick);
    stamp_all(tick);
    imprinter_.finish(tick.off_grid);
    support_.run(tick, knocks_, [&](IVec2 origin, std::span<const CellRun> runs) {
        break_off(tick, origin, runs);
    });
    send_events(tick);
}

void RubbleCache::visit(const RubbleTick& tick, const physics::BodyRecord& body, Imprint& imprint) {
    const physics::BodyTable& table = tick.physics.table;
    const Entity entity = body.entity;
    if (!imprint.flaw().empty()) imprint = {};  // Only from a damaged save.
    const bool is_piece = tick.world.has<Piece>(entity);
    Transform pose{body.pose.position,
                   !is_piece && is_a_wheel(table, body) ? 0 : physics::wrapped(body.angle)};
    const bool has_moved = !imprint.placement || has_left(*imprint.placement, pose);
    if (has_moved)
        imprint.still_ticks = 0;
    else
        pose = {Vec2(imprint.placement->origin), imprint.placement->angle};
    if (imprint.placement && body.is_dynamic() && !body.rigid.asleep) {
        CellMap::prefetch(tick.cells.store, imprint.placement->area);
        imprint.immersion = immersion_of(tick.cells, *imprint.placement, body.rigid.velocity);
    }

    if (std::ranges::count(blows_, entity, &Blow::piece) > 0 ||
        std::ranges::count(overlaps_, entity, &Overlap::body) > 0)
        return void(crowded_.emplace_back(entity, pose));
    if (!has_moved && (is_piece || imprint.shapes == shapes_of(table, body)) &&
        !has_changed_cells(tick, entity, imprint))
        return rest(tick, body, imprint);
    if (!imprint.placement || is_near_others(table, body, imprint.placement->area))
        return void(crowded_.emplace_back(entity, pose));

    // At once, while its cells are in the processor's cache.
    const std::size_t waiting = lifted_.size();
    lift(tick, body, imprint, pose);
    if (lifted_.size() == waiting || lifted_.back().lost > 0) return;
    imprinter_.stamp(tick, entity, imprint, cells_of(lifted_.back()), pose, lifted_.back().motion);
    cells_used_ = lifted_.back().first;
    lifted_.pop_back();
}

void RubbleCache::lift(const RubbleTick& tick, const physics::BodyRecord& body, Imprint& imprint,
                       const Transform& pose) {
    const Entity entity = body.entity;
    const bool is_piece = tick.world.has<Piece>(entity);
    const auto count = static_cast<std::size_t>(count_of(imprint.runs));
    Lifted* lifted = &add_lifted(entity, count);
    if (imprint.placement) {
        lifted->lost = imprinter_.lift(tick.sand, entity, imprint, cells_of(*lifted));
    } else if (is_piece) {
        // Its picture may be in several parts.
        imprint.kept.resize(count);
        for (SandCell& cell : imprint.kept)
            if (tick.sand.materials()[cell.material].motion != Motion::fixed ||
                !tick.sand.materials().has(cell.material))
                cell = {};  // The materials' file has changed while it was inactive.
        std::ranges::copy(std::exchange(imprint.kept, {}), cells_of(*lifted).begin());
        lifted->lost = 1;
    }
    if (!is_piece) {
        const std::uint64_t shapes = shapes_of(tick.physics.table, body);
        if (std::exchange(imprint.shapes, shapes) != shapes)
            trace_runs(tick.physics.table, body, imprint.runs);
        cells_used_ -= count;
        lifted_.pop_back();
        const bool is_near =
            tick.cells.bounds().grown(Rubble::widest_piece).contains(cell_at(pose.position));
        if (!is_near) return imprint.placement.reset();
        lifted = &add_lifted(entity, count_of(imprint.runs));
        std::ranges::fill(cells_of(*lifted), filler);
    }
    lifted->pose = pose;
    lifted->motion = BodyMotion::of(&body);
}

// Chunks with the same stamps have the same cells, so skipping these changes no result.
bool RubbleCache::has_changed_cells(const RubbleTick& tick, Entity entity, const Imprint& imprint) {
    const CellPlacement& placement = imprint.placement.value();
    physics::Signature chunks;
    chunks.add(entity, Vec2(placement.origin), placement.angle);
    const IRect near = placement.area.grown(detail::packed_depth).intersection(tick.cells.bounds());
    detail::each_cell(detail::chunks_under(near),
                      [&](IVec2 chunk) { chunks.add(tick.cells.store.stamp(chunk)); });
    if (entity.index >= checked_.size()) checked_.resize(entity.index + 1);
    if (checked_[entity.index] == chunks.value()) return false;
    if (imprinter_.is_outdated(tick, entity, imprint)) return true;
    checked_[entity.index] = chunks.value();
    return false;
}

void RubbleCache::rest(const RubbleTick& tick, const physics::BodyRecord& body, Imprint& imprint) {
    constexpr std::uint64_t turns = 8;
    if (!body.is_dynamic() || (tick.sand.ticks() + body.entity.index) % turns != 0) return;
    imprint.still_ticks = std::min(imprint.still_ticks + int{turns}, 1 << 30);
    const Immersion& immersion = imprint.immersion;
    if (body.rigid.asleep &&
        std::abs(immersion_of(tick.cells, imprint.placement.value()).depth - immersion.depth) > 1)
        tick.world.get<RigidBody>(body.entity).asleep = false;

    const auto* const piece = tick.world.find<const Piece>(body.entity);
    if (piece == nullptr || !piece->settles ||
        static_cast<float>(imprint.still_ticks) * Time::dt < tick.settings.settle_time)
        return;
    // One that is afloat against a bank must still sink with the water.
    const float displaced = immersion.density * static_cast<float>(piece->cells) *
                            unit_mass(tick.world.resource<Physics>());
    const bool floats = displaced * body.inverse_mass > 1 && immersion.depth > 1;
    if (!floats && tick.physics.joints.ends_at(body.entity).empty() &&
        tick.world.children(body.entity).empty())
        entities_.push_back(body.entity);
}

RubbleCache::Lifted& RubbleCache::add_lifted(Entity body, std::size_t count) {
    cells_used_ += count;
    if (cells_.size() < cells_used_) cells_.resize(cells_used_);
    return lifted_.emplace_back(Lifted{body, cells_used_ - count, count});
}

void RubbleCache::settle(const RubbleTick& tick) {
    for (const Entity piece : entities_) {
        auto& imprint = tick.world.get<Imprint>(piece);
        // One that lies on others tries again soon, since those may have settled by then.
        constexpr int pause = 24;
        imprint.still_ticks -= pause;
        if (!imprinter_.settle(tick, piece, imprint)) continue;
        imprint.placement.reset();
        tick.world.destroy(piece);
    }
}

void RubbleCache::divide(const RubbleTick& tick) {
    // NOLINTNEXTLINE(modernize-loop-convert): it adds to the list.
    for (std::size_t index = 0, count = lifted_.size(); index < count; ++index) {
        const Lifted whole = lifted_[index];
        const auto blow = std::ranges::find(blows_, whole.body, &Blow::piece);
        if ((whole.lost == 0 && blow == blows_.end()) || !tick.world.has<Piece>(whole.body))
            continue;
        lifted_[index].body = {};
        if (blow != blows_.end())
            shattered_.push_back({whole.body, blow->point, static_cast<int>(whole.count)});
        const std::span<const SandCell> cells = cells_of(whole);
        spare_cells_.assign(cells.begin(), cells.end());
        const auto keep = [&](Entity piece, std::span<const SandCell> own) {
            Lifted& part = add_lifted(piece, own.size());
            std::ranges::copy(own, cells_of(part).begin());
            part.pose = piece == whole.body ? whole.pose : tick.world.get<const Transform>(piece);
            part.motion = whole.motion;
        };
        fracture_.divide(tick, whole.body, spare_cells_, blow != blows_.end() ? &*blow : nullptr,
                         keep);
    }
}

void RubbleCache::stamp_all(const RubbleTick& tick) {
    for (const Lifted& each : lifted_)
        if (auto* const imprint = tick.world.find<Imprint>(each.body))
            imprinter_.stamp(tick, each.body, *imprint, cells_of(each), each.pose, each.motion);
}

// At an angle of 0 each cell has the place that it had, so they need only be marked.
void RubbleCache::break_off(const RubbleTick& tick, IVec2 origin, std::span<const CellRun> runs) {
    ChunkStore& store = SandAccess::store(tick.sand);
    const bool is_piece = count_of(runs) >= tick.smallest_piece;
    spare_cells_.clear();
    each_cell_of(runs, [&](IVec2 local) {
        SandCell& cell = spare_cells_.emplace_back(detail::read_cell(store, origin + local));
        if (is_piece)
            mark_for_piece(tick.sand.materials(), cell, origin + local);
        else
            cell.flags |= mark::crumb;
        detail::write_cell(store, origin + local, cell);
    });
    IRect area = bounds_of(runs);
    area.position += origin;
    SandAccess::note_change(tick.sand, area);
    if (!is_piece) return;
    const Entity piece =
        tick.world.spawn(Transform{Vec2(origin)}, RigidBody{}, Collider{}, CompoundShape{}, Piece{},
                         Imprint{{runs.begin(), runs.end()}, {}, CellPlacement{origin, 0, area}});
    shaper_.shape(tick, piece, spare_cells_);
    fracture_.formed.push_back({piece});
}

// Last of all, since whoever hears of one at once may change the world.
void RubbleCache::send_events(const RubbleTick& tick) {
    World& world = tick.world;
    std::vector<detail::BlastNotice>& blasts = tick.off_grid.blasts;
    while (!blasts.empty()) {
        const auto [center, radius, strength] = blasts.back();
        blasts.pop_back();
        const Explosion explosion{center_of(center), 1.6F * static_cast<float>(radius) + 1,
                                  strength / 2, all_layers, /*shielded=*/true};
        if (!std::isfinite(strength)) continue;
        throw_walkers(tick, explosion);
        world.send(explosion);
    }
    const auto send_all = [&](auto& events) {
        for (const auto& event : events) world.send(event);
        events.clear();
    };
    send_all(struck_);
    send_all(fracture_.breaks);
    send_all(shattered_);
    send_all(fracture_.formed);
}

}  // namespace loam::rubble
