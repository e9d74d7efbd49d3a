#pragma once

// What the manual's snippets use without showing it.

#include "actions.hpp"
#include "glade.hpp"

#include <loam/app/command_registry.hpp>
#include <loam/audio/audio.hpp>
#include <loam/collide/collisions.hpp>
#include <loam/collide/mover.hpp>
#include <loam/collide/spatial_hash.hpp>
#include <loam/ecs/prefab.hpp>
#include <loam/floors/floor.hpp>
#include <loam/gfx/tween.hpp>
#include <loam/loam.hpp>
#include <loam/path/flow_field.hpp>
#include <loam/path/pathfinder.hpp>
#include <loam/path/sight.hpp>
#include <loam/path/smoothing.hpp>
#include <loam/physics/physics.hpp>
#include <loam/rubble/rubble.hpp>
#include <loam/sand/sand_body.hpp>
#include <loam/sand/sand_level.hpp>
#include <loam/sand/sand_tools.hpp>
#include <loam/sand_draw/sand_view.hpp>
#include <loam/sim/rollback.hpp>
#include <loam/tiles/map_scene.hpp>
#include <loam/tiles_draw/tile_view.hpp>

#include <gtest/gtest.h>

using namespace loam;

namespace manual {

namespace assets {
namespace hero {
extern const Handle<Clip> idle, run;
}
namespace sounds {
extern const Handle<Sound> blast, bounce, coin, fire, hiss;
}
namespace music {
extern const Handle<Music> cave;
}
namespace textures {
extern const Handle<Texture> player;
}
extern const Handle<Texture> bee, coin, portraits, world_map;
extern const Handle<ParticleEffect> dust, flame, rain, sparks;
extern const DataFile tuning;
extern const Handle<MapAsset> world;
extern const Handle<Materials> rules;
extern const Handle<Prefab> tank;
extern const Handle<TileSet> land;
}  // namespace assets

struct Best {
    int score = 0;
};
struct Board {
    bool solved = false;
};
struct Bomb {};
struct Boss {};
struct Coin {};
struct Dialogue {};
struct Enemy {
    int worth = 0;
};
struct Footstep {
    Entity entity{};
};
struct Goal {
    bool reached = false;
    int next = 0;
};
struct Health {
    int points = 0;
};
struct LevelNumber {
    int value = 0;
};
struct Player {
    int health = 0;
    float metres = 0;
};
struct Purse {
    int coins = 0;
};
struct Quest {
    Entity target{};
};
struct Score {
    int points = 0;
    int jumps = 0;
};
struct Tank {};
struct Tuning {
    Vec2 gate{};
};
struct Turret {};
struct Velocity {
    Vec2 value{};
};

struct Library {
    Result<> load(const std::string& file);
    [[nodiscard]] int size() const;
};

inline constexpr Button jump{"jump", Key::space};
inline constexpr Axis2 walk{"walk", keys::wasd};

extern int argc;
extern char** argv;
extern App app;
extern Assets cache;
extern Commands commands;
extern Cues cues;
extern Draw draw;
extern Game game;
extern Launch launch;
extern Scene scene;
extern Scenes scenes;
extern World world;
extern Entity coin, entity;
extern Rect panel, row;
extern Vec2 start;
extern const SolidGrid& solids;

void meadow(Scene& scene);
Game my_game();

namespace app_page {
extern int next;
void level_scene(Scene& scene, const int& number);
}  // namespace app_page

namespace assets_page {
Result<Dialogue> parse_dialogue(std::span<const std::byte> bytes, std::string_view source);
}

namespace audio_page {
extern Handle<Sound> hum;
extern InputFrame frame;
extern Mixer mixer;
extern Simulation game;
}  // namespace audio_page

namespace collide_page {
extern SpatialHash hash;
extern std::vector<Vec2> crowd;
}  // namespace collide_page

namespace ecs_page {
void collide();
void gravity();
bool playing();
void tidy();
}  // namespace ecs_page

namespace graphics_page {
extern Color warm;
extern Vec2 lamp, left, right;
}  // namespace graphics_page

namespace light_page {
struct Clock {
    float darkness = 0;
};
extern Color day, night;
extern float aim;
extern Handle<Texture> fog;
extern IRect changed_cells;
extern IVec2 map_size;
extern std::vector<Color> shades;
}  // namespace light_page

namespace map_scenes_page {
extern Entity level;
extern SpawnedMap here;
}  // namespace map_scenes_page

namespace particles_page {
extern float away;
extern Vec2 foot, hearth, hit;
}  // namespace particles_page

namespace path_page {
extern float speed;
extern Grid<int> explored, land;
extern int water;
extern IVec2 cell, chest, click, hero, hero_cell, monster_cell;
extern PathGrid grid;
extern std::optional<IVec2> target;
extern std::vector<IVec2> berry_cells, waypoints;
extern Vec2 velocity;
void eat();
void give_chase();
}  // namespace path_page

namespace projects_page {
extern std::uint64_t seed;
}

namespace rollback_page {
struct Network {
    std::vector<std::tuple<int, std::uint64_t, Bytes>> received();
    void send(int player, std::uint64_t tick, const Bytes& bytes);
};
extern int me;
extern Network network;
extern Simulation simulation;
extern InputFrame mine;
extern Entity hero;
}  // namespace rollback_page

namespace sand_tools_page {
extern Sand sand;
}  // namespace sand_tools_page

namespace tiles_page {
extern TileId grass, hole;
extern Tilemap walls;
}  // namespace tiles_page

namespace time_travel_page {
extern Widget menu;
}

}  // namespace manual
