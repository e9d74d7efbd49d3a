// Reads entities into the BodyTable.

#include "body_table.hpp"
#include "collide/finite.hpp"
#include "decompose.hpp"
#include "signature.hpp"

#include <loam/collide/mover.hpp>
#include <loam/ecs/hierarchy.hpp>
#include <loam/ecs/transform.hpp>

namespace loam::physics {

class BodyTable::Reader {
public:
    Reader(BodyTable& table, const World& world, Complaints& complaints)
        : table_(table), world_(world), complaints_(complaints) {}

    /// Brings up to date both the body that the entity was a part of, and the one that it is now.
    void visit(Entity entity) {
        if (entity.index < table_.owners_.size())
            if (const BodyId before = table_.owners_[entity.index].body; before != no_id)
                refresh(before);
        const Entity root = root_of(entity);
        if (root && table_.find(root) == nullptr) create(root);
        if (root && root != entity) refresh(table_.id_of(*table_.find(root)));
    }

    void refresh(BodyId id) {
        const Entity entity = table_.bodies[id].entity;
        if (!entity) return;
        Owner& owner = table_.owner_entry(entity);
        if (owner.entity != entity || owner.body != id || root_of(entity) != entity)
            return table_.remove(id);
        if (std::exchange(owner.read_in, table_.follows_) != table_.follows_)
            read(table_.bodies[id]);
    }

private:
    BodyDetails& details_of(const BodyRecord& body) { return table_.details_[table_.id_of(body)]; }
    [[nodiscard]] bool moves_itself(Entity entity) const {
        return world_.has<Mover>(entity) || world_.has<MovingPlatform>(entity);
    }
    [[nodiscard]] bool is_attached(Entity entity) const {
        return world_.has<LocalTransform>(entity) && world_.has<Parent>(entity) &&
               !world_.has<RigidBody>(entity) && !moves_itself(entity) && world_.active(entity);
    }

    /// The entity of the body that this one is or belongs to, or none.
    [[nodiscard]] Entity root_of(Entity entity) const {
        Entity root = entity;
        while (is_attached(root)) root = world_.get<Parent>(root).entity;
        const auto is_placed = [&](Entity each) {
            return world_.has<Transform>(each) && world_.active(each);
        };
        if (world_.has<RigidBody>(root) && is_placed(root)) return root;
        return world_.has<Collider>(entity) && is_placed(entity) ? entity : Entity{};
    }

    void create(Entity entity) {
        // The index may have been that of a body that has died.
        if (const BodyId before = table_.owner_entry(entity).body; before != no_id) refresh(before);
        if (table_.free_bodies_.empty()) {
            table_.free_bodies_.push_back(static_cast<BodyId>(table_.bodies.size()));
            table_.bodies.emplace_back();
            table_.details_.emplace_back();
        }
        const BodyId id = table_.free_bodies_.back();
        table_.free_bodies_.pop_back();
        table_.bodies[id].entity = entity;
        table_.owner_entry(entity) = {entity, id, table_.follows_};
        read(table_.bodies[id]);
    }

    void read(BodyRecord& body) {
        const Entity entity = body.entity;
        const Transform& transform = world_.get<Transform>(entity);
        BodyDetails& details = details_of(body);
        const Mobility was = body.mobility;
        const bool was_wall = body.is_wall();
        const int group = body.rigid.group;
        const Aabb wall_bounds = !body.is_dynamic() ? table_.bounds_of(body) : Aabb{};
        const bool had_wall = !body.is_dynamic() && body.first_fixture != no_id;
        read_settings(body);
        const bool regrouped = body.rigid.group != group;
        const float angle = body.held ? transform.rotation : 0;
        const Vec2 far = glm::abs(transform.position);
        const float farthest = table_.tolerances_.farthest;
        const bool placed = far.x < farthest && far.y < farthest && std::isfinite(angle);
        if (!placed && body.is_rigid)
            complain(entity, "Transform",
                     "it is not finite, or more than 1,000 km away, so the body is left out");

        list_parts(body, transform.scale, placed);
        const std::uint64_t shapes = signature_of_parts(body);
        const bool reshaped = std::exchange(details.shapes, shapes) != shapes;
        const bool moved = transform.position != body.pose.position || angle != body.angle;
        if (reshaped) build_fixtures(body);
        if (!placed) body.mobility = Mobility::fixed;
        const bool recentered = weigh(body);
        if ((moved || reshaped || recentered) &&
            table_.place(body,
                         placed ? Isometry{transform.position, heading_of(angle)} : Isometry{},
                         placed ? angle : 0))
            table_.refit(body);
        if (std::exchange(details.teleports, transform.teleports) != transform.teleports)
            body.started_in = 0;

        if (reshaped || regrouped || body.mobility != was || body.is_wall() != was_wall)
            table_.reclassify(body);
        if (reshaped || regrouped || body.mobility != was || moved) {
            if (had_wall && !table_.all_edited) table_.disturbed.push_back(wall_bounds);
            table_.disturb(body);
        }
        if (!table_.all_edited) table_.edited.push_back(entity);
    }

