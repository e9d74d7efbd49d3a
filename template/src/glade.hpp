#pragma once

// The game's state is plain structs. Loam saves, replays, rewinds and inspects them as they are.

#include <loam/loam.hpp>

struct Bee {
    loam::Vec2 velocity{};
    float thrust = 760;
    float dash_speed = 420;
    int rest = 0;  ///< Steps until the next dash.
};

struct Mushroom {};

struct Firefly {
    loam::Vec2 home{};
};

/// A firefly that has been gathered.
struct Follower {
    loam::Entity leader{};
};

struct Hunt {
    loam::Entity tail{};  ///< The last of the bee's train.
    int gathered = 0;
    int rounds_won = 0;
    double seconds = 0;
};

void glade(loam::Scene& scene);
