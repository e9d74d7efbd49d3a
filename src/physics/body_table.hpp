#pragma once

// A copy of every collider and body, in the form that the step needs. It follows the world by
// change detection, so what sleeps costs nothing. Its contents are always what reading the world
// anew would give; only their places in its arrays depend on history.

#include "broad_phase.hpp"
#include "complaints.hpp"
#include "float4.hpp"
#include "manifold.hpp"

#include <loam/physics/physics.hpp>

#include <vector>

namespace loam::physics {

using BodyId = std::uint32_t;
inline constexpr std::uint32_t no_id = 0xffffffff;

/// How a body takes part in the step.
enum class Mobility : std::uint8_t {
    fixed,
    kinematic,
    platform,  ///< A MovingPlatform, which collide moves after the step.
    mover,     ///< Likewise a Mover. It pushes with limited force.
    dynamic,
};

/// What areas and riders add to a body for one step. Unlike a game's forces, it is never state.
struct StepLoad {
    Vec2 force{};
    float torque = 0;
    float mass = 0;
    float inertia = 0;

    void add_force(Vec2 amount, Vec2 arm) {
        force += amount;
        torque += cross(arm, amount);
    }
};

/// An entity with a RigidBody, or one with only a Collider.
struct BodyRecord {
    Entity entity{};
    Mobility mobility = Mobility::fixed;
    bool is_rigid = false;  ///< It has a RigidBody.
    bool held = false;      ///< See BodyIndex. Only such a body's shapes follow its rotation.
    /// Its place among the bodies that move in this step, from 1. All others have 0.
    std::uint32_t slot = 0;
    FixtureId first_fixture = no_id;

    Isometry pose{};
    float angle = 0;
    Vec2 center{};  ///< Of its mass, in the world.
    Vec2 local_center{};
    float inverse_mass = 0;
    float inverse_inertia = 0;
    float thinnest = 0;  ///< The least inner radius of its pieces.
    float longest = 0;   ///< The distance of its farthest point from its center.
    RigidBody rigid{};
    StepLoad load{};

    Isometry start{};  ///< Its pose before the step `started_in`.
    std::uint64_t started_in = 0;

    [[nodiscard]] bool is_dynamic() const { return mobility == Mobility::dynamic; }
    [[nodiscard]] bool is_grouped_with(const BodyRecord& other) const {
        return rigid.group != 0 && rigid.group == other.rigid.group;
    }
    /// Whether the game has given it a force or an impulse for the next step.
    [[nodiscard]] bool is_pushed() const {
        return rigid.force != Vec2{} || rigid.impulse != Vec2{} || rigid.torque != 0 ||
               rigid.angular_impulse != 0;
    }
    /// Whether every fast body must stop at it.
    [[nodiscard]] bool is_wall() const { return !is_dynamic() || rigid.bullet; }
};

/// What a step seldom needs of a body.
struct BodyDetails {
    AreaMoments weight{};      ///< Of its shapes, with mass in place of area.
    AreaMoments extent{};      ///< The same at an even density.
    std::uint64_t shapes = 0;  ///< A hash of all that its fixtures were made from.
    std::uint32_t teleports = 0;
    bool lacks_mass = false;
};

enum class FixtureForm : std::uint8_t { hull, polygon, segment };

/// One convex piece of a collider.
struct Fixture {
    // The narrow phase needs only this cache line.
    alignas(64) Float4 frame{};  ///< Its own origin in the world, and its cosine and sine.
    /// For a hull, half its width and height. Then its radius, and the root of its friction.
    Float4 size{};
    Entity entity{};
    std::uint32_t piece = 0;
    std::uint32_t slot = 0;  ///< Its body's.
    float restitution = 0;
    float rolling_resistance = 0;
    float conveyor_speed = 0;
    FixtureForm form = FixtureForm::hull;
    Mobility mobility = Mobility::fixed;  ///< Its body's.
    bool trigger = false;
    bool one_way = false;

    Isometry local{};  ///< Its frame in its body's.
    Aabb bounds{};
    Aabb fat{};
    FixtureId next = no_id;  ///< Of the same body.
    BodyId body = no_id;
    /// A Mover in whole pixels stops up to one short of a body, and so pushes from that far.
    float reach = 0;
    bool is_grouped = false;  ///< Its body has a group.
    bool is_area = false;     ///< It has Buoyancy or Wind.
    bool is_wall = false;     ///< Its body is.

    void set_material(const PhysicsMaterial& material) {
        size.w = std::sqrt(material.friction);
        restitution = material.restitution;
        rolling_resistance = material.rolling_resistance;
        conveyor_speed = material.conveyor_speed;
    }
    [[nodiscard]] Isometry pose() const { return {{frame.x, frame.y}, {frame.z, frame.w}}; }
};

/// What a fixture is in its own frame.
struct FixtureShape {
    Convex convex{};
    ChainSegment segment{};
    AreaMoments moments{};
    float density = 0;
};

class BodyTable {
public:
    /// Has the world track what `follow` looks at.
    static void watch(World& world);

