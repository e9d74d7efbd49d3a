// Making, finding, changing and copying entities. Both sides keep their memory from round to round.

#include "common.hpp"

#include <entt/entity/registry.hpp>

#include <cstring>

namespace loam::bench {
namespace {

struct Stunned {
    static constexpr bool sparse = true;
    int ticks = 0;
};

Vec2 numbered(std::size_t index) {
    return {static_cast<float>(index), 1};
}

struct LoamSide {
    World world;
    std::vector<Entity> entities;

    explicit LoamSide(std::size_t count) : entities(count) {}

    void create() {
        for (std::size_t i = 0; i < entities.size(); ++i)
            entities[i] = world.spawn(Position{numbered(i)}, Velocity{});
    }
    void destroy() {
        for (const Entity entity : entities) world.destroy(entity);
    }
    [[nodiscard]] std::size_t count() const {
        return world.query<With<Position, Velocity>>().count();
    }
};

struct EnttSide {
    entt::registry registry;
    entt::storage_for_t<Position>& positions = registry.storage<Position>();
    entt::storage_for_t<Velocity>& velocities = registry.storage<Velocity>();
    std::vector<entt::entity> entities;

    explicit EnttSide(std::size_t count) : entities(count) {}

    void create() {
        for (std::size_t i = 0; i < entities.size(); ++i) {
            entities[i] = registry.create();
            positions.emplace(entities[i], numbered(i));
            velocities.emplace(entities[i]);
        }
    }
    void destroy() {
        for (const entt::entity entity : entities) registry.destroy(entity);
    }
    [[nodiscard]] std::size_t count() const {
        return std::min(positions.size(), velocities.size());
    }
};

template <bool TimesCreation>
Result<Times> create_and_destroy(std::size_t count, int rounds) {
    bool same = true;
    const auto round = [&](auto& side) {
        const double creating = milliseconds_of([&] { side.create(); });
        same = same && side.count() == count;
        const double destroying = milliseconds_of([&] { side.destroy(); });
        same = same && side.count() == 0;
        return TimesCreation ? creating : destroying;
    };
    EnttSide peer(count);
    LoamSide own(count);
    const Times times = interleave(rounds, [&] { return round(peer); }, [&] { return round(own); });
    return if_same(same, times);
}

/// Both sides filled, with their lists of entities in the same random order.
struct Shuffled {
    EnttSide peer;
    LoamSide own;

    explicit Shuffled(std::size_t count) : peer(count), own(count) {
        peer.create();
        own.create();
        Random(1).shuffle(peer.entities);
        Random(1).shuffle(own.entities);
    }
};

Result<Times> get(std::size_t count, int rounds) {
    Shuffled sides(count);
    // Whole numbers, because a chain of float additions would be all that was measured.
    const auto sum = [](const auto& entities, std::int64_t& total, const auto& position_of) {
        return milliseconds_of([&] {
            std::int64_t own_total = 0;
            for (const auto entity : entities)
                own_total += static_cast<int>(position_of(entity).value.x);
            total = own_total;
        });
    };
    std::int64_t peer_total = 0;
    std::int64_t own_total = 1;
    const auto& positions = sides.peer.positions;
    const World& world = sides.own.world;
    const Times times = interleave(
        rounds,
        [&] {
            return sum(sides.peer.entities, peer_total,
                       [&](entt::entity entity) { return positions.get(entity); });
        },
        [&] {
            return sum(sides.own.entities, own_total,
                       [&](Entity entity) { return world.get<Position>(entity); });
        });
    return if_same(peer_total == own_total, times);
}

Result<Times> toggle(std::size_t count, int rounds) {
    Shuffled sides(count);
    auto& stunned = sides.peer.registry.storage<Stunned>();
    World& world = sides.own.world;
    bool same = true;
    const auto round = [&](const auto& entities, const auto& add, const auto& remove,
                           const auto& size) {
        const double adding = milliseconds_of([&] { std::ranges::for_each(entities, add); });
        same = same && size() == count;
        const double removing = milliseconds_of([&] { std::ranges::for_each(entities, remove); });
        same = same && size() == 0;
        return adding + removing;
    };
    const Times times = interleave(
        rounds,
        [&] {
            return round(
                sides.peer.entities, [&](entt::entity entity) { stunned.emplace(entity, 3); },
                [&](entt::entity entity) { stunned.erase(entity); },
                [&] { return stunned.size(); });
        },
        [&] {
            return round(
                sides.own.entities, [&](Entity entity) { world.add(entity, Stunned{3}); },
                [&](Entity entity) { world.remove<Stunned>(entity); },
                [&] { return world.query<With<Stunned>>().count(); });
        });
    return if_same(same, times);
}

Result<Times> snapshot(std::size_t count, int rounds) {
    LoamSide own(count);
    own.create();
    const std::uint64_t hash = own.world.hash();
    WorldSnapshot kept;
    own.world.snapshot(kept);

    std::vector<char> live(kept.size_bytes(), 1);
    std::vector<char> copy(kept.size_bytes());
    // Each side changes something in between, which the restore must undo.
    const auto copy_bytes = [&] {
        std::memcpy(copy.data(), live.data(), live.size());
        live.back() = 2;
        std::memcpy(live.data(), copy.data(), live.size());
    };
    const auto copy_world = [&] {
        own.world.snapshot(kept);
        own.world.destroy(own.entities.front());
        own.world.restore(kept);
    };
    const Times times = interleave(
        rounds, [&] { return milliseconds_of(copy_bytes); },
        [&] { return milliseconds_of(copy_world); });
    return if_same(live.back() == 1 && own.world.hash() == hash, times);
}

const AtBothSizes create_comparisons("ecs.create", "EnTT, cached storage",
                                     create_and_destroy<true>);
const AtBothSizes destroy_comparisons("ecs.destroy", "EnTT", create_and_destroy<false>);
const AtBothSizes get_comparisons("ecs.get", "EnTT, cached storage", get);
const AtBothSizes toggle_comparisons("ecs.toggle", "EnTT, cached storage", toggle);
const AtBothSizes snapshot_comparisons("ecs.snapshot", "memcpy there and back", snapshot);

}  // namespace
}  // namespace loam::bench
