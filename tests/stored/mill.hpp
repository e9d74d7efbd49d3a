#pragma once

// A game whose systems have every kind of state. fixtures/ has what commit b3e0d33 made of it with
// seed 5: a replay of 60 ticks with a checkpoint every 10, and a save from tick 40. The input of
// tick 25 is SwitchSystem{"find_contacts", false}. Neither file is ever made again.

#include <loam/collide/collisions.hpp>
#include <loam/sim/simulation.hpp>

namespace mill {

struct Flour {
    int sacks = 0;
};
struct Delivery {
    int grain = 0;
};

struct Wheel {
    int turns = 0;
    void process() { ++turns; }
};

inline void deliver(loam::Random& random, loam::EventWriter<Delivery> deliveries) {
    deliveries.send({random.integer(1, 9)});
}

inline void grind(loam::EventReader<Delivery> deliveries, Flour& flour) {
    for (const Delivery delivery : deliveries) flour.sacks += delivery.grain;
}

inline void sweep() {}

inline void manage(loam::Schedule& schedule, const loam::Time& time) {
    if (time.tick != 15) return;
    schedule.find("sweep").disable();
    schedule.find("deliver").set_order(7);
    schedule.find("move_colliders").set_order(3);
}

inline void set_up(loam::Scene& scene) {
    scene.use(loam::Collisions{});
    scene.insert_resource(Flour{});
    scene.add_system<Wheel>();
    scene.add_system<deliver>();
    scene.add_system<grind>().every(0.35);
    scene.add_system<sweep>();
    scene.add_system<manage>();
}

}  // namespace mill
