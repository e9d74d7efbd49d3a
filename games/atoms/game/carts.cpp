// Carts of blasting powder: a tub and two wheels, all of them pieces.

#include "game/creatures.hpp"
#include "game/state.hpp"
#include "game/systems.hpp"
#include "world/substances.hpp"

#include <loam/gfx/camera.hpp>
#include <loam/rubble/rubble.hpp>

namespace atoms {

using namespace loam;

namespace {

Grid<MaterialId> tub_picture(MaterialId keg) {
    Grid<MaterialId> picture({30, 16}, materials::air);
    for (int y = 0; y < 16; ++y)
        for (int x = 0; x < 30; ++x) {
            const int inset = std::min(x, 29 - x);
            const bool is_keg = inset >= (y == 0 ? 6 : 5) && inset < (y == 0 ? 13 : 14);
            if (y < 7 && is_keg) picture[{x, y}] = y == 3 ? materials::wood : keg;
            if (y >= 7 && inset >= (y - 7) / 4)
                picture[{x, y}] = y == 7 ? materials::iron : materials::wood;
        }
    return picture;
}

/// Iron, with wood between its spokes so that it is seen to turn.
Piece wheel() {
    Piece disc = Piece::disc(10, materials::iron);
    for (const int y : {2, 3, 6, 7})
        for (const int x : {2, 3, 6, 7}) disc.picture[{x, y}] = materials::wood;
    return disc;
}

/// Bodies move even where the sand is frozen, so a cart is built only when the player comes.
void build_carts(Query<Entity, const Transform, With<ParkedCart>> parked,
                 Single<const Camera> camera, const Sand& sand, World& world) {
    for (const auto [entity, transform] : parked) {
        if (!is_near_view(transform.position, camera->position)) continue;
        const Vec2 middle = transform.position;
        world.destroy(entity);
        const Entity tub = world.spawn(
            Transform{middle - Vec2{0, 1}},
            Piece{.picture = tub_picture(Substances(sand.materials()).keg)}, PowderCart{});
        for (const float side : {-8.0F, 8.0F})
            world.spawn(Transform{middle + Vec2{side, 8}}, Parent{tub}, wheel(), Joint{.a = tub},
                        RevoluteJoint{});
    }
}

/// It goes off in a crash, or when fire, the pick or a blast has eaten into it.
void set_off_carts(Query<Entity, PowderCart, const Piece, const Transform> carts,
                   EventReader<ContactHit> hits, EventWriter<Detonation> blasts,
                   Commands& commands) {
    constexpr float crashing_speed = 70;
    std::optional<ContactHit> crash;
    for (const ContactHit hit : hits)
        if (hit.speed > crashing_speed && (carts.contains(hit.a) || carts.contains(hit.b)))
            crash = hit;
    for (auto [entity, cart, piece, transform] : carts) {
        cart.cells = std::max(cart.cells, piece.cells);
        const bool has_crashed = crash && (crash->a == entity || crash->b == entity);
        if (!has_crashed && 4 * piece.cells >= 3 * cart.cells) continue;
        blasts.send({has_crashed ? crash->point - Vec2{0, 6} : transform.position, 28});
        commands.destroy(entity);
    }
}

}  // namespace

void add_carts(Scene& scene) {
    scene.add_system<build_carts>();
    scene.add_system<set_off_carts>();
}

}  // namespace atoms
