// A save of one version of a game, loaded by the next.

#include "support/archives.hpp"
#include "support/results.hpp"

#include <loam/core/archive.hpp>
#include <loam/core/log.hpp>
#include <loam/sim/simulation.hpp>

// This program must not have the old types under the names in the save, so those are changed there.
namespace old_saves {

using namespace loam;

enum class OldMood : std::uint8_t { calm, cross };

struct XxHero {
    int hp = 0;
    int centimetres = 0;
    std::string badge;
    OldMood mood = OldMood::calm;
    Entity pet;
    Handle<Sound> voice;
    int forgotten = 0;
};
struct XxGone {
    std::vector<std::string> notes;
};
struct XxGoneSparse {
    static constexpr bool sparse = true;
    int ticks = 0;
};
struct XxPurse {
    int coins = 0;
};
struct XxClock {
    int ticks = 0;
    void process() { ++ticks; }
};
struct XxWaves {
    int next = 0;
    void process() { ++next; }
};
struct Pet {
    int legs = 0;
};

enum class Mood : std::uint8_t { angry, sleepy, calm };

struct Player {
    Handle<Sound> voice;
    float metres = 0;
    Entity pet;
    int badge = 0;
    int luck = 7;
    Mood mood = Mood::sleepy;
    int health = 0;
};
struct Wallet {
    int coins = 0;
};
struct Timer {
    int ticks = 0;
    void process() { ++ticks; }
};

inline void describe_past(Past<Mood>& past) {
    past.rename("cross", "angry");
}
inline void describe_past(Past<Player>& past) {
    past.name("MyHero");
    past.rename("hp", "health");
    past.convert<int>("centimetres", [](Player& player, int old) {
        player.metres = static_cast<float>(old) / 100;
    });
    past.convert<std::string>("badge", [](Player& player, const std::string& old) {
        player.badge = player.health + static_cast<int>(old.size());
    });
}
inline void describe_past(Past<Wallet>& past) {
    past.name("old_saves::MyPurse");
}
inline void describe_past(Past<Timer>& past) {
    past.name("MyClock");
}

constexpr auto shout = Handle<Sound>::of("shout.wav");

void first_version(Scene& scene) {
    const Entity pet = scene.spawn(Pet{4}, XxGone{{"a", "b"}}, XxGoneSparse{3});
    scene.spawn(XxHero{30, 175, "gold", OldMood::cross, pet, shout, 9}, XxGone{});
    scene.insert_resource(XxPurse{});
    scene.insert_resource(XxGone{{"c"}});
    scene.add_system<XxClock>();
    scene.add_system<XxWaves>();
}

void second_version(Scene& scene) {
    scene.insert_resource(Wallet{});
    scene.add_system<Timer>();
    scene.add_system("feed", [](Query<const Player> /*players*/) {});
}

/// As a program would have written it whose types start with "My" in place of "Xx".
Bytes old_save() {
    Simulation game({.scenes = {{"home", first_version}}});
    test::must(game.start().and_then([&] { return game.tick(); }));
    game.world().resource<XxPurse>().coins = 12;
    game.world().send(XxGone{{"d"}});
    Bytes payload = test::payload_of(test::must(game.save()));
    const std::span text(reinterpret_cast<char*>(payload.data()), payload.size());
    for (auto found = text.begin();
         (found = std::ranges::search(text, std::string_view("::Xx")).begin()) != text.end();)
        std::ranges::copy(std::string_view("::My"), found);
    return test::archive_of("save", payload, 2);
}

TEST(OldSaves, LoadAfterRenamesConversionsAndRemovals) {
    std::vector<std::string> warnings;
    const LogSink sink([&](LogLevel level, std::string_view line) {
        if (level == LogLevel::warning) warnings.emplace_back(line);
    });
    Simulation game({.scenes = {{"home", second_version}}});
    test::must(game.load(old_save(), "old"));

    const auto expect_the_hero = [&] {
        const World& world = game.world();
        const auto& player = world.get<Player>(world.entity_at(1));
        EXPECT_EQ(player.health, 30);
        EXPECT_EQ(player.metres, 1.75F);
        EXPECT_EQ(player.badge, 34);
        EXPECT_EQ(player.luck, 7);
        EXPECT_EQ(player.mood, Mood::angry);
        EXPECT_EQ(player.voice, shout);
        EXPECT_EQ(world.get<Pet>(player.pet).legs, 4);
        EXPECT_EQ(world.components(player.pet).size(), 1U);
        EXPECT_EQ(world.resource<Wallet>().coins, 12);
        EXPECT_EQ(game.schedule().find<Timer>().fields<Timer>()->ticks, 1);
    };
    expect_the_hero();
    EXPECT_THAT(warnings, testing::UnorderedElementsAre(
                              testing::HasSubstr("old_saves::MyGone is dropped"),
                              testing::HasSubstr("MyWaves is dropped"),
                              testing::HasSubstr("old_saves::MyGoneSparse is dropped")));
    // Nothing is converted twice.
    test::must(game.load(test::must(game.save()), "new"));
    expect_the_hero();
}

struct Rope {
    explicit Rope(int metres) : length(metres) {}
    int length;

    friend void describe(Describer& describer, Rope& rope) {
        describer.field("length", rope.length);
    }
};

TEST(OldSaves, ATypeThatCouldNotBeLoadedIsNotSaved) {
    Simulation game({.scenes = {{"cliff", +[](Scene& /*scene*/, const Rope& /*rope*/) {}}}});
    test::must(game.start("cliff", Rope(3)));
    EXPECT_THAT(test::error_of(game.save()),
                testing::StartsWith("old_saves::Rope cannot be saved"));
}

TEST(OldSaves, AreCompressed) {
    Simulation game({.scenes = {{"home", [](Scene& scene) {
                                     scene.insert_resource(XxGone{{std::string(100'000, 'a')}});
                                 }}}});
    test::must(game.start());
    EXPECT_LT(test::must(game.save()).size(), 3000U);
}

}  // namespace old_saves
