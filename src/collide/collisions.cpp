#include "body_index.hpp"
#include "collision_state.hpp"
#include "crossings.hpp"
#include "entity_order.hpp"
#include "movers.hpp"

#include <loam/collide/collisions.hpp>
#include <loam/core/binary.hpp>
#include <loam/ecs/hierarchy.hpp>
#include <loam/sim/scene.hpp>
#include <loam/sim/solids.hpp>

namespace loam {
namespace detail {

void describe(Describer& describer, Footings& /*footings*/) {
    describer.as_packed(
        {.write =
             [](const void* footings, BinaryWriter& writer) {
                 writer.write(static_cast<const Footings*>(footings)->all);
             },
         .read =
             [](void* footings, BinaryReader& reader) {
                 static_cast<Footings*>(footings)->all = reader.read<std::vector<Footing>>();
             },
         .size_bytes =
             [](const void* footings) {
                 return std::span(static_cast<const Footings*>(footings)->all).size_bytes();
             }});
}

void keep_one_of_each_pair(std::vector<Contact>& contacts) {
    std::ranges::sort(contacts, {}, [](const Contact& each) {
        return std::tuple(each.a, each.b, -each.depth, each.normal.x, each.normal.y);
    });
    contacts.erase(std::ranges::unique(contacts, {}, pair_of).begin(), contacts.end());
}

struct ContactScratch {
    static constexpr std::string_view saved_name = "loam::ContactScratch";
    static constexpr std::string_view first_saved_name = "loam::detail::ContactScratch";
    static constexpr bool transient = true;

    collide::EntityOrder order;
    std::vector<Contact> earlier;
    std::vector<Footing> earlier_footings;
    collide::CrossingFinder crossings;
};

struct CollisionSystems {
    static void index(const CollisionState& state, Colliders& colliders) {
        if (colliders.state_ == nullptr)
            colliders.hash_ = SpatialHash(state.flaw().empty() ? state.cell_size : 0);
        colliders.state_ = &state;
        colliders.hash_.clear();
        for (const PlacedCollider& each : state.placed)
            colliders.hash_.add(each.hull, each.layer, each.mask);
        colliders.hash_.build();
    }

    static void place(World& world, CollisionState& state, Colliders& colliders,
                      ContactScratch& scratch) {
        const auto each = [&](const auto& visit) {
            each_plain_collider<const Transform, const Collider>(world, visit);
        };
        scratch.order.clear(world.entity_capacity());
        each([&](Entity entity, const Transform&, const Collider&) { scratch.order.mark(entity); });
        state.placed.resize(scratch.order.count());
        state.footings.all.resize(state.placed.size());
        each([&](Entity entity, const Transform& transform, const Collider& collider) {
            const std::uint32_t id = scratch.order.place_of(entity);
            state.placed[id] = {entity,           collider.at(transform.position),
                                collider.layer,   collider.mask,
                                collider.trigger, collider.one_way};
            state.footings.all[id] = {entity, transform.position, transform.teleports};
        });
        each_plain_collider<const Parent, With<Transform, LocalTransform, Collider>>(
            world, [&](Entity entity, const Parent& parent) {
                state.footings.all[scratch.order.place_of(entity)].parent = parent.entity;
            });
        index(state, colliders);
    }

    static void find_contacts(World& world, CollisionState& state, Colliders& colliders,
                              ContactScratch& scratch, collide::MoverScratch& movers) {
        scratch.earlier_footings = state.footings.all;
        for (const auto& [entity, teleports] : movers.attached) {
            // One that has teleported counts as newly attached, which is a jump.
            const auto was =
                std::ranges::lower_bound(scratch.earlier_footings, entity, {}, &Footing::entity);
            if (was != scratch.earlier_footings.end() && was->entity == entity &&
                was->teleports != teleports)
                was->parent = {};
        }
        place(world, state, colliders, scratch);
        scratch.earlier.assign(state.contacts.begin(), state.contacts.end());
        state.contacts.clear();
        for (const HullPair& pair : colliders.hash_.find_pairs())
            state.contacts.push_back({state.placed[pair.a].entity, state.placed[pair.b].entity,
                                      pair.normal, pair.depth});
        scratch.crossings.find(
            {world, movers.around, colliders.hash_, scratch.earlier_footings, scratch.earlier},
            state);
        movers.around.clear();
        if (colliders.bodies_ != nullptr) {
            const std::size_t plain = state.contacts.size();
            scratch.crossings.find_with(*colliders.bodies_, state);
            colliders.bodies_->add_overlaps(state.contacts);
            if (state.contacts.size() > plain) keep_one_of_each_pair(state.contacts);
        }

        // A crossing is over in the next step, even if the two meet again in that.
        send_unless<ContactExited>(world, scratch.earlier, state.contacts,
                                   [](Contact old, Contact) { return !is_crossing(old); });
        send_unless<ContactEntered>(world, state.contacts, scratch.earlier,
                                    [](Contact, Contact old) { return !is_crossing(old); });
    }

