#pragma once

// One small game that uses every kind of state.

#include "support/results.hpp"

#include <loam/core/trig.hpp>
#include <loam/sim/replay.hpp>
#include <loam/sim/simulation.hpp>

namespace pond {

using namespace loam;

constexpr Axis2Id current{"current"};
constexpr ButtonId feed{"feed"};

struct Fish {
    float heading = 0;
    int hunger = 0;
};
struct Shy {};
struct Dazed {
    static constexpr bool sparse = true;
    int ticks = 0;
};
struct Starved {
    Entity fish;
};
struct Stock {
    int fish = 0;
};
struct Harvest {
    int starved = 0;
    int dazed = 0;
    int moved = 0;
};
struct Census {
    static constexpr bool transient = true;
    std::unique_ptr<std::size_t> fish = std::make_unique<std::size_t>();
};

inline void swim(Each<Transform, Fish, Without<Dazed>> each, const Input& input, Random& random,
                 Commands& commands) {
    auto [transform, fish] = *each;
    fish.heading += random.real(-0.2F, 0.2F);
    transform.position += (direction(fish.heading) + input[current]) * Time::dt;
    if (random.chance(0.01F)) commands.add(each.entity(), Dazed{random.integer(1, 9)});
    if (random.chance(0.01F)) commands.add(each.entity(), Shy{});
    if (++fish.hunger > 40 && random.chance(0.05F)) commands.send(Starved{each.entity()});
}

inline void recover(Query<Entity, Dazed> dazed, Commands& commands) {
    for (auto [entity, daze] : dazed)
        if (--daze.ticks == 0) commands.remove<Dazed>(entity);
}

inline void bury(EventReader<Starved> deaths, Commands& commands, Harvest& harvest) {
    for (const Starved death : deaths) {
        commands.destroy(death.fish);
        ++harvest.starved;
    }
}

inline void count_dazed(OnAdded<const Dazed> dazed, Harvest& harvest) {
    harvest.dazed += dazed->ticks;
}

inline void count_moved(Query<Entity, Changed<Transform>> moved, Harvest& harvest) {
    harvest.moved += static_cast<int>(moved.count());
}

inline void take_census(Query<const Fish> fish, Census& census) {
    *census.fish = fish.count();
}

struct Hatchery {
    int hatched = 0;

    void process(Commands& commands, const Input& input, const Census& census) {
        for (int left = input[feed].held ? 12 : 2; left > 0 && *census.fish < 900; --left)
            commands.spawn(Transform{}, Fish{static_cast<float>(++hatched)})
                .spawn_child(Transform{}, LocalTransform{{1, 0}});
    }
};

inline void move_on(EventReader<Stock> orders, Scenes& scenes) {
    for (const Stock stock : orders) scenes.go("pond", stock, Transition::fade(0.1F));
}

struct Angler {
    int patience = 0;

    void play(BotInput& input, Random& random) {
        input.set(current, random.direction());
        if (++patience % 20 < 8) input.hold(feed);
        if (patience == 110) input.send(Stock{random.integer(300, 400)});
    }
};

inline void set_up(Scene& scene, const Stock& stock) {
    for (int i = 0; i < stock.fish; ++i) scene.spawn(Transform{scene.random().direction()}, Fish{});
    scene.persistent_resource<Harvest>();
    scene.insert_resource(Census{});
    scene.add_system<swim>().parallel();
    scene.add_system<recover>();
    scene.add_system(Hatchery{});
    scene.add_system<bury>().every(0.07);
    scene.add_system<count_dazed>();
    scene.add_system<count_moved>().every(0.05);
    scene.add_system<move_on>();
    scene.add_system<take_census>().in(Stage::cleanup);
    scene.add_system<take_census>().in(Stage::restore).named("rebuild_census");
    scene.set_bot(Angler{});
}

}  // namespace pond

namespace loam::test {

class Pond : public Simulation {
public:
    explicit Pond(std::uint64_t seed = 1, JobPool* jobs = nullptr, const char* game = "pond")
        : Simulation(
              {.game = game, .scenes = {{"pond", pond::set_up}}, .seed = seed, .jobs = jobs}) {
        must(start("pond", pond::Stock{600}));
    }

    /// Lets the bot play, and returns the hash.
    std::uint64_t play(int ticks, Replay* replay = nullptr) {
        for (int i = 0; i < ticks; ++i) {
            frame_.clear();
            must(bot_frame(frame_));
            if (replay != nullptr) replay->record(frame_);
            must(tick(frame_));
        }
        return hash();
    }

private:
    InputFrame frame_;
};

}  // namespace loam::test
