// It knows the route as a miner knows the mine, and sees the rest in the cells before it.

#include "game/actions.hpp"
#include "game/state.hpp"
#include "game/systems.hpp"
#include "world/generator.hpp"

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

struct Bot {
    int reached = 0;  ///< The last waypoint that it has passed.
    int ticks_stuck = 0;
    int ticks_to_jump = 0;
    int ticks_since_throw = 1000;

    void play(Query<const Player, const SandBody, const Transform> players, const Sand& sand,
              const Route& route, const Run& run, const Time& time, BotInput& input) {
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
            // It stands back from a bomb until that has burst.
            if (++ticks_since_throw < 30) return;
            if (const std::optional<Throw> plan = plan_throw(player, sand, route, here))
                throw_at(*plan, player, here, time, input);
            else
                walk(body, sand, waypoint(route, reached + 1) - here, here, input);
        }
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
        const float range = distance(here, far);
        if (ticks_since_throw < 100 || range < 50 || range > 80) return {};
        const std::optional<SandHit> hit =
            cast_ray(sand, here - Vec2{0, 4}, far - Vec2{0, 12},
                     solid_materials(sand.materials(), {materials::player}));
        const bool is_level = std::abs(far.y - here.y) < 10;
        // A bomb must not take the floor with it.
        if (hit && hit->distance > 48 && is_level && player.stock(Item::bomb) > 0 &&
            count_near(sand, materials::air, hit->point + Vec2{0, 30}, {50, 20}) == 0)
            return Throw{Item::bomb, hit->point};
        if (!hit && count_near(sand, materials::lava, far + Vec2{0, 9}, {6, 6}) > 8 &&
            player.stock(Item::water) > 0)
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
        const Vec2 drop{0, thrown_gravity * seconds * seconds / 2};
        input.set(actions::aim, normalized(plan.target - drop - here));
        input.hold(actions::throw_item);
        ticks_since_throw = 0;
    }

    void walk(const SandBody& body, const Sand& sand, Vec2 gap, Vec2 here, BotInput& input) {
        const float way = glm::clamp(gap.x / 2, -1.0F, 1.0F);
        input.set(actions::move, {way, 0});

        const Vec2 ahead = here + Vec2{way * 11, 10};
        const bool sees_danger = count_near(sand, materials::lava, ahead, {10, 14}) > 0;
        const bool must_climb = gap.y < -8 && ticks_stuck > 12;
        const bool is_afloat = body.contact.submerged > 0.3F;
        if (ticks_to_jump < -1 && (body.contact.ground || is_afloat) &&
            (sees_danger || must_climb || ticks_stuck % 90 == 89))
            ticks_to_jump = 22;
        if (ticks_to_jump-- > 0) input.hold(actions::jump);

        if (ticks_stuck < 14) return;
        // Straight at the waypoint does not always clear the way, so it tries level strokes too.
        const bool is_level = std::abs(gap.x) > 4 && gap.y < 12 && ticks_stuck % 60 < 40;
        input.set(actions::aim, is_level ? Vec2{way, 0} : normalized(gap));
        input.hold(actions::dig);
    }
};

}  // namespace

void add_bot(Scene& scene) {
    scene.set_bot(Bot{});
}

}  // namespace atoms
