// How settlers move: down their flow fields, around each other and along walls.

#include "game/crowd.hpp"
#include "game/routes.hpp"
#include "game/systems.hpp"

namespace colony {

using namespace loam;

namespace {

constexpr float elbow_room = 5.6F;
/// A settler's speed is this over the toil of its plot.
constexpr float effort = 180;
constexpr float scrambling_speed = 30;
/// A settler reads its field once in this many steps, and this many cells ahead.
constexpr std::uint32_t steps_of_a_thought = 5;
constexpr int foresight = 4;
/// How much of the velocity that it wants a settler takes on in each thought.
constexpr float agility = 0.42F;
constexpr float shove_per_overlap = 6.5F;
constexpr float hardest_shove = 46;
/// The villages take turns at jostling, and a shove lasts until the next turn.
constexpr std::uint64_t jostling_turns = 5;

/// By errand: how much toil may be left of the way when a settler has arrived.
constexpr std::array<float, errands> reaches{8, 9, 5, 0, 14};

Vec2 to_the_right_of(Vec2 way) {
    return {-way.y, way.x};
}

/// From -1 to 1, and the same for all of a settler's life.
float quirk(const Settler& settler, int which) {
    return static_cast<float>((settler.number * 0x9e3779b1U >> (8 * which)) & 0xff) / 128 - 1;
}

void jostle(Query<const Transform, Settler> settlers, Crowd& crowd, const Time& time) {
    crowd.hash.clear();
    crowd.members.clear();
    const std::uint64_t turn = time.step % jostling_turns;
    for (auto [transform, settler] : settlers) {
        if (settler.village % jostling_turns != turn) continue;
        settler.shove = {};
        if (settler.doing == Doing::resting) continue;
        crowd.hash.add(Hull::circle(transform.position, elbow_room));
        crowd.members.push_back(&settler);
    }
    crowd.hash.build();

    for (const HullPair& pair : crowd.hash.find_pairs()) {
        Settler& first = *crowd.members[pair.a];
        Settler& second = *crowd.members[pair.b];
        Vec2 shove = pair.normal * (pair.depth * shove_per_overlap);
        // Those who meet head on step to their right, and so streams part into lanes.
        if (dot(first.velocity, second.velocity) < 0)
            shove += to_the_right_of(second.velocity - first.velocity) * 0.06F;
        first.shove -= shove;
        second.shove += shove;
    }
    for (Settler* member : crowd.members)
        member->shove = move_toward({}, member->shove, hardest_shove);
}

/// A field knows eight ways, and pulls everybody onto one line. Aiming a few cells ahead, with a
/// bent of one's own, rounds its corners and leaves the stream room to widen.
Vec2 look_ahead(const FlowField& field, IVec2 cell, float bent) {
    const IVec2 first = field.direction(cell);
    IVec2 ahead = first;
    for (int cells = 1; cells < foresight; ++cells) {
        const IVec2 next = field.direction(cell + ahead);
        // A sharp turn leads round something.
        if (next.x * first.x + next.y * first.y <= 0) break;
        ahead += next;
    }
    const Vec2 way = normalized(Vec2(ahead));
    return way + to_the_right_of(way) * bent;
}

/// The way that the settler wants to go, with a length of about 1, or none.
Vec2 choose_way(Settler& settler, IVec2 cell, const FlowField& field, std::uint32_t thought) {
    if (settler.doing > Doing::strolling) return {};
    if (settler.doing == Doing::strolling) return normalized(settler.velocity);

    const float left = field.distance(cell);
    if (std::isinf(left)) {
        settler.doing = Doing::lost;
        const Vec2 way = normalized(settler.velocity + Vec2{0.01F, 0});
        return (way + to_the_right_of(way) * (quirk(settler, 1) * 0.3F)) * 0.4F;
    }
    // Each looks up only now and then, or all would stop on the same line.
    const bool arrives = left <= reaches[static_cast<std::size_t>(settler.errand)] &&
                         (thought + settler.number) % 2 == 0;
    settler.doing = arrives ? Doing::arriving : Doing::walking;
    return look_ahead(field, cell, 0.1F + 0.3F * quirk(settler, 1));
}

/// To the nearest open ground, for one who was built over or whose bridge is gone.
Vec2 way_out(Vec2 position, const Land& land, IRect territory) {
    std::optional<Vec2> shortest;
    for (int ring = 1; ring < territory_side && !shortest; ++ring)
        for (int y = -ring; y <= ring; ++y)
            for (int x = -ring; x <= ring; x += std::abs(y) == ring ? 1 : 2 * ring) {
                const IVec2 cell = cell_of(position) + IVec2{x, y};
                if (!territory.contains(cell) || land.at(cell).toil() == 0) continue;
                const Vec2 way = middle_of(cell) - position;
                if (!shortest || length(way) < length(*shortest)) shortest = way;
            }
    return normalized(shortest.value_or(Vec2{}));
}

void think(Settler& settler, Vec2 position, const Land& land, const Village& village,
           const Routes& routes, std::uint32_t thought) {
    const IVec2 cell = cell_of(position);
    const int toil = land.at(cell).toil();
    if (toil == 0) {
        settler.velocity = way_out(position, land, village.territory()) * scrambling_speed;
        return;
    }
    const FlowField& field = routes.of(settler);
    const float speed = effort / static_cast<float>(toil) * (1 + 0.15F * quirk(settler, 2));
    const Vec2 way = choose_way(settler, cell - village.corner, field, thought);
    // One who stands still keeps a trace of its velocity, as the way that it faces.
    if (way != Vec2{} || dot(settler.velocity, settler.velocity) > 1)
        settler.velocity = lerp(settler.velocity, way * speed, agility);
}

/// One axis at a time, so that it slides along what is in its way.
void cross(Settler& settler, Vec2& position, Vec2 stride, const Land& land, IRect territory) {
    const bool is_stuck = land.at(cell_of(position)).toil() == 0;
    for (const Vec2 axis : {Vec2{1, 0}, Vec2{0, 1}}) {
        const Vec2 next = position + stride * axis;
        if (territory.contains(cell_of(next)) && (is_stuck || land.at(cell_of(next)).toil() > 0)) {
            position = next;
        } else {
            settler.velocity *= 1.0F - 1.3F * axis;
        }
    }
}

void walk(Chunk<Transform, Settler> chunk, const Land& land, const Villages& villages,
          const Routes& routes, const Time& time) {
    const auto [transforms, settlers] = *chunk;
    for (std::size_t index = 0; index < settlers.size(); ++index) {
        Settler& settler = settlers[index];
        if (settler.doing == Doing::resting) continue;
        Vec2& position = transforms[index].position;
        const Village& village = villages.all[settler.village];
        // Neighbours in memory think in the same step, which the branch predictor can follow.
        const auto clock = static_cast<std::uint32_t>(time.step) + settler.number / 64;
        if (clock % steps_of_a_thought == 0)
            think(settler, position, land, village, routes, clock / steps_of_a_thought);

        const Vec2 stride = (settler.velocity + settler.shove) * Time::dt;
        if (cell_of(position + stride) == cell_of(position)) {
            position += stride;
        } else {
            cross(settler, position, stride, land, village.territory());
        }
    }
}

}  // namespace

void add_walking(Scene& scene) {
    scene.add_system<jostle>();
    scene.add_system<walk>().parallel();
}

}  // namespace colony
