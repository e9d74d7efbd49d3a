// How a floor ends: by the ring, by the last hero's fall, or with --descend by getting nowhere.

#include "assets.hpp"
#include "game/ground.hpp"
#include "game/systems.hpp"

namespace descent {

using namespace loam;

namespace {

constexpr float holding_seconds = 5;
constexpr float health_regained = 0.3F;
constexpr float health_of_the_fallen = 0.4F;

using Squad = Query<const Hero, const Body, const Transform>;

/// The leader starts it, and it goes faster with each fighter inside, and with nothing left to
/// fear.
void hold_ring(Squad heroes, Query<With<Monster>> monsters, const Expedition& expedition,
               Ring& ring, Cues& cues) {
    float standing = 0;
    float inside = 0;
    bool held = false;
    for (const auto [hero, body, transform] : heroes) {
        if (body.health <= 0) continue;
        ++standing;
        if (distance(transform.position, ring.position) > Ring::radius) continue;
        ++inside;
        held = held || hero.slot == expedition.led;
    }
    if (held && !ring.held) cues.play(assets::sounds::ring, {.max_voices = 1});
    ring.held = held;
    const float rate = held ? inside / standing * (monsters.empty() ? 2.5F : 1) : -0.5F;
    ring.charge = std::clamp(ring.charge + rate * Time::dt / holding_seconds, 0.0F, 1.0F);
}

void judge(Squad heroes, const Ring& ring, const Floor& floor, const Content& content,
           Session& session, Random& random, Cues& cues) {
    bool anyone_stands = false;
    for (const auto [hero, body, transform] : heroes)
        anyone_stands = anyone_stands || body.health > 0;
    if (!anyone_stands) session.fate = Fate::dead;
    if (!anyone_stands || ring.charge < 1) return;

    const int last = content.project.manifest.last_depth.value_or(Depths::deepest);
    session.fate = floor.depth >= last ? Fate::won : Fate::descended;
    cues.play(assets::sounds::descend);

    std::array<Boon, boon_count> boons{};
    for (int boon = 0; boon < boon_count; ++boon) boons.at(boon) = static_cast<Boon>(boon);
    random.shuffle(boons);
    std::copy_n(boons.begin(), session.offer.size(), session.offer.begin());
}

/// Getting somewhere is seeing a new cell or slaying a monster.
struct Watchdog {
    int progress = 0;
    int idle_steps = 0;

    void process(const Sight& sight, Session& session) {
        const int now = sight.discovered + session.slain;
        idle_steps = std::exchange(progress, now) == now ? idle_steps + 1 : 0;
        // Enough to walk across a large map, which may all have been seen.
        const IVec2 size = sight.cells.size();
        if (idle_steps > steps_in(60 + static_cast<float>(size.x + size.y) / 2))
            session.fate = Fate::stuck;
    }
};

/// Once, in the step in which the floor's fate was settled.
void take_stock(Squad heroes, const Floor& floor, const Time& time, Session& session,
                Expedition& expedition) {
    if (is_playing(session) || session.steps_since_end++ > 0) return;
    FloorRecord record{floor.depth, static_cast<int>(time.step), session.slain,
                       static_cast<int>(session.wounds), expedition.level};
    for (const auto [hero, body, transform] : heroes) {
        Fighter& fighter = expedition.squad.at(hero.slot);
        fighter.weakened = body.health <= 0;
        fighter.health = fighter.weakened ? health_of_the_fallen
                                          : std::min(body.health_left() + health_regained, 1.0F);
        if (!fighter.weakened) ++record.standing;
    }
    expedition.records.push_back(record);
}

}  // namespace

void add_evacuation(Scene& scene) {
    scene.insert_resource(Ring{middle_of(scene.world().resource<Floor>().exit)});
    scene.add_system<hold_ring>().run_if<is_playing>();
    scene.add_system<judge>().run_if<is_playing>();
    if (scene.world().resource<Expedition>().goal)
        scene.add_system<Watchdog>().run_if<is_playing>();
    scene.add_system<take_stock>();
}

}  // namespace descent