    void read_settings(BodyRecord& body) {
        const Entity entity = body.entity;
        const RigidBody* const rigid = world_.find<RigidBody>(entity);
        body.is_rigid = rigid != nullptr;
        body.rigid = body.is_rigid ? *rigid : RigidBody{};
        body.mobility = Mobility::fixed;
        if (body.is_rigid) {
            body.mobility = mobility_of(entity, *rigid);
        } else if (const auto* const platform = world_.find<MovingPlatform>(entity)) {
            body.mobility = Mobility::platform;
            body.rigid.velocity = is_finite(platform->velocity) ? platform->velocity : Vec2{};
        } else if (const auto* const mover = world_.find<Mover>(entity)) {
            body.mobility = Mobility::mover;
            body.rigid.velocity = is_finite(mover->velocity) ? mover->velocity : Vec2{};
            // What a game adds for gravity gets it nowhere on the ground.
            if (mover->on_ground && table_.has_ground_)
                body.rigid.velocity.y = std::min(body.rigid.velocity.y, 0.0F);
        }
        body.held = body.is_rigid || has_outline(entity);
    }

    Mobility mobility_of(Entity entity, const RigidBody& rigid) {
        std::string_view flaw = rigid.flaw();
        if (moves_itself(entity)) flaw = "a Mover or a MovingPlatform cannot have one too";
        if (!flaw.empty()) complain(entity, "RigidBody", flaw);
        if (!flaw.empty() || rigid.kind == BodyKind::fixed) return Mobility::fixed;
        return rigid.kind == BodyKind::dynamic ? Mobility::dynamic : Mobility::kinematic;
    }

    bool has_outline(Entity entity) {
        if (!world_.has<PolygonShape>(entity) && !world_.has<CompoundShape>(entity) &&
            !world_.has<ChainShape>(entity))
            return false;
        if (!moves_itself(entity)) return true;
        complain(entity, "shape",
                 "a Mover or a MovingPlatform has only its Collider; use a kinematic RigidBody");
        return false;
    }

    void list_parts(const BodyRecord& body, Vec2 scale, bool placed) {
        std::vector<Part>& parts = table_.parts_;
        parts.clear();
        if (placed) parts.push_back({body.entity, {}, scale});
        for (std::size_t next = 0; body.is_rigid && next < parts.size(); ++next) {
            const Part parent = parts[next];
            for (const Entity child : world_.children(parent.entity)) {
                if (!is_attached(child)) continue;
                const LocalTransform& local = world_.get<LocalTransform>(child);
                const float turn = parent.scale.x * parent.scale.y < 0 ? -1.0F : 1.0F;
                parts.push_back({child,
                                 parent.local.apply(Isometry{local.position * parent.scale,
                                                             direction(local.rotation * turn)}),
                                 parent.scale * local.scale});
                claim(child, table_.id_of(body));
            }
        }
    }

    void claim(Entity part, BodyId id) {
        Owner& owner = table_.owner_entry(part);
        const BodyId before = std::exchange(owner.body, id);
        owner.entity = part;
        if (before == no_id || before == id || !table_.bodies[before].entity) return;
        // That was either the part itself as a body, or another that has lost it.
        if (table_.bodies[before].entity.index == part.index)
            table_.remove(before);
        else
            table_.note(table_.bodies[before].entity);
    }

    [[nodiscard]] std::uint64_t signature_of_parts(const BodyRecord& body) const {
        Signature sum;
        sum.add(table_.tolerances_.meter, reach_of(body));
        for (const auto& [entity, local, scale] : table_.parts_) {
            const Collider* const collider = world_.find<Collider>(entity);
            if (collider == nullptr) continue;
            sum.add(entity, local.position, local.heading, collider->size, collider->offset,
                    collider->radius, PairKey::join(collider->layer, collider->mask),
                    (collider->trigger ? 1 : 0) | (collider->one_way ? 2 : 0));
            if (const auto* const stuff = world_.find<PhysicsMaterial>(entity))
                sum.add(stuff->density, stuff->friction, stuff->restitution,
                        stuff->rolling_resistance, stuff->conveyor_speed);
            if (const auto* const polygon = world_.find<PolygonShape>(entity))
                sum.add(std::span(polygon->points), moves_itself(entity));
            if (const auto* const compound = world_.find<CompoundShape>(entity))
                sum.add(std::span(compound->points), std::span(compound->counts),
                        moves_itself(entity));
            if (const auto* const chain = world_.find<ChainShape>(entity))
                sum.add(chain->loop, std::span(chain->points), moves_itself(entity));
            if (const auto* const liquid = world_.find<Buoyancy>(entity))
                sum.add(liquid->density, liquid->drag, liquid->flow);
            if (const auto* const wind = world_.find<Wind>(entity))
                sum.add(wind->velocity, wind->drag);
        }
        return sum.value();
    }

