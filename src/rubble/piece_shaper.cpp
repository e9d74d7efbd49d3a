#include "piece_shaper.hpp"

#include "clump.hpp"

#include <loam/sand/detail/pattern.hpp>

namespace loam::rubble {
namespace {

template <class Component>
Component& get_or_add(World& world, Entity entity) {
    if (!world.has<Component>(entity)) world.add(entity, Component{});
    return world.get<Component>(entity);
}

Vec2 centroid_of(const CompoundShape& shape, float radius) {
    physics::AreaMoments sum;
    for (const Vec2* next = shape.points.data(); const int count : shape.counts) {
        sum.add(physics::moments_of(Convex::of({next, next + count}, radius)));
        next += count;
    }
    return sum.centroid;
}

}  // namespace

Vec2 PieceShaper::shape(const RubbleTick& tick, Entity piece, std::span<const SandCell> cells) {
    World& world = tick.world;
    get_or_add<Collider>(world, piece);
    get_or_add<RigidBody>(world, piece);
    auto& shape = get_or_add<CompoundShape>(world, piece);
    auto& imprint = world.get<Imprint>(piece);
    const float radius = world.get<Collider>(piece).radius = cover_.cover(imprint.runs, shape);
    hollows_.find(imprint.runs, imprint.hollows);

    // Whole numbers, so that a large piece's sums lose nothing.
    const Materials& materials = tick.sand.materials();
    std::int64_t weight = 0;
    std::int64_t second = 0;
    std::int64_t toughness = 0;
    glm::i64vec2 first{};
    const SandCell* next = cells.data();
    each_cell_of(imprint.runs, [&](IVec2 cell) {
        constexpr int unbreakable = 5000;
        const MaterialInfo& material = materials[next++->material];
        weight += material.density;
        first += cell * int{material.density};
        second += std::int64_t{material.density} * (cell.x * cell.x + cell.y * cell.y);
        toughness += material.shatters_at != 0 ? material.shatters_at : unbreakable;
    });
    const auto total = static_cast<double>(weight);
    const glm::dvec2 mean = glm::dvec2(first) / total;
    const double spread =
        static_cast<double>(second) / total - (mean.x * mean.x + mean.y * mean.y) + 1.0 / 6;
    const Vec2 center = Vec2(mean) + 0.5F;

    auto& rigid = world.get<RigidBody>(piece);
    rigid.mass = static_cast<float>(total) * unit_mass(world.resource<Physics>());
    rigid.inertia = rigid.mass * static_cast<float>(spread);
    rigid.center_shift = center - centroid_of(shape, radius);
    // The larger it is, the less of a fall it can bear.
    const auto count = static_cast<float>(cells.size());
    imprint.shatters_at =
        static_cast<float>(toughness) / count * std::sqrt(std::sqrt(std::min(400 / count, 1.0F)));
    imprint.losses = 0;
    world.get<Piece>(piece).cells = static_cast<int>(cells.size());
    return center;
}

void mark_for_piece(const Materials& materials, SandCell& cell, IVec2 place) {
    const auto own = static_cast<std::uint8_t>(cell.flags & sand_flags::shade);
    cell.flags =
        mark::body | (own != 0 ? own : detail::shade_at(materials[cell.material].texture, place));
}

}  // namespace loam::rubble