    /// An event for each of `these`, unless `those` have the same pair and the contact `lasts`.
    template <class Event>
    static void send_unless(World& world, std::span<const Contact> these,
                            std::span<const Contact> those, auto lasts) {
        auto other = those.begin();
        for (const Contact& contact : these) {
            while (other != those.end() && pair_of(*other) < pair_of(contact)) ++other;
            if (other == those.end() || pair_of(*other) != pair_of(contact) ||
                !lasts(contact, *other))
                world.send(Event{contact});
        }
    }
};

}  // namespace detail

namespace {

void describe_contact(Describer& describer, Contact& contact) {
    describer.field("a", contact.a);
    describer.field("b", contact.b);
    describer.field("normal", contact.normal);
    describer.field("depth", contact.depth);
}

}  // namespace

void describe(Describer& describer, ContactEntered& event) {
    describe_contact(describer, event);
}

void describe(Describer& describer, ContactExited& event) {
    describe_contact(describer, event);
}

std::string_view Collider::flaw() const {
    return size.x >= 0 && size.y >= 0 && radius >= 0 ? "" : "size and radius must be 0 or more";
}

std::span<const Contact> Colliders::contacts() const {
    if (state_ == nullptr) return {};
    return bodies_ != nullptr ? bodies_->with_solid_contacts(state_->contacts) : state_->contacts;
}

void Colliders::each_in(const Hull& area, FunctionRef<void(Entity)> visit,
                        std::uint32_t mask) const {
    hash_.each_in(area, [&](SpatialHash::Id id) { visit(state_->placed[id].entity); }, mask);
    if (bodies_ != nullptr) bodies_->each_in(area, visit, mask);
}

Entity Colliders::nearest(Vec2 point, float within, std::uint32_t mask, Accept accept) const {
    const auto found = hash_.nearest(
        point, within, mask, [&](SpatialHash::Id id) { return accept(state_->placed[id].entity); });
    const Entity plain = found ? state_->placed[*found].entity : Entity{};
    if (bodies_ == nullptr) return plain;
    const float gap = found ? separation(Hull::point(point), hash_.hull(*found)).distance : within;
    const auto body = bodies_->nearest(point, std::max(gap, std::min(within, 0.0F)), mask, accept);
    return body.entity && (!plain || body.distance < gap) ? body.entity : plain;
}

std::optional<EntityHit> Colliders::cast_ray(const Ray& ray, Accept accept) const {
    const auto hit = hash_.cast_ray(ray, [&](SpatialHash::Id id) {
        const detail::PlacedCollider& each = state_->placed[id];
        if (each.trigger || (each.one_way && loam::cast_ray(each.hull, ray)->normal.y >= 0))
            return false;
        return accept(each.entity);
    });
    if (bodies_ != nullptr) {
        Ray rest = ray;
        if (hit) rest.length = hit->distance;
        if (const std::optional<EntityHit> nearer = bodies_->cast_ray(rest, accept)) return nearer;
    }
    if (!hit) return {};
    return EntityHit{*hit, state_->placed[hit->id].entity};
}

std::optional<EntityHit> cast_ray(const World& world, const Ray& ray) {
    std::optional<EntityHit> best;
    Ray rest = ray;
    each_solid_grid(world, [&](const SolidGrid& grid, Entity owner) {
        if (const std::optional<RayHit> hit = cast_ray(grid, rest)) {
            best = EntityHit{*hit, owner};
            rest.length = hit->distance;
        }
    });
    const auto* const colliders = world.find_resource<Colliders>();
    if (colliders == nullptr) return best;
    const auto hit = colliders->cast_ray(rest, [&](Entity entity) { return world.active(entity); });
    return hit ? hit : best;
}

void Collisions::install(Scene& scene) const {
    using Systems = detail::CollisionSystems;
    // Physics uses it too, and a game may name both.
    const bool installed = scene.world().find_resource<Colliders>() != nullptr;
    const auto& state = scene.insert_resource(detail::CollisionState{.cell_size = cell_size});
    require(state.flaw().empty(), "Collisions: {}", state.flaw());
    if (installed) return;
    scene.follow_rules("collide", 2);
    scene.insert_resource(Colliders{});
    scene.insert_resource(detail::ContactScratch{});

    scene.add_system<Systems::place>()
        .named("loam::place_colliders")
        .in(SystemPhase::contacts)
        .in(Stage::startup);
    collide::add_movers(scene)
        .named("loam::move_colliders")
        .in(SystemPhase::physics)
        .in_set(moving);
    scene.add_system<Systems::find_contacts>()
        .named("loam::find_contacts")
        .in(SystemPhase::contacts)
        .in_set(finding);
    scene.add_system<Systems::index>().named("loam::index_colliders").in(SystemPhase::broad_phase);
}

}  // namespace loam
