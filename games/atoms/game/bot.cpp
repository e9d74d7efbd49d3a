// It knows the route as a miner knows the mine, follows the signs, and sees the rest in the cells
// before it.

#include "game/actions.hpp"
#include "game/creatures.hpp"
#include "game/state.hpp"
#include "game/systems.hpp"
#include "game/tips.hpp"
#include "world/generator.hpp"

#include <loam/physics/rigid_body.hpp>
#include <loam/sand/sand_tools.hpp>

namespace atoms {

using namespace loam;

namespace {

struct Throw {
    Item item{};
    Vec2 target{};
};

Vec2 waypoint(const Route& route, int index) {
    const IVec2 floor = route.points[std::min<std::ptrdiff_t>(index, std::ssize(route.points) - 1)];
    return center_of(floor - IVec2{0, player_radius + 1});
}

int count_near(const Sand& sand, MaterialId material, Vec2 middle, IVec2 size) {
    return static_cast<int>(sand.count(material, IRect::from_center(cell_at(middle), size)));
}

using Creatures = Query<const Creature, const Transform>;
using Carts = Query<const RigidBody, const Transform, With<PowderCart>>;
using Globs = Query<const Transform, With<Spit>>;
using Signs = Query<const Sign, const Transform>;

/// The creature whose hall the bot is in, and what the sign there says.
struct Fight {
    Creature foe;
    Vec2 place{};
    std::optional<Throw> advice{};
    Vec2 post{};
};

std::optional<Fight> fight_near(Vec2 here, Creatures creatures, Signs signs) {
    for (const auto [creature, transform] : creatures) {
        const Vec2 gap = glm::abs(creature.home - here);
        if (gap.x > 150 || gap.y > 60) continue;
        Fight fight{creature, transform.position};
        for (const auto [sign, post] : signs) {
            const std::optional<Item> item = advice_of(sign.tip).item;
            if (!item || !sign.aim || distance(post.position, creature.home) > 140) continue;
            fight.advice = Throw{*item, post.position + Vec2(*sign.aim)};
            fight.post = post.position;
        }
        // It has yet to reach the sign.
        const float way = glm::sign(creature.home.x - fight.post.x);
        if (fight.advice && (fight.post.x - here.x) * way > 6) continue;
        return fight;
    }
    return {};
}

/// How far below that place lava or acid lies, if nothing is in between.
std::optional<float> drop_to_danger(const Sand& sand, Vec2 place) {
    MaterialSet stops = solid_materials(sand.materials(), {materials::player});
    stops.insert(materials::lava);
    stops.insert(materials::acid);
    const std::optional<SandHit> hit = cast_ray(sand, place, place + Vec2{0, 60}, stops);
    if (!hit || (hit->material != materials::lava && hit->material != materials::acid)) return {};
    return hit->distance;
}

/// It jumps over spit that comes in low.
void dodge(Globs globs, Vec2 here, BotInput& input) {
    for (const Transform& glob : globs)
        if (distance(glob.position, here) < 56 && glob.position.y > here.y - 30)
            input.hold(actions::jump);
}

struct Bot {
    int reached = 0;  ///< The last waypoint that it has passed.
    int ticks_stuck = 0;
    int ticks_to_jump = 0;
    int ticks_since_throw = 1000;
    int ticks_fighting = 0;
    int ticks_pushing = 0;