    [[nodiscard]] float reach_of(const BodyRecord& body) const {
        return body.mobility == Mobility::mover && world_.get<Mover>(body.entity).whole_pixels ? 1
                                                                                               : 0;
    }

    void build_fixtures(BodyRecord& body) {
        table_.remove_fixtures(body);
        for (const Part& part : table_.parts_) {
            claim(part.entity, table_.id_of(body));
            if (const Collider* const collider = world_.find<Collider>(part.entity))
                add_fixtures(body, part, *collider);
        }
        BodyDetails& details = details_of(body);
        details.weight = details.extent = {};
        body.thinnest = any_distance;
        const float square_meter = table_.tolerances_.meter * table_.tolerances_.meter;
        table_.each_fixture(body, [&](FixtureId id, const Fixture& fixture) {
            const FixtureShape& shape = table_.shapes[id];
            body.thinnest =
                std::min(body.thinnest, inner_radius(shape.convex, shape.moments.centroid));
            if (fixture.trigger) return;
            const auto [area, centroid, polar] = shape.moments;
            const float density = shape.density / square_meter;
            details.extent.add({area, fixture.local.apply(centroid), polar});
            details.weight.add({area * density, fixture.local.apply(centroid), polar * density});
        });
        body.longest = -1;  // It depends on the center.
    }

    void add_fixtures(BodyRecord& body, const Part& part, const Collider& collider) {
        const Entity entity = part.entity;
        const Hull hull = collider.at({});
        const bool has_liquid = sound<Buoyancy>(entity, "Buoyancy") != nullptr;
        const bool has_wind = sound<Wind>(entity, "Wind") != nullptr;
        Fixture fixture{.entity = entity,
                        .trigger = collider.trigger,
                        .one_way = collider.one_way,
                        .local = part.local.apply(Isometry{hull.center}),
                        .reach = reach_of(body),
                        .is_area = has_liquid || has_wind};
        const Vec2 far = glm::abs(fixture.local.position) + hull.reach();
        if (!collider.flaw().empty() || !(far.x + far.y < table_.tolerances_.farthest)) {
            if (body.held)
                complain(entity, "Collider",
                         "its size, radius and offset must be finite, and the "
                         "first two 0 or more");
            return;
        }
        if (fixture.is_area && !collider.trigger)
            complain(entity, "Collider", "it must be a trigger to hold Buoyancy or Wind");
        const auto* const given = sound<PhysicsMaterial>(entity, "PhysicsMaterial");
        const PhysicsMaterial material = given != nullptr ? *given : PhysicsMaterial{};
        fixture.set_material(material);

        const auto add = [&](FixtureForm form, const Convex& convex, ChainSegment segment = {}) {
            fixture.form = form;
            table_.add_fixture(body, fixture,
                               {convex, segment, moments_of(convex), material.density},
                               {collider.layer, collider.mask});
            ++fixture.piece;
        };
        if (!has_outline(entity)) {
            fixture.size.x = hull.half.x;
            fixture.size.y = hull.half.y;
            return add(FixtureForm::hull, Convex::of(Hull{{}, hull.half, hull.radius}));
        }
        if (const auto* const polygon = sound<PolygonShape>(entity, "PolygonShape"))
            each_convex_piece(*polygon, collider.radius,
                              [&](const Convex& piece) { add(FixtureForm::polygon, piece); });
        if (const auto* const compound = sound<CompoundShape>(entity, "CompoundShape"))
            for (const Vec2* next = compound->points.data(); const int count : compound->counts) {
                add(FixtureForm::polygon, Convex::of({next, next + count}, collider.radius));
                next += count;
            }
        if (const auto* const chain = sound<ChainShape>(entity, "ChainShape")) {
            const std::vector<Vec2> points = without_repeats(chain->points, chain->loop);
            const auto count = static_cast<int>(points.size());
            const auto point = [&](int at) {
                return points[chain->loop ? (at + count) % count : std::clamp(at, 0, count - 1)];
            };
            for (int at = 0; at < (chain->loop ? count : count - 1); ++at) {
                const ChainSegment segment{point(at - 1), point(at), point(at + 1), point(at + 2)};
                add(FixtureForm::segment, segment.shape(), segment);
            }
        }
    }

