#pragma once

// Collisions between entities. mover.hpp has those that are stopped by them.
//
//     scene.use(Collisions{});
//     scene.spawn(Transform{}, Collider{.radius = 4, .trigger = true}, Coin{});
//
//     void collect(EventReader<ContactEntered> entered, Single<Entity, With<Player>> hero) {
//         for (const Contact contact : entered)
//             if (const Entity other = contact.other(*hero)) { ... }
//     }

#include <loam/collide/spatial_hash.hpp>
#include <loam/ecs/entity.hpp>

#include <string_view>

namespace loam {

class Describer;
class Scene;
class World;

/// A circle, `{.radius = 4}`, or a box, `{.size = {8, 14}}`, around an entity's position. With both
/// it is a box with round corners. It never scales with the Transform, and turns with that only
/// as the shape of a RigidBody.
struct Collider {
    static constexpr std::string_view needs = "Collisions";

    Vec2 size{};
    float radius = 0;
    Vec2 offset{};
    /// Bits. Two colliders meet only if each one's mask has a bit of the other's layer.
    std::uint32_t layer = 1;
    std::uint32_t mask = all_layers;
    bool trigger = false;  ///< It has contacts, but stops no Mover and no ray.
    bool one_way = false;  ///< It stops only what comes down on it.

    [[nodiscard]] Hull at(Vec2 position) const {
        return {position + offset, glm::max(size / 2.0F - radius, Vec2{}), radius};
    }
    [[nodiscard]] bool meets(const Collider& other) const {
        return (mask & other.layer) != 0 && (other.mask & layer) != 0;
    }
    [[nodiscard]] std::string_view flaw() const;
};

/// Two colliders that overlap. If one is a trigger, they may instead have crossed each other in the
/// last step: then `depth` is 0, and `normal` is that of the place where they met.
struct Contact {
    Entity a{};  ///< The one with the lower index.
    Entity b{};
    Vec2 normal{};  ///< Moving b this way by `depth` parts them.
    float depth = 0;

    /// None if `one` is neither of the two.
    [[nodiscard]] Entity other(Entity one) const {
        if (one == a) return b;
        return one == b ? a : Entity{};
    }

    friend bool operator==(const Contact&, const Contact&) = default;
};

/// An event: the contact is new in this step.
struct ContactEntered : Contact {};
/// An event: the contact, as it last was, has ended. Either entity may be dead by now.
struct ContactExited : Contact {};

void describe(Describer& describer, ContactEntered& event);
void describe(Describer& describer, ContactExited& event);

struct EntityHit : RayHit {
    Entity entity{};
};

namespace detail {
class BodyIndex;
struct CollisionState;
struct CollisionSystems;
}  // namespace detail

/// A resource: all active colliders, as they stood when contacts were last found. So what it names
/// may have moved or died since. A parallel system may use it.
class Colliders {
public:
    static constexpr std::string_view provided_by = "scene.use(Collisions{})";
    static constexpr bool transient = true;
    using Accept = FunctionRef<bool(Entity)>;

    /// Sorted by a and then b.
    [[nodiscard]] std::span<const Contact> contacts() const;

    /// Visits once each that overlaps the area, such as `Hull::point(input.pointer())`.
    void each_in(const Hull& area, FunctionRef<void(Entity)> visit,
                 std::uint32_t mask = all_layers) const;
    /// The one whose outline is nearest to the point, or that holds it deepest. It may be none.
    [[nodiscard]] Entity nearest(Vec2 point, float within = any_distance,
                                 std::uint32_t mask = all_layers, Accept accept = accept_all) const;
    /// The first that the ray enters. It passes triggers, and knows nothing of grids.
    [[nodiscard]] std::optional<EntityHit> cast_ray(const Ray& ray,
                                                    Accept accept = accept_all) const;

private:
    friend detail::BodyIndex;
    friend detail::CollisionSystems;
    static constexpr auto accept_all = [](Entity) { return true; };

    const detail::CollisionState* state_ = nullptr;
    const detail::BodyIndex* bodies_ = nullptr;
    SpatialHash hash_;
};

/// The first collider or cell of any SolidGrid that the ray meets. For a cell, the entity is the
/// grid's, which may be none.
[[nodiscard]] std::optional<EntityHit> cast_ray(const World& world, const Ray& ray);

/// In Stage::post_update it moves every MovingPlatform and Mover, and later finds the contacts and
/// sends their events: first all exits, then all entries, each in the order of the contacts.
struct Collisions {
    /// The sets of its systems. The first runs before a game's own in that stage, and the second
    /// after them and after children have been placed.
    static constexpr std::string_view moving = "moving";
    static constexpr std::string_view finding = "finding_contacts";

    float cell_size = 0;  ///< See SpatialHash.

    void install(Scene& scene) const;
};

}  // namespace loam