    void play(Query<const Player, const SandBody, const Transform> players, Creatures creatures,
              Signs signs, Carts carts, Globs globs, const Sand& sand, const Route& route,
              const Run& run, const Time& time, BotInput& input) {
        const bool has_won = run.outcome == Outcome::escaped;
        if (run.steps_since_end == 1)
            fmt::println("the bot {} after {} s", has_won ? "escaped" : "died",
                         run.steps_played / ticks_per_second);
        // It would only die the same way in the same world.
        if (run.steps_since_end == 180) input.send(Restart{.new_world = true});
        if (route.points.empty()) return;

        for (const auto [player, body, transform] : players) {
            const Vec2 here = transform.position;
            note_progress(route, here);
            dodge(globs, here, input);
            // It stands back from a bomb until that has burst.
            if (++ticks_since_throw < 30) return;
            const std::optional<Fight> fight = fight_near(here, creatures, signs);
            ticks_fighting = fight ? ticks_fighting + 1 : 0;
            if (carts.empty()) ticks_pushing = 0;
            if (fight)
                take_on(*fight, player, body, sand, here, time, input);
            else if (body.contact.ground && count_near(sand, materials::fire, here, {240, 24}) > 40)
                ticks_stuck = 0;  // It lets a bridge burn out first.
            else if (ticks_pushing < 600 && push_cart(carts, here, input))
                continue;
            else if (const std::optional<Throw> plan = plan_throw(player, sand, route, here))
                throw_at(*plan, player, here, time, input);
            else
                walk(player, body, sand, waypoint(route, reached + 1) - here, here, input);
        }
    }

    /// It pushes a cart that stands in its way, and lets one that rolls go ahead.
    bool push_cart(Carts carts, Vec2 here, BotInput& input) {
        for (const auto [body, transform] : carts) {
            if (distance(transform.position, here) > (length(body.velocity) < 60 ? 30.0F : 150.0F))
                continue;
            if (length(body.velocity) < 60)
                input.set(actions::move, {glm::sign(transform.position.x - here.x), 0});
            ticks_stuck = 0;
            ++ticks_pushing;
            return true;
        }
        return false;
    }

    /// It tries the sign's way first, and bombs and the pick if that has not worked.
    void take_on(const Fight& fight, const Player& player, const SandBody& body, const Sand& sand,
                 Vec2 here, const Time& time, BotInput& input) {
        constexpr int patience = 20 * ticks_per_second;
        if (fight.advice && ticks_fighting < patience) {
            ticks_stuck = 0;
            const float gap = fight.post.x - here.x;
            const bool is_under_it =
                fight.foe.species != Species::tusker ||
                (fight.foe.mood == Mood::calm && std::abs(fight.place.x - fight.foe.home.x) < 20);
            if (std::abs(gap) > 3)
                input.set(actions::move, {glm::clamp(gap / 8, -1.0F, 1.0F), 0});
            else if (is_under_it && ticks_since_throw > 200 && player.stock(fight.advice->item) > 0)
                throw_at(*fight.advice, player, here, time, input);
            return;
        }
        const Vec2 gap = fight.place - here;
        if (length(gap) > 50 && length(gap) < 110 && ticks_since_throw > 60 &&
            player.stock(Item::bomb) > 0)
            return throw_at({Item::bomb, fight.place}, player, here, time, input);
        if (gap_to(fight.foe, fight.place, here) > 12)
            return walk(player, body, sand, gap, here, input);
        input.set(actions::aim, normalized(gap));
        input.hold(actions::dig);
    }

    void note_progress(const Route& route, Vec2 here) {
        ++ticks_stuck;
        // At a turn it drops from one leg to the next, past some waypoints. Anywhere else it may
        // be well above or below them, in a jump or a pool.
        const int last = std::min(reached + 30, static_cast<int>(route.points.size()) - 1);
        for (int index = reached + 1; index <= last; ++index) {
            const Vec2 gap = waypoint(route, index) - here;
            if (std::abs(gap.x) > 5 || gap.y < -12 || gap.y > (index > reached + 2 ? 12.0F : 36.0F))
                continue;
            reached = index;
            ticks_stuck = 0;
        }

        // Once it has fallen off, it makes for where the route has come down to its own depth.
        if (ticks_stuck < 90 || waypoint(route, reached + 1).y > here.y - 20) return;
        while (reached + 1 < std::ssize(route.points) &&
               waypoint(route, reached + 1).y < here.y + 8)
            ++reached;
    }

