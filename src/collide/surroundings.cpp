#include "surroundings.hpp"

#include "body_index.hpp"

#include <loam/sim/solids.hpp>
#include <loam/sim/time.hpp>

#include <cmath>

namespace loam::collide {
namespace {

/// How far it is likely to get in this step, on either axis.
float range_of(const Body& body) {
    const Vec2 reach = body.hull.reach();
    const auto stride = [](Vec2 velocity) {
        const float speed = length(velocity);
        return std::isfinite(speed) ? speed * Time::dt : 0;
    };
    if (body.platform != nullptr)
        return stride(body.platform->velocity) + std::min(reach.x, reach.y) / 2;
    if (body.mover != nullptr) return stride(body.mover->velocity) + std::min(reach.x, reach.y) / 2;
    return 0;
}

}  // namespace

void each_cell_in(const World& world, Vec2 low, Vec2 high,
                  FunctionRef<void(const Obstacle&)> visit) {
    each_solid_grid(world, [&](const SolidGrid& grid, Entity owner) {
        const GridFrame& frame = grid.frame();
        // Nothing gets past the first ring of the walls around a grid.
        const int border = grid.walled() ? 1 : 0;
        const IVec2 first = glm::max(frame.cell_at(low), IVec2(-border));
        const IVec2 last = glm::min(frame.cell_at(high), frame.size - 1 + border);
        for (int y = first.y; y <= last.y; ++y)
            for (int x = first.x; x <= last.x; ++x)
                if (const SolidCell cell = grid.at({x, y}); cell.blocks())
                    visit({{frame, {x, y}, cell}, 0, cell.one_way, owner});
    });
}

void Surroundings::clear() {
    bodies.clear();
    bends_.clear();
}

void Surroundings::index(const World& world) {
    world_ = &world;
    rigid_bodies_ = detail::BodyIndex::of(world);
    strays_.clear();
    hash_.clear();
    for (Body& body : bodies) {
        body.leeway = {body.hull.center, body.hull.reach() + range_of(body)};
        body.stray = false;
        hash_.add(body.leeway, body.collider.layer);
    }
    hash_.build();
}

void Surroundings::relocate(Body& body, Vec2 center) {
    body.hull.center = center;
    const Vec2 room = body.leeway.half - body.hull.reach() - glm::abs(center - body.leeway.center);
    if (body.stray || center == body.leeway.center || std::min(room.x, room.y) >= 0) return;
    body.stray = true;
    strays_.push_back(static_cast<std::uint32_t>(&body - bodies.data()));
    // Every search reads that list, and this length balances its cost with that of a new hash.
    if (strays_.size() * strays_.size() > 4 * bodies.size() + 256) index(*world_);
}

void Surroundings::add_bend(Body& body, Vec2 center) {
    bends_.push_back({center, body.last_bend});
    body.last_bend = static_cast<std::uint32_t>(bends_.size());
}

void Surroundings::each_bend_backwards(const Body& body, FunctionRef<void(Vec2)> visit) const {
    for (std::uint32_t bend = body.last_bend; bend > 0; bend = bends_[bend - 1].previous)
        visit(bends_[bend - 1].center);
}

void Surroundings::each_other_in(const Body& body, Vec2 low, Vec2 high,
                                 FunctionRef<void(Body&)> visit) {
    const Hull area{(low + high) / 2.0F, (high - low) * 0.5001F};
    const auto offer = [&](Body& other) {
        if (&other != &body && other.collider.meets(body.collider) && overlap(area, other.hull))
            visit(other);
    };
    hash_.each_in(
        area,
        [&](SpatialHash::Id id) {
            if (!bodies[id].stray) offer(bodies[id]);
        },
        body.collider.mask);
    for (const std::uint32_t id : strays_) offer(bodies[id]);
}

void Surroundings::focus(const Body& mover, Entity ignored) {
    mover_ = &mover;
    ignored_ = ignored;
    known_low_ = Vec2(any_distance);
}

std::span<const Obstacle> Surroundings::near(Vec2 low, Vec2 high) {
    if (glm::max(low, known_low_) == low && glm::min(high, known_high_) == high) return obstacles_;

    // With a margin, one list serves all the sweeps of an ordinary step.
    const Vec2 reach = mover_->hull.reach();
    const float margin = std::min(reach.x, reach.y) / 2 + mover_->mover->step_height;
    known_low_ = low - margin;
    known_high_ = high + margin;
    obstacles_.clear();
    if (mover_->mover->heeds_grids)
        each_cell_in(*world_, known_low_, known_high_,
                     [&](const Obstacle& cell) { obstacles_.push_back(cell); });
    each_other_in(*mover_, known_low_, known_high_, [&](const Body& other) {
        if (!other.collider.trigger && other.entity != ignored_)
            obstacles_.push_back(Obstacle::of(other.hull, other.collider.one_way, other.entity));
    });
    if (rigid_bodies_ != nullptr)
        rigid_bodies_->each_obstacle(mover_->collider, known_low_, known_high_,
                                     [&](const Obstacle& slice) {
                                         if (slice.entity != ignored_) obstacles_.push_back(slice);
                                     });
    if (mover_->mover->drop_through)
        std::erase_if(obstacles_, [](const Obstacle& obstacle) { return obstacle.one_way; });
    return obstacles_;
}

}  // namespace loam::collide
