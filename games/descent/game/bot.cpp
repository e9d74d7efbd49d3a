// A player that clears each floor and then makes for the ring. It knows where everything lies, but
// attacks only what the squad sees, and has nothing but a player's input.

#include "game/actions.hpp"
#include "game/systems.hpp"
#include "game/tactics.hpp"

#include <cmath>

namespace descent {

using namespace loam;

namespace {

constexpr int steps_over_a_menu = 150;

void answer_menus(const Session& session, const Expedition& expedition, BotInput& input) {
    if (session.menu == Menu::pause) input.send(Resume{});
    if (session.steps_since_end < steps_over_a_menu) return;
    if (session.menu == Menu::summary) input.send(SetOut{});
    if (session.menu != Menu::boons) return;
    const auto rarest = std::ranges::min_element(
        session.offer, {}, [&](Boon boon) { return std::pair(expedition.count(boon), boon); });
    input.send(TakeBoon{static_cast<int>(rarest - session.offer.begin())});
}

/// It fights best from afar.
void choose_fighter(Query<const Hero, Without<Fallen>> heroes, const Expedition& expedition,
                    const Content& content, const Time& time, BotInput& input) {
    const auto range_of = [&](int slot) { return content[expedition.squad.at(slot).weapon].range; };
    for (const Hero& hero : heroes)
        if (range_of(hero.slot) > range_of(expedition.led) && time.tick % 20 == 0)
            input.hold(actions::next_fighter);
}

struct Danger {
    Vec2 way_out{};
    bool imminent = false;
};

/// It takes as long to notice a threat as a good player does.
Danger sense_danger(Vec2 position, Hazards hazards, Query<const Shot, const Transform> shots) {
    constexpr float foresight = 0.5F;
    constexpr float reaction = 0.25F;
    Danger danger;
    for (const Hazard& hazard : hazards) {
        if (seconds_in(hazard.timer.age) < reaction) continue;
        const Vec2 out = escape(hazard, position);
        danger.way_out += out;
        danger.imminent = danger.imminent || (out != Vec2{} && hazard.timer.left() < 8);
    }
    for (const auto [shot, transform] : shots) {
        if (!shot.hostile || shot.flown < length(shot.velocity) * reaction) continue;
        const Vec2 from = transform.position;
        const Vec2 out = escape({from, from + shot.velocity * foresight, 0, Timer{1}}, position);
        danger.way_out += out;
        danger.imminent = danger.imminent || (out != Vec2{} && distance(from, position) < 0.9F);
    }
    return danger;
}

/// It remembers nothing, so it plays on from a save as it would have without.
class Bot {
public:
    static constexpr bool transient = true;

    void process(Single<const Transform, With<Led>> leader,
                 Query<const Body, With<Hero>, Without<Fallen>> heroes, Foes foes, Hazards hazards,
                 Query<const Shot, const Transform> shots,
                 Query<const Kind, const Transform, With<Item>> items, const Floor& floor,
                 const Sight& sight, const Projection& view, const Expedition& expedition,
                 const Content& content, BotInput& input) {
        bool wounded = false;
        for (const Body& hero : heroes) wounded = wounded || needs_healing(hero);
        goals_.clear();
        for (const auto [transform, body, monster] : foes)
            goals_.push_back(cell_at(transform.position));
        for (const auto [kind, transform] : items)
            if (wounded || content[kind].behaviour != Behaviour::healing)
                goals_.push_back(cell_at(transform.position));
        const Vec2 position = leader->position;
        route_.lead_to(goals_, floor);
        if (goals_.empty() || std::isinf(route_.distance(position)))
            route_.lead_to(std::array{floor.exit}, floor);

        const Blueprint& weapon = content[expedition.squad.at(expedition.led).weapon];
        Vec2 wish = route_.heading(position, floor);
        Vec2 aim = wish != Vec2{} ? position + wish * 3.0F : position;
        if (const auto target = find_target(foes, position, weapon.range * 0.9F, floor, sight)) {
            wish = keep_distance(position, *target, weapon, floor);
            aim = target->lead(position, weapon);
            input.hold(actions::attack);
        }
        const Danger danger = sense_danger(position, hazards, shots);
        if (danger.way_out != Vec2{})
            wish = open_direction(position, normalized(danger.way_out) + wish * 0.5F, floor);
        if (danger.imminent) input.hold(actions::dash);

        input.pointer = view.to_picture(aim) + hand_height;
        input.set(actions::walk, normalized(view.to_picture(wish) / view.tile));
    }

private:
    std::vector<IVec2> goals_;
    Route route_;
};

}  // namespace

void add_bot(Scene& scene) {
    scene.set_bot<answer_menus>();
    scene.set_bot<choose_fighter>().run_if<is_playing>();
    scene.add_system<Bot>().in(Stage::bot).run_if<is_playing>();
}

}  // namespace descent