    [[nodiscard]] std::optional<Throw> plan_throw(const Player& player, const Sand& sand,
                                                  const Route& route, Vec2 here) const {
        const Vec2 far = waypoint(route, reached + 8);
        const float way = glm::sign(far.x - here.x);
        if (player.stock(Item::frost) > 0 && ticks_since_throw > 40 &&
            count_near(sand, materials::lava, here + Vec2{way * 20, 10}, {16, 10}) > 12 &&
            drop_to_danger(sand, here + Vec2{way * 22, 0}))
            return Throw{Item::frost, here + Vec2{way * 36, 6}};
        const float range = distance(here, far);
        if (ticks_since_throw < 100 || range < 50 || range > 80) return {};
        const std::optional<SandHit> hit =
            cast_ray(sand, here - Vec2{0, 4}, far - Vec2{0, 12},
                     solid_materials(sand.materials(), {materials::player}));
        const bool is_level = std::abs(far.y - here.y) < 10;
        // A bomb must not take the floor with it, and would spoil the meadow's tree.
        if (hit && reached > 60 && hit->distance > 48 && is_level && player.stock(Item::bomb) > 0 &&
            count_near(sand, materials::air, hit->point + Vec2{0, 30}, {50, 20}) == 0)
            return Throw{Item::bomb, hit->point};
        if (!hit && count_near(sand, materials::lava, far + Vec2{0, 9}, {6, 6}) > 8 &&
            player.stock(Item::water) > 0 && player.stock(Item::frost) == 0)
            return Throw{Item::water, far + Vec2{0, 6}};
        return {};
    }

    void throw_at(const Throw& plan, const Player& player, Vec2 here, const Time& time,
                  BotInput& input) {
        ticks_stuck = 0;
        if (player.chosen != plan.item) {
            if (time.tick % 4 == 0) input.hold(actions::next_item);
            return;
        }
        const float seconds = distance(here, plan.target) / throw_speed;
        const float gravity = plan.item == Item::boomerang ? 0 : thrown_gravity;
        const Vec2 drop{0, gravity * seconds * seconds / 2};
        input.set(actions::aim, normalized(plan.target - drop - here));
        input.hold(actions::throw_item);
        ticks_since_throw = 0;
    }

    void walk(const Player& player, const SandBody& body, const Sand& sand, Vec2 gap, Vec2 here,
              BotInput& input) {
        const float way = glm::clamp(gap.x / 2, -1.0F, 1.0F);
        input.set(actions::move, {way, 0});

        const Vec2 ahead = here + Vec2{way * 11, 10};
        const bool sees_danger = count_near(sand, materials::lava, ahead, {10, 14}) > 0;
        const bool must_climb = gap.y < -8 && ticks_stuck > 12;
        const bool is_afloat = body.contact.submerged > 0.3F;
        if (ticks_to_jump < -1 && (body.contact.ground || is_afloat) &&
            (sees_danger || must_climb || ticks_stuck % 90 == 89))
            ticks_to_jump = 22;
        // A pit has sloping banks, so it looks for the danger well ahead of the edge.
        const bool is_at_edge = !cast_ray(sand, here + Vec2{way * 8, 0}, here + Vec2{way * 8, 13},
                                          solid_materials(sand.materials(), {materials::player}));
        if (player.stock(Item::propeller) > 0 && body.contact.ground && is_at_edge &&
            ticks_to_jump < -1 && (gap.y < 2 || drop_to_danger(sand, here + Vec2{way * 50, 0})))
            ticks_to_jump = 22 + propeller_steps;
        const bool is_falling_in = !body.contact.ground && drop_to_danger(sand, here).has_value();
        if (ticks_to_jump-- > 0 || is_falling_in) input.hold(actions::jump);

        if (ticks_stuck < 14) return;
        // Straight at the waypoint does not always clear the way, so it tries level strokes too.
        const bool is_level = std::abs(gap.x) > 4 && gap.y < 12 && ticks_stuck % 60 < 40;
        input.set(actions::aim, is_level ? Vec2{way, 0} : normalized(gap));
        // Under something that has fallen, it is the head that is caught.
        if (ticks_stuck % 180 > 160) input.set(actions::aim, normalized({way / 2, -1}));
        input.hold(actions::dig);
    }
};

}  // namespace

void add_bot(Scene& scene) {
    scene.set_bot(Bot{});
}

}  // namespace atoms
