// How bodies move and jostle, and how the camera follows and shakes.

#include "game/systems.hpp"

#include <loam/collide/mover.hpp>
#include <loam/sim/solids.hpp>

namespace descent {

using namespace loam;

namespace {

void propel(Query<Body, Mover> bodies) {
    constexpr float knock_kept = 0.84F;
    constexpr float hardest_knock = 12;
    for (auto [body, mover] : bodies) {
        body.knock = move_toward({}, body.knock, hardest_knock);
        mover.velocity = body.stride + body.knock;
        body.knock = move_toward(body.knock * knock_kept, {}, 0.02F);
    }
}

void jostle(const Colliders& colliders, Query<Mover, const Kind, Optional<const Monster>> bodies,
            Query<With<Led>> leader, const Content& content) {
    constexpr float firmness = 14;
    const auto shove = [&](Entity entity, Entity by, Vec2 overlap) {
        auto [mover, kind, monster] = bodies.get(entity);
        const bool is_set = monster != nullptr &&
                            (content[kind].behaviour == Behaviour::turret ||
                             monster->phase == Phase::winding || monster->phase == Phase::striking);
        // Followers make way for the player.
        const bool outranks = leader.contains(entity) && std::get<2>(bodies.get(by)) == nullptr;
        if (!is_set && !outranks) mover.velocity += overlap * firmness;
    };
    for (const auto& [a, b, normal, depth] : colliders.contacts()) {
        if (!bodies.contains(a) || !bodies.contains(b)) continue;
        shove(a, b, -normal * depth);
        shove(b, a, normal * depth);
    }
}

void age(Query<Entity, Timer> fleeting, Commands& commands) {
    for (auto [entity, timer] : fleeting)
        if (timer.advance()) commands.destroy(entity);
}

/// The camera's own `follow` would smooth a shake away.
struct Viewpoint {
    Vec2 focus{};
    float tremor = 0;

    void process(Single<Camera> camera, Single<const Transform, const Body, With<Led>> leader,
                 EventReader<Jolt> jolts, const Projection& view, Time& time, Random& random) {
        for (const Jolt jolt : jolts) {
            tremor = std::max(tremor, jolt.strength);
            time.hit_stop = std::max(time.hit_stop, jolt.stop);
        }
        const auto [transform, body] = *leader;
        focus = lerp(focus, view.to_picture(transform.position + body.facing) + hand_height, 0.09F);
        camera->position = focus + random.direction() * tremor;
        tremor = std::max(tremor * 0.84F - 0.03F, 0.0F);
    }
};

}  // namespace

void add_motion(Scene& scene) {
    scene.use(Collisions{});
    add_solid_source(scene, [](const World& world, SolidVisitor visit) {
        // These only stop feet. What stops light is for the view to say.
        const Grid<Terrain>& cells = world.resource<Floor>().cells;
        const auto read = [&](IVec2 cell) { return SolidCell{.box = solid_cell(cells[cell]).box}; };
        visit(SolidsFrom({.size = cells.size()}, read), {});
    });
    scene.add_system<propel>();
    scene.add_system<jostle>();
    scene.add_system<age>();

    // One canvas for all projects, so that the HUD is laid out once. The zoom gives their frame.
    constexpr Vec2 canvas{480, 270};
    const Manifest& manifest = scene.service<const Content>().project.manifest;
    const Vec2 fit = canvas / Vec2(manifest.frame);
    const Vec2 start = manifest.projection.center_of(scene.world().resource<Floor>().start);
    scene.spawn(Camera{.size = canvas,
                       .position = start,
                       .zoom = std::min(fit.x, fit.y),
                       .scaling = Scaling::expand,
                       .background = colors::black});
    scene.add_system(Viewpoint{start}).in(Stage::post_update);
}

}  // namespace descent
