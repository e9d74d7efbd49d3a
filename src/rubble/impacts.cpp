#include "impacts.hpp"

namespace loam::rubble {
namespace {

constexpr float stone_density = 200;

}  // namespace

void add_blows(const RubbleTick& tick, const ContactHit& hit, std::vector<Blow>& blows) {
    for (const Entity piece : {hit.a, hit.b}) {
        const auto* const imprint = tick.world.find<const Imprint>(piece);
        const physics::BodyRecord* const body = tick.physics.table.find(piece);
        if (imprint == nullptr || body == nullptr || !tick.world.has<Piece>(piece)) continue;
        // What is far lighter leaves it whole at any speed.
        constexpr float least_share = 0.15F;
        if (hit.speed >= imprint->shatters_at &&
            hit.impulse * body->inverse_mass >= least_share * imprint->shatters_at &&
            std::ranges::count(blows, piece, &Blow::piece) == 0)
            blows.push_back({piece, hit.point, hit.speed});
    }
}

void find_knocks(const RubbleTick& tick, std::vector<SupportSearch::Knock>& knocks) {
    constexpr std::uint64_t turns = 4;
    const physics::BodyTable& table = tick.physics.table;
    const float cell_mass = stone_density * unit_mass(tick.world.resource<Physics>());
    knocks.clear();
    tick.physics.narrow_phase().each_cell_contact([&](physics::FixtureId id, Vec2 point) {
        const physics::BodyRecord& body = table.bodies[table.fixtures[id].body];
        if ((tick.sand.ticks() + body.entity.index) % turns == 0)
            knocks.push_back({cell_at(point), static_cast<int>(std::min(
                                                  0.5F / (body.inverse_mass * cell_mass), 1e6F))});
    });
}

void raise_dust(const RubbleTick& tick, const ContactHit& hit) {
    constexpr float slowest = 70;
    if (hit.b || hit.speed < slowest) return;
    const float cells =
        hit.impulse / (hit.speed * stone_density * unit_mass(tick.world.resource<Physics>()));
    const float reach = std::min(3 + std::sqrt(cells), 24.0F);
    for (int left = static_cast<int>(reach * hit.speed / slowest); left > 0; --left) {
        const float along = tick.random.real(-1, 1);
        IVec2 cell = cell_at(hit.point + Vec2{along * reach, -3});
        while (tick.cells.bounds().contains(cell) && tick.cells.kind(cell) == CellKind::gas &&
               center_of(cell).y < hit.point.y + 3)
            ++cell.y;
        if (!tick.cells.bounds().contains(cell) || tick.cells.kind(cell) != CellKind::grain)
            continue;
        const Vec2 way{along * 0.4F, -tick.random.real(0.2F, 0.6F)};
        tick.sand.launch({center_of(cell), way * hit.speed, tick.sand.at(cell)});
        tick.sand.paint(cell, materials::air);
    }
}

}  // namespace loam::rubble
