#pragma once

// The components, resources and events of a small platformer.

#include <loam/loam.hpp>

#include <optional>
#include <string>
#include <vector>

enum class Facing : std::int8_t { left = -1, right = 1 };
enum class Pose { standing, running, rising, falling };

struct Body {
    loam::Vec2 size{12, 12};
    loam::Vec2 velocity{};
    float gravity = 900;
    bool on_ground = false;
    loam::Entity ground{};
};

struct Hero {
    float speed = 110;
    float jump_speed = 330;
    int grace = 0;  ///< Steps for which a jump still works after the ground has ended.
    int reload = 0;
    Facing facing = Facing::right;
    Pose pose = Pose::standing;
};

struct Health {
    int points = 3;
    int most = 3;
};

struct Shielded {
    static constexpr bool sparse = true;
    int steps = 60;
};

struct Ledge {
    loam::Vec2 size{};
};

struct Route {
    std::vector<loam::Vec2> stops{};
    std::size_t next = 0;
    float speed = 30;
    loam::Vec2 last_step{};
};

struct Patrol {
    float left = 0;
    float right = 0;
    Facing facing = Facing::left;
};

struct Chaser {
    float sight = 90;
    float speed = 40;
};

struct Foe {
    int damage = 1;
    int worth = 50;
};

struct Coin {
    loam::Vec2 home{};
    int worth = 10;
};

struct Spring {
    float speed = 480;
};

struct Stinger {
    loam::Vec2 velocity{};
};

struct Expiry {
    int steps = 40;
};

struct Flag {
    std::string name{};
};

struct Goal {};

struct Progress {
    int score = 0;
    int falls = 0;
    double seconds = 0;
    bool won = false;
    std::optional<loam::Vec2> last_flag{};
    std::string place = "The lawn";
};

struct Hurt {
    loam::Entity victim{};
    int damage = 1;
};

struct Scored {
    int points = 0;
    loam::Vec2 position{};
};

void glade(loam::Scene& scene);
