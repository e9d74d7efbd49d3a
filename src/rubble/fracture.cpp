#include "fracture.hpp"

namespace loam::rubble {
namespace {

constexpr float rebound = 0.22F;  ///< The share of a blow's speed with which the parts fly apart.

bool is_crumbs(const RubbleTick& tick, const Clump& part) {
    return std::ssize(part.cells) < tick.smallest_piece;
}

Entity spawn_like(World& world, Entity piece, const Transform& transform) {
    RigidBody rigid = world.has<RigidBody>(piece) ? world.get<const RigidBody>(piece) : RigidBody{};
    rigid.kind = BodyKind::dynamic;
    const Entity heir =
        world.spawn(transform, rigid, Imprint{}, CompoundShape{},
                    world.has<Collider>(piece) ? world.get<const Collider>(piece) : Collider{},
                    Piece{.settles = world.get<const Piece>(piece).settles});
    if (const auto* const material = world.find<const PhysicsMaterial>(piece))
        world.add(heir, PhysicsMaterial(*material));
    return heir;
}

}  // namespace

void Fracture::divide(const RubbleTick& tick, Entity piece, std::span<const SandCell> cells,
                      const Blow* blow, Keep keep) {
    World& world = tick.world;
    const Transform transform = world.get<const Transform>(piece);
    const physics::Isometry pose{transform.position, physics::heading_of(transform.rotation)};
    const physics::BodyRecord* const body = tick.physics.table.find(piece);
    const BodyMotion motion = BodyMotion::of(body);
    const auto velocity_at = [&](Vec2 point) {
        return motion.at(point) + (blow != nullptr
                                       ? normalized(point - blow->point) * (blow->speed * rebound)
                                       : Vec2{});
    };
    const std::span<const CellRun> runs = world.get<const Imprint>(piece).runs;
    const std::span<Clump> parts =
        blow != nullptr ? shatter(tick, runs, cells, pose.undo(blow->point))
                        : splitter_.split(runs, cells, [](IVec2 /*cell*/) { return 0; });
    find_holds(tick, piece, parts);

    const Vec2 last_cell = Vec2(tick.cells.store.size()) - 0.5F;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        Clump& part = parts[index];
        if (is_crumbs(tick, part)) {
            const SandCell* next = part.cells.data();
            each_cell_of(part.runs, [&](IVec2 cell) {
                const Vec2 at = glm::clamp(pose.apply(center_of(cell)), Vec2(0.5F), last_cell);
                const float vigour = blow != nullptr ? tick.random.real(0.5F, 2.5F) : 1;
                tick.sand.launch({at, velocity_at(at) * vigour, *next++});
            });
            continue;
        }
        const Vec2 origin = index == 0 ? Vec2{} : Vec2(part.center());
        const Entity heir =
            index == 0 ? piece : spawn_like(world, piece, {pose.apply(origin), transform.rotation});
        if (index > 0) {
            formed.push_back({heir, piece});
            hand_over(world, index, heir, origin);
        }
        auto& imprint = world.get<Imprint>(heir);
        imprint.runs = part.runs;
        // Shapes take long to make, so one that burns keeps them for a while.
        const int count = static_cast<int>(part.cells.size());
        imprint.losses += static_cast<int>(cells.size()) - count;
        world.get<Piece>(heir).cells = count;
        if (index > 0 || body == nullptr || imprint.losses >= std::clamp(count / 32, 4, 24)) {
            const Vec2 center = pose.apply(origin + shaper_.shape(tick, heir, part.cells));
            if (body != nullptr) world.get<RigidBody>(heir).velocity = velocity_at(center);
        }
        keep(heir, part.cells);
    }
    if (parts.empty() || is_crumbs(tick, parts[0])) {
        world.get<Imprint>(piece).placement.reset();
        world.destroy(piece);
    }
}

// A Voronoi diagram, whose sites are thickest near the blow. Its borders crumble there.
std::span<Clump> Fracture::shatter(const RubbleTick& tick, std::span<const CellRun> runs,
                                   std::span<const SandCell> cells, Vec2 point) {
    constexpr std::size_t most_shards = 7;
    constexpr std::size_t cells_per_shard = 90;
    std::array<Vec2, most_shards> room{};
    const std::span<Vec2> sites =
        std::span(room).first(std::min(2 + cells.size() / cells_per_shard, most_shards));
    const auto any_cell = [&] {
        const CellRun& run = tick.random.pick(runs);
        return center_of({run.x + tick.random.integer(0, run.length - 1), run.y});
    };
    for (Vec2& site : sites) {
        const Vec2 first = any_cell();
        const Vec2 second = any_cell();
        site = distance(first, point) < distance(second, point) ? first : second;
    }

    const float crushed = std::min(2 + std::sqrt(static_cast<float>(cells.size())) / 5, 10.0F);
    return splitter_.split(runs, cells, [&](IVec2 cell) {
        const Vec2 at = center_of(cell);
        // Each of these has a label that no neighbour has, and so is a crumb.
        if (distance(at, point) < crushed) return -1 - (cell.x & 1) - 2 * (cell.y & 1);
        const auto gap = [&](Vec2 site) { return dot(site - at, site - at); };
        return static_cast<int>(std::ranges::min_element(sites, {}, gap) - sites.begin());
    });
}

// A joint goes with the cells around its anchor, and breaks when the last of them have gone.
void Fracture::find_holds(const RubbleTick& tick, Entity piece, std::span<const Clump> parts) {
    constexpr float grip = 3;
    holds_.clear();
    const std::span<const CellRun> runs = tick.world.get<const Imprint>(piece).runs;
    for (const physics::JointTable::End& end : tick.physics.joints.ends_at(piece)) {
        const physics::JointRecord& record = tick.physics.joints.joints[end.joint];
        Joint* const joint = tick.world.find<Joint>(record.entity);
        if (joint == nullptr || joint->broken) continue;
        Hold hold{record.entity, record.a == piece,
                  record.a == piece ? record.anchor_a : record.anchor_b};
        float nearest = any_distance;
        for (std::size_t part = 0; part < parts.size(); ++part)
            if (const float gap = distance_to(parts[part].runs, hold.anchor);
                gap < nearest && !is_crumbs(tick, parts[part]))
                std::tie(nearest, hold.part) = std::pair(gap, part);
        joint->broken =
            nearest == any_distance || (nearest > grip && distance_to(runs, hold.anchor) <= grip);
        if (joint->broken)
            breaks.push_back({record.entity, record.a, record.b});
        else
            holds_.push_back(hold);
    }
}

void Fracture::hand_over(World& world, std::size_t part, Entity heir, Vec2 origin) const {
    for (const Hold& hold : holds_) {
        if (hold.part != part) continue;
        auto& joint = world.get<Joint>(hold.joint);
        (hold.is_a ? joint.a : joint.b) = heir;
        (hold.is_a ? joint.anchor_a : joint.anchor_b) = hold.anchor - origin;
    }
}

}  // namespace loam::rubble
