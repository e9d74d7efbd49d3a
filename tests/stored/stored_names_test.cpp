// The names under which saves and replays hold the engine's types and systems.

#include "support/archives.hpp"
#include "support/files.hpp"
#include "support/patterns.hpp"
#include "support/results.hpp"

#include <loam/assets/assets.hpp>
#include <loam/collide/collisions.hpp>
#include <loam/collide/mover.hpp>
#include <loam/core/archive.hpp>
#include <loam/floors/floor.hpp>
#include <loam/gfx/animation.hpp>
#include <loam/gfx/camera.hpp>
#include <loam/gfx/layer.hpp>
#include <loam/gfx/light.hpp>
#include <loam/gfx/particles.hpp>
#include <loam/gfx/sprite.hpp>
#include <loam/gfx/tween.hpp>
#include <loam/rubble/rubble.hpp>
#include <loam/sand/sand_body.hpp>
#include <loam/sand/sand_world.hpp>
#include <loam/sand_draw/sand_view.hpp>
#include <loam/sim/edits.hpp>
#include <loam/sim/replay.hpp>
#include <loam/sim/simulation.hpp>
#include <loam/sim/sounds.hpp>
#include <loam/tiles/map_scene.hpp>
#include <loam/tiles/tilemap.hpp>
#include <loam/tiles_draw/tile_view.hpp>

#include <algorithm>
#include <set>

