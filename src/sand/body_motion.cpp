// Where a body can go, and what it touches.

#include "body_cells.hpp"
#include "body_systems.hpp"
#include "cell_geometry.hpp"
#include "cell_view.hpp"

#include <loam/core/log.hpp>
#include <loam/ecs/world.hpp>
#include <loam/sand/sand_tools.hpp>
#include <loam/sim/time.hpp>

#include <algorithm>

namespace loam::detail {
namespace {

constexpr int widest_corner = 2;
/// The speed, in cells a second, that gives a liquid one unit of momentum.
constexpr float speed_per_splash = 30;

/// One step of one body, whose cells are all in place.
class BodyMove {
public:
    BodyMove(Sand& sand, SandBody& body, SandCluster& cluster)
        : sand_(sand), body_(body), cluster_(cluster), bounds_(cluster.shape.bounds()) {}

    /// Returns how far it got.
    Vec2 travel(Vec2 goal) {
        const IVec2 limit = sand_.bounds().size;
        const IVec2 offset = glm::clamp(cell_at(goal) - cluster_.middle, -limit, limit);
        Vec2 off_center = glm::clamp(goal - center_of(cell_at(goal)), -0.5F, 0.49F);
        const auto splash = static_cast<int>(
            std::min<float>(sand_flags::speed, length(body_.velocity) / speed_per_splash));
        rising_ = offset.y < 0 || body_.velocity.y < 0;

        const auto stop = [&](IVec2 way) {
            const int axis = way.x != 0 ? 0 : 1;
            off_center[axis] = 0;
            if (dot(body_.velocity, Vec2(way)) > 0) body_.velocity[axis] = 0;
        };
        each_step(offset, [&](IVec2 way) {
            if (const std::optional<IVec2> move = find_move(way))
                shift(sand_, cluster_, *move, splash);
            else
                stop(way);
        });
        // Creeping on within its cell toward what blocks it would make a camera tremble.
        for (const IVec2 way : ways::all)
            if (dot(off_center, Vec2(way)) > 0 && !find_move(way)) stop(way);
        return center_of(cluster_.middle) + off_center;
    }

    [[nodiscard]] SandContact contact() const {
        SandContact contact{.ground = !is_open({}, ways::down)};
        int liquid = 0;
        int fluid = 0;
        for (const IVec2 way : ways::all) {
            each_ahead({}, way, [&](IVec2 cell) {
                contact.materials.insert(sand_.material_at(cell));
                liquid += info(cell).motion == Motion::liquid ? 1 : 0;
                fluid += info(cell).is_fluid() ? 1 : 0;
            });
        }
        contact.submerged = static_cast<float>(liquid) / static_cast<float>(std::max(fluid, 1));
        return contact;
    }

private:
    [[nodiscard]] const MaterialInfo& info(IVec2 cell) const {
        return sand_.materials()[sand_.material_at(cell)];
    }

    /// The cells that it would enter by going that way, if it had moved by `moved` first.
    template <class Visit>
    void each_ahead(IVec2 moved, IVec2 way, const Visit& visit) const {
        each_cell(bounds_, [&](IVec2 offset) {
            if (cluster_.shape.contains(offset) && !cluster_.shape.contains(offset + way))
                visit(cluster_.middle + moved + offset + way);
        });
    }

    /// A grain is loose if it falls, rests on the body, or can be shoved sideways into a gap.
    [[nodiscard]] bool is_loose(IVec2 grain, IVec2 way) const {
        if ((sand_.at(grain).flags & sand_flags::falling) != 0) return true;
        if (way.x != 0 && info(grain + way).is_fluid()) return true;
        for (int depth = 1; depth <= packed_depth; ++depth) {
            const IVec2 below = grain + ways::down * depth;
            if (!is_powder(sand_, below)) return info(below).is_fluid() || cluster_.contains(below);
        }
        return false;
    }

    [[nodiscard]] bool is_open(IVec2 moved, IVec2 way) const {
        bool open = true;
        each_ahead(moved, way, [&](IVec2 cell) {
            open = open && (info(cell).is_fluid() || cluster_.contains(cell) ||
                            (is_powder(sand_, cell) && is_loose(cell, way)));
        });
        return open;
    }