    /// Null if the entity lacks it, or after a complaint if it has a flaw.
    template <class Component>
    const Component* sound(Entity entity, std::string_view name) {
        const Component* const component = world_.find<Component>(entity);
        const std::string_view flaw = component != nullptr ? component->flaw() : "";
        if (!flaw.empty()) complain(entity, name, flaw);
        return flaw.empty() ? component : nullptr;
    }

    /// Returns whether its center is another.
    bool weigh(BodyRecord& body) {
        BodyDetails& details = details_of(body);
        const RigidBody& rigid = body.rigid;
        const AreaMoments& spread = details.weight.area > 0 ? details.weight : details.extent;
        const float mass = rigid.mass > 0 ? rigid.mass : details.weight.area;
        constexpr float least = 1e-12F;
        details.lacks_mass = body.is_dynamic() && !(mass > least && mass < 1 / least);
        if (details.lacks_mass) {
            table_.massless.push_back(body.entity);
            body.mobility = Mobility::fixed;
        }
        const Vec2 center = body.is_dynamic() ? spread.centroid + rigid.center_shift : Vec2{};
        float inertia = spread.area > 0 ? spread.polar / spread.area * mass : 0;
        if (rigid.inertia > 0) inertia = rigid.inertia;
        const bool turns = body.is_dynamic() && !rigid.fixed_rotation && inertia > least * least;
        body.inverse_mass = body.is_dynamic() ? 1 / mass : 0;
        body.inverse_inertia = turns ? 1 / inertia : 0;

        if (std::exchange(body.local_center, center) == center && body.longest >= 0) return false;
        body.longest = 0;
        table_.each_fixture(body, [&](FixtureId id, const Fixture& fixture) {
            for (const Vec2 corner : corners_of(table_.shapes[id].convex))
                body.longest = std::max(
                    body.longest, distance(fixture.local.apply(corner), center) + fixture.size.z);
        });
        return true;
    }

    void complain(Entity entity, std::string_view subject, std::string_view problem) {
        complaints_.add(world_, entity, subject, problem);
    }

    BodyTable& table_;
    const World& world_;
    Complaints& complaints_;
};

namespace {

template <class... Component>
struct Watched {
    static void watch(World& world) { (world.watch<Component>(), ...); }

    template <class... Filter>
    static void each_changed(const World& world, Epoch since, FunctionRef<void(Entity)> visit) {
        for (const Entity entity :
             world.query<Entity, Changed<Component...>, Filter...>().since(since))
            visit(entity);
    }
};

using BodyComponents = Watched<Transform, RigidBody, Collider, PhysicsMaterial, PolygonShape,
                               CompoundShape, ChainShape, Buoyancy, Wind, Mover, MovingPlatform>;
using Attachments = Watched<Parent, LocalTransform>;

}  // namespace

void BodyTable::watch(World& world) {
    BodyComponents::watch(world);
    Attachments::watch(world);
}

void BodyTable::follow(const World& world, const Tolerances& tolerances, bool has_ground, bool all,
                       Complaints& complaints) {
    ++follows_;
    Reader reader(*this, world, complaints);
    const auto visit = [&](Entity entity) { reader.visit(entity); };
    all = all || tolerances.meter != tolerances_.meter || has_ground != has_ground_;
    tolerances_ = tolerances;
    has_ground_ = has_ground;
    // While the game is paused, no step clears the lists.
    all_edited = all_edited || all || edited.size() > 4 * bodies.size();
    if (all) {
        noted_.clear();
        for (BodyId id = 0; id < bodies.size(); ++id) reader.refresh(id);
        for (const Entity entity : world.query<Entity, AnyOf<Collider, RigidBody>>())
            if (owner_of(entity) == nullptr) visit(entity);
    } else {
        BodyComponents::each_changed<AnyOf<Collider, RigidBody>>(world, checkpoint_, visit);
        Attachments::each_changed<>(world, checkpoint_, visit);
    }
    // Reading one may note others.
    for (std::size_t next = 0; next < noted_.size(); ++next)  // NOLINT(modernize-loop-convert)
        visit(noted_[next]);
    noted_.clear();
    checkpoint_ = world.last_checkpoint();
    update_searches();
}

}  // namespace loam::physics
