// Rewind and rollback share the unchanged chunks of grids, wherever those lie in the state.

#include "support/allocations.hpp"
#include "support/results.hpp"

#include <loam/core/binary.hpp>
#include <loam/sim/history.hpp>
#include <loam/sim/rollback.hpp>
#include <loam/sim/simulation.hpp>
#include <loam/tiles/tile_grid.hpp>

#include <array>
#include <map>
#include <optional>
#include <utility>
#include <variant>

namespace estate {

using namespace loam;
using test::must;

struct Tree {
    std::vector<Tree> branches{};
    std::map<int, std::variant<int, std::optional<std::array<TileGrid, 1>>>> leaves{};
};

struct Field {
    TileGrid grid{};
};

struct Garden {
    static constexpr bool sparse = true;
    TileGrid grid{};
};

/// Reflection cannot see into it.
struct Sealed {
    TileGrid grid{};

    friend void describe(Describer& describer, Sealed& /*sealed*/) {
        describer.as_packed(
            {.write =
                 [](const void* value, BinaryWriter& writer) {
                     writer.write(static_cast<const Sealed*>(value)->grid);
                 },
             .read =
                 [](void* value, BinaryReader& reader) {
                     static_cast<Sealed*>(value)->grid = reader.read<TileGrid>();
                 },
             .hash =
                 [](const void* value) {
                     return hash_value(AnyRef::to(static_cast<const Sealed*>(value)->grid));
                 },
             .each_store =
                 [](void* value, StoreVisitor visit) {
                     type_of<TileGrid>().each_store(&static_cast<Sealed*>(value)->grid, 1, visit);
                 }});
    }
};

constexpr std::size_t bytes_of_noise = std::size_t{3} * 256 * 256;

/// Packing cannot shrink it.
TileGrid noise() {
    TileGrid grid({256, 256});
    for (int y = 0; y < 256; ++y)
        for (int x = 0; x < 256; ++x)
            grid.set({x, y},
                     {static_cast<TileId>(1 + x * 199 + y), static_cast<std::uint8_t>(x % 8)});
    return grid;
}

void hide_grids(Scene& scene) {
    Tree leaf;
    leaf.leaves[7] = std::optional(std::array{noise()});
    scene.insert_resource(Tree{.branches = {Tree{.branches = {leaf}}}});
    scene.insert_resource(Sealed{noise()});
    scene.spawn(Field{noise()});
    scene.spawn(Garden{noise()});
}

TEST(FrozenGrids, AFreshKeyframeCostsNoCellsHoweverDeepTheyLie) {
    Simulation game({.scenes = {{"estate", hide_grids}}});
    must(game.start());
    const std::uint64_t first_hash = game.hash();
    History history(game, {.keyframe_ticks = 1});
    EXPECT_GT(history.size_bytes(), 4 * bytes_of_noise);

    const std::size_t before = test::heap_in_use();
    for (int tick = 0; tick < 5; ++tick) {
        must(game.tick());
        history.add({});
    }
    EXPECT_LT(test::heap_in_use() - before, bytes_of_noise);

    game.world().resource<Tree>().branches.clear();
    game.world().resource<Sealed>().grid.set({1, 1}, {});
    must(history.seek(0));
    EXPECT_EQ(game.hash(), first_hash);
    EXPECT_TRUE(game.world().resource<Sealed>().grid == noise());
}

/// Grids come, go, change places, are copied, and gain pages.
void reshuffle(World& world, Tree& tree, Random& random) {
    std::vector<Entity> fields;
    for (const auto [entity, field] : world.query<Entity, const Field>()) fields.push_back(entity);
    const Entity entity = fields[random.integer(0, static_cast<int>(fields.size()) - 1)];
    TileGrid& grid = world.get<Field>(entity).grid;
    grid.set({random.integer(0, grid.size().x - 1), 5},
             {static_cast<TileId>(random.integer(0, 9))});
    switch (random.integer(0, 5)) {
    case 0: world.spawn(Field{grid}); break;
    case 1: world.spawn(Field{TileGrid({random.integer(1, 600), 9})}); break;
    case 2:
        if (fields.size() > 1) world.destroy(entity);
        break;
    case 3: tree.leaves[random.integer(0, 3)] = std::optional(std::array{grid}); break;
    case 4: tree.leaves[random.integer(0, 3)] = 0; break;
    default: world.add(entity, Garden{grid});
    }
}

void moving_grids(Scene& scene) {
    scene.insert_resource(Tree{});
    scene.spawn(Field{TileGrid({600, 70})});
    scene.add_system<reshuffle>();
}

/// Comparing these reads the cells, where a hash may be a remembered one.
std::vector<TileGrid> grids_in(const World& world) {
    std::vector<TileGrid> grids;
    world.each_value([&](const detail::StateValues& values) {
        values.type->walk(values.first, values.count, [&](const TypeInfo& type, const void* value) {
            if (const auto* grid = AnyRef{&type, value}.find<TileGrid>()) grids.push_back(*grid);
        });
    });
    return grids;
}

TEST(FrozenGrids, EveryTickComesBackWhileGridsComeAndGo) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        Simulation game({.scenes = {{"estate", moving_grids}}, .seed = seed});
        must(game.start());
        History history(game, {.keyframe_ticks = 3});
        std::vector states{std::pair(game.hash(), grids_in(game.world()))};
        for (int tick = 0; tick < 60; ++tick) {
            must(game.tick());
            history.add({});
            states.emplace_back(game.hash(), grids_in(game.world()));
        }
        Random random(seed);
        for (int seek = 0; seek < 40; ++seek) {
            const int tick = random.integer(0, 60);
            must(history.seek(tick));
            ASSERT_TRUE(std::pair(game.hash(), grids_in(game.world())) == states[tick])
                << "seed " << seed << ", tick " << tick;
        }
    }
}

TEST(FrozenGrids, AWarmRollbackOverUnchangedGridsAllocatesNothing) {
    Simulation game({.scenes = {{"estate", [](Scene& scene) { scene.spawn(Field{noise()}); }}}});
    must(game.start());
    Rollback rollback(game, {.players = 1, .window = 2});
    InputFrame input;
    const auto guess_wrongly = [&] {
        for (int round = 0; round < 8; ++round) {
            must(rollback.tick());
            input.pointer.x += 1;
            must(rollback.set_input(0, game.ticks() - 1, input));
        }
    };
    for (int round = 0; round < 10; ++round) guess_wrongly();
    const std::uint64_t repeated = rollback.repeated_ticks();
    EXPECT_EQ(test::count_allocations(guess_wrongly), 0U);
    EXPECT_EQ(rollback.repeated_ticks(), repeated + 8);
}

}  // namespace estate