    /// The entity has gained or lost something, or has come or gone.
    void note(Entity entity) { noted_.push_back(entity); }
    /// Reads what has changed, or with `all` everything, and updates the broad phase.
    void follow(const World& world, const Tolerances& tolerances, bool has_ground, bool all,
                Complaints& complaints);
    /// What has been written to the world up to now is known here.
    void skip_changes(World& world) { checkpoint_ = world.checkpoint(); }

    /// Whether gravity pulls down the screen. Otherwise what lies below a mover is no ground.
    [[nodiscard]] bool has_ground() const { return has_ground_; }

    /// The body that is that entity, or null.
    [[nodiscard]] BodyRecord* find(Entity entity) {
        return const_cast<BodyRecord*>(std::as_const(*this).find(entity));
    }
    [[nodiscard]] const BodyRecord* find(Entity entity) const {
        const BodyRecord* const owner = owner_of(entity);
        return owner != nullptr && owner->entity == entity ? owner : nullptr;
    }
    /// The body that the entity is, or is a part of. Null if there is none.
    [[nodiscard]] const BodyRecord* owner_of(Entity entity) const {
        if (entity.index >= owners_.size()) return nullptr;
        const Owner& owner = owners_[entity.index];
        return owner.entity == entity && owner.body != no_id ? &bodies[owner.body] : nullptr;
    }
    [[nodiscard]] BodyId id_of(const BodyRecord& body) const {
        return static_cast<BodyId>(&body - bodies.data());
    }

    template <class Visit>
    void each_fixture(const BodyRecord& body, const Visit& visit) const {
        for (FixtureId id = body.first_fixture; id != no_id; id = fixtures[id].next)
            visit(id, fixtures[id]);
    }
    /// In the world's coordinates.
    [[nodiscard]] Convex convex_of(FixtureId id) const {
        return transformed(shapes[id].convex, fixtures[id].pose());
    }
    [[nodiscard]] Vec2 centroid_of(FixtureId id) const {
        return fixtures[id].pose().apply(shapes[id].moments.centroid);
    }
    [[nodiscard]] const BodyDetails& details_of(const BodyRecord& body) const {
        return details_[id_of(body)];
    }
    [[nodiscard]] const LayerFilter& layers_of(FixtureId id) const {
        return broad_phase.proxy(id).layers;
    }
    [[nodiscard]] Aabb bounds_of(const BodyRecord& body) const;

    /// Moves a body and its fixtures. Several threads may place different bodies. The heading must
    /// be the `heading_of` the angle. If it returns true, call `refit` afterwards.
    bool place(BodyRecord& body, const Isometry& given, float angle);
    /// Tells the broad phase of those fixtures that have left their fat bounds.
    void refit(const BodyRecord& body);
    /// Call it after that, and before any search.
    void update_searches();

    std::vector<BodyRecord> bodies;  ///< One without an entity is free.
    std::vector<Fixture> fixtures;
    std::vector<FixtureShape> shapes;  ///< Beside `fixtures`.
    BroadPhase broad_phase;
    BroadPhase walls{/*finds_pairs=*/false};  ///< Of the fixtures that are.
    int triggers = 0;                         ///< How many fixtures are.

    // What `follow` has found since the step last cleared these. They may name more than that.

    std::vector<Entity> massless;
    std::vector<Entity> edited;   ///< Bodies that may differ, or have gone.
    std::vector<Aabb> disturbed;  ///< Where something that is not dynamic has come, gone or moved.
    bool all_edited = false;      ///< In place of both lists.
    std::uint64_t revision = 0;   ///< Grows when a body's shapes or mobility change.

private:
    struct Owner {
        Entity entity{};
        BodyId body = no_id;
        std::uint64_t read_in = 0;  // The last call of `follow` that has read it as a body.
    };
    /// An entity with a Collider, and its frame in its body's.
    struct Part {
        Entity entity{};
        Isometry local{};
        Vec2 scale{1, 1};
    };
    class Reader;

    Owner& owner_entry(Entity entity);
    void remove(BodyId id);
    void remove_fixtures(BodyRecord& body);
    void add_fixture(BodyRecord& body, Fixture fixture, const FixtureShape& shape,
                     LayerFilter layers);
    /// Gives the fixtures the body's mobility.
    void reclassify(const BodyRecord& body);
    void disturb(const BodyRecord& body);

    Tolerances tolerances_{};
    bool has_ground_ = true;
    std::vector<BodyDetails> details_;  // Beside `bodies`.
    std::vector<Owner> owners_;         // By entity.
    std::vector<BodyId> free_bodies_;
    std::vector<FixtureId> free_fixtures_;
    std::vector<Entity> noted_;
    std::vector<Part> parts_;
    Epoch checkpoint_ = 0;
    std::uint64_t follows_ = 0;
};

}  // namespace loam::physics