    /// Goes `aside` by as little as it takes to get on.
    [[nodiscard]] std::optional<IVec2> detour(IVec2 way, IVec2 aside, int furthest) const {
        for (int gone = 1; gone <= furthest && is_open(aside * (gone - 1), aside); ++gone)
            if (is_open(aside * gone, way)) return aside * gone + way;
        return {};
    }

    /// Keeps it on a slope, where it would otherwise hop down. Off a ledge it just walks on.
    [[nodiscard]] IVec2 with_step_down(IVec2 way) const {
        for (int drop = 0; drop <= body_.step_height; ++drop)
            if (!is_open(way + ways::down * drop, ways::down)) return way + ways::down * drop;
        return way;
    }

    /// By how much it moves to get one cell further that way, if it can.
    [[nodiscard]] std::optional<IVec2> find_move(IVec2 way) const {
        const bool open = is_open({}, way);
        if (way.x != 0) {
            const bool stands = !is_open({}, ways::down);
            if (open) return stands && !rising_ ? with_step_down(way) : way;
            if (stands || body_.contact.submerged > 0)
                return detour(way, ways::up, body_.step_height);
        } else if (open) {
            return way;
        } else if (way == ways::up) {
            const int furthest = std::min(body_.step_height, widest_corner);
            const IVec2 ahead = body_.velocity.x < 0 ? ways::left : ways::right;
            const std::optional<IVec2> move = detour(way, ahead, furthest);
            return move ? move : detour(way, -ahead, furthest);
        }
        return {};
    }

    Sand& sand_;
    SandBody& body_;
    SandCluster& cluster_;
    IRect bounds_;
    bool rising_ = false;
};

void remove_cells(Sand& sand, SandFootprint& footprint) {
    if (footprint.cluster && sand.ticks() >= footprint.placed_at) erase(sand, *footprint.cluster);
    footprint.cluster.reset();
}

/// A body of what flows would pour out for ever. An edited file can cause that, so it is no panic.
bool check_material(Sand& sand, const SandBody& body, SandFootprint& footprint) {
    const Materials& materials = sand.materials();
    const bool usable =
        materials.has(body.material) && materials[body.material].motion == Motion::fixed;
    if (!std::exchange(footprint.refused, !usable) && !usable) {
        log_warning("a SandBody cannot be made of {}; it has no cells until its material is fixed",
                    materials[body.material].name);
        remove_cells(sand, footprint);
    }
    return usable;
}

/// Puts the cells where they were, or where the entity is if it is new, changed or teleported.
SandCluster& restore_shape(Sand& sand, const Transform& transform, const SandBody& body,
                           SandFootprint& footprint) {
    std::optional<SandCluster>& cluster = footprint.cluster;
    const bool teleported =
        std::exchange(footprint.teleports_seen, transform.teleports) != transform.teleports;
    const SandCluster wanted{cluster && !teleported ? cluster->middle : cell_at(transform.position),
                             body.shape, body.material};
    if (cluster != wanted) remove_cells(sand, footprint);
    footprint.placed_at = sand.ticks();
    stamp(sand, wanted);
    return cluster.emplace(wanted);
}

}  // namespace

void move_bodies(World& world, Sand& sand) {
    for (const Entity entity : world.query<Entity, With<SandBody>, Without<SandFootprint>>())
        world.add(entity, SandFootprint{});

    for (auto [transform, body, footprint] : world.query<Transform, SandBody, SandFootprint>()) {
        if (!check_material(sand, body, footprint)) continue;
        BodyMove move(sand, body, restore_shape(sand, transform, body, footprint));
        transform.position = move.travel(transform.position + body.velocity * Time::dt);
        body.contact = move.contact();
    }
}

Vec2 shove_body(Sand& sand, SandBody& body, SandFootprint& footprint, Vec2 goal) {
    return BodyMove(sand, body, footprint.cluster.value()).travel(goal);
}

void erase_body(OnRemoved<SandFootprint, With<SandBody>> footprint, Sand& sand) {
    remove_cells(sand, *footprint);
}

}  // namespace loam::detail