namespace loam {
namespace {

using test::must;
using Names = std::set<std::string>;

/// Adds those of an archive's table of types, and of the archives inside it.
void add_type_names(std::span<const std::byte> archive, Names& names) {
    const Bytes payload = test::payload_of(archive);
    BinaryReader table(payload);
    for (std::size_t types = table.read_length(); types > 0; --types) {
        names.emplace(table.read_text());
        const auto kind = static_cast<TypeKind>(table.read_raw(7).front());
        if (kind == TypeKind::array || kind == TypeKind::list || kind == TypeKind::optional)
            std::ignore = table.read_count();
        for (std::size_t fields = table.read_length(); fields > 0; --fields) {
            std::ignore = table.read_text();
            std::ignore = table.read_count();
        }
        std::ignore = table.read<std::vector<TypeInfo::Enumerator>>();
    }
    must(table.status("the table of types"));

    const auto magic = archive.first(5);
    for (auto rest = table.remaining();;) {
        const auto start = std::ranges::search(rest, magic).begin();
        if (start == rest.end()) break;
        BinaryReader header(std::span(start + 5, rest.end()));
        std::ignore = header.read_text();
        std::ignore = header.read<std::uint32_t>();
        const auto size = header.read<std::uint64_t>();
        rest = header.remaining().subspan(sizeof(std::uint64_t) + size);
        add_type_names({start, rest.begin()}, names);
    }
}

void use_every_module(Scene& scene) {
    add_camera_systems(scene);
    add_layer(scene, layers::hud);
    scene.use(SandWorld{.size = {64, 64}, .materials = Handle<Materials>::of("own.materials")});
    scene.use(SandView{});
    scene.use(SandFocus{});
    scene.use(TileView{});
    scene.use(Collisions{});
    scene.use(Physics{});
    scene.use(Rubble{});
    scene.use(Animation{});
    scene.use(Lighting{});
    scene.insert_resource(Floor{});
    scene.insert_resource(Soundtrack{});
    scene.insert_resource(Preloading{});
    spawn_map(scene, Handle<MapAsset>::of("m.tmx"));
    scene.spawn(Transform{}, Camera{}, PlayerView{}, Light{}, Emitter{}, SoundLoop{}, SandLamp{});
    scene.spawn(Transform{}, LocalTransform{}, Sprite{}, Animator{}, Tween{}, Inactive{});
    scene.spawn(Transform{}, Collider{.radius = 1}, Mover{});
    scene.spawn(Transform{{99, 0}}, Collider{.size = {1, 1}}, MovingPlatform{});
    scene.spawn(Transform{{30, 9}}, Collider{}, PolygonShape{{{0, 0}, {4, 0}, {0, 4}}}, RigidBody{},
                ChainShape{{{0, 0}, {1, 1}}}, PhysicsMaterial{}, Pusher{}, Joint{.broken = true},
                DistanceJoint{}, RevoluteJoint{}, PrismaticJoint{}, WeldJoint{}, WheelJoint{},
                MotorJoint{}, MouseJoint{});
    scene.spawn(Transform{}, Collider{.trigger = true}, Buoyancy{}, Wind{});
    scene.add_system("listen",
                     [](EventReader<ContactHit>, EventReader<JointBroke>, EventReader<PieceFormed>,
                        EventReader<PieceShattered>, EventReader<WalkerStruck>) {});
    scene.spawn(Transform{{40, 40}}, Piece::box({5, 5}, materials::wood));
    scene.spawn(Transform{{20, 20}}, SandBody{.shape = SandShape::round(3)}, SandWalker{});
}

/// Of a save and a replay of a state that uses every module.
Names stored_names() {
    const test::TemporaryFolder folder;
    folder.write("m.tmx", R"(<map orientation="orthogonal" width="1" height="1" tilewidth="8"
        tileheight="8"><layer name="Ground" width="1" height="1"><data encoding="csv">0</data>
        </layer><objectgroup name="Things"><object id="1" x="0" y="0"/></objectgroup></map>)");
    folder.write("own.materials", R"({"version": 1})");
    const Assets assets(folder.path());
    Simulation game({.scenes = {{"all", use_every_module}}});
    game.provide(assets);
    must(game.start().and_then([&] { return game.tick(); }));
    // Only a trimmed frame would add this one.
    game.world().add(game.world().spawn(), Any(*must(find_type("loam::CanvasOrigin"))).ref());

    InputFrame frame;
    frame.send(SwitchSystem{});
    frame.send(RestoreField{});
    frame.send(SpawnCopies{});
    frame.send(SpawnPrefab{});
    frame.send(TunedData{});
    Replay replay;
    replay.record(frame);
    replay.add_checkpoint(game);
    must(replay.save(folder / "replay"));

    const Bytes save = must(game.save());
    const std::vector<std::string> types = must(summary_of_save(save, "save")).types;
    Names names(types.begin(), types.end());
    add_type_names(save, names);
    add_type_names(must(read_bytes(folder / "replay")), names);
    for (const SystemHandle system : game.schedule().systems()) names.emplace(system.name());
    game.each_part([&](const auto& part, std::uint64_t /*hash*/) { names.insert(part.name); });
    return names;
}

TEST(StoredNames, NoneIsPrivate) {
    EXPECT_THAT(stored_names(), testing::Each(testing::Not(
                                    test::has_pattern("detail|anonymous|unnamed|lambda|[(){}]"))));
}

// Files depend on these. To rename a type, give it its old name as `saved_name`, and to rename a
// system, leave its `named` alone. A new type or system adds a line.
TEST(StoredNames, AreThoseOfTheList) {
    Names stored = stored_names();
    std::erase_if(stored, [](const std::string& name) { return !name.starts_with("loam::"); });
    const std::string list = must(read_text(TESTS "stored/stored_names.txt"));
    std::string lines;
    for (const std::string& name : stored) lines += name + '\n';
    EXPECT_EQ(lines, list);
}

// Ids decide the order of tables, and with that the results of a game.
TEST(StoredNames, ATypeThatVersion1CalledPrivateIsFoundAndKeepsItsId) {
    for (const char* name :
         {"CanvasOrigin", "CollisionState", "ContactScratch", "SandFootprint", "UnscaledInput"}) {
        const std::string old = format_text("loam::detail::{}", name);
        const TypeInfo& type = *must(find_type(old));
        EXPECT_EQ(type.name, format_text("loam::{}", name));
        EXPECT_EQ(type.id, hash_bytes(std::as_bytes(std::span(old)))) << name;
    }
}

}  // namespace
}  // namespace loam
