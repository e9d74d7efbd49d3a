// Blasts, and the noise, dust and shaking of whatever comes down.

#include "game/creatures.hpp"
#include "game/state.hpp"
#include "game/systems.hpp"
#include "world/substances.hpp"

#include <loam/gfx/camera.hpp>
#include <loam/rubble/rubble.hpp>
#include <loam/sand/sand_tools.hpp>

namespace atoms {

using namespace loam;

/// An event: the picture shakes by so many cells.
struct Jolt {
    float cells = 0;
};

namespace {

/// From 1 at a blast's middle to 0 beyond its reach, or behind a wall that has withstood it.
float force_on(Vec2 place, const Detonation& blast, const Sand& sand, const MaterialSet& walls) {
    const float force =
        1 - distance(place, blast.position) / (1.6F * static_cast<float>(blast.radius));
    return force > 0 && !cast_ray(sand, blast.position, place, walls) ? force : 0;
}

void detonate(EventReader<Detonation> blasts,
              Query<SandWalker, const Transform, Optional<const Creature>> walkers, Sand& sand,
              const Mode& mode, Random& random, EventWriter<Jolt> jolts, Cues& cues) {
    for (const Detonation blast : blasts) {
        const MaterialSet spared = Substances(sand.materials()).unbreakable();
        explode(sand, cell_at(blast.position), random, {.radius = blast.radius, .spares = spared});
        const MaterialSet walls = solid_materials(sand.materials(), spared);
        for (auto [walker, transform, creature] : walkers) {
            const float force = force_on(transform.position, blast, sand, walls);
            if (creature != nullptr)
                wound(walker, 0.3F * force);
            else if (!mode.sandbox)
                walker.health = std::max(walker.health - 60 * force, 0.0F);
        }
        jolts.send({4});
        cues.emit(Blast{blast.position});
        cues.play(assets::sounds::blast);
    }
}

void sound_impacts(EventReader<ContactHit> hits, EventReader<PieceShattered> breaks,
                   Query<const Piece> pieces, Single<const Camera> camera, EventWriter<Jolt> jolts,
                   Cues& cues) {
    // Of a shower of debris, only the heaviest blow is heard.
    float heaviest = 0.08F;
    std::optional<Vec2> place;
    for (const ContactHit hit : hits) {
        const int cells = pieces.contains(hit.a) ? pieces.get(hit.a).cells : 0;
        const float weight =
            std::min(std::sqrt(static_cast<float>(cells)) * hit.speed / 6000, 1.0F);
        if (weight <= heaviest || !is_near_view(hit.point, camera->position)) continue;
        heaviest = weight;
        place = hit.point;
    }
    if (place) {
        cues.play(assets::sounds::thud,
                  {.volume = 0.3F + heaviest, .pitch = 1.6F - heaviest, .max_voices = 3});
        cues.emit(dust(*place, rgb(0xcfc4b4), 1 + static_cast<int>(10 * heaviest)));
        if (heaviest > 0.3F) jolts.send({3 * heaviest});
    }
    for (const PieceShattered broken : breaks) {
        if (!is_near_view(broken.point, camera->position)) continue;
        const float size = std::min(static_cast<float>(broken.cells) / 800, 1.0F);
        cues.play(assets::sounds::crash,
                  {.volume = 0.3F + 0.7F * size, .pitch = 2 - size, .max_voices = 3});
    }
}

struct ShakeCamera {
    float strength = 0;
    Vec2 offset{};

    void process(EventReader<Jolt> jolts, Single<Camera> camera, const Mode& mode, Random& random) {
        for (const Jolt jolt : jolts) strength = std::max(strength, jolt.cells);
        strength = strength > 0.3F && !mode.sandbox ? strength * 0.88F : 0;
        const Vec2 next = strength > 0 ? random.direction() * strength : Vec2{};
        camera->position += next - std::exchange(offset, next);
    }
};

}  // namespace

void add_impacts(Scene& scene) {
    scene.add_system<detonate>();
    scene.add_system<sound_impacts>();
    scene.add_system<ShakeCamera>();
}

}  // namespace atoms
