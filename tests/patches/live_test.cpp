// Saves of a game that is being written, for which nobody declares anything.

#include "builds.hpp"
#include "support/archives.hpp"

#include <loam/core/json.hpp>

#include <algorithm>

namespace patches {

// The names with an x are changed in the save, so that this program seems to have lost the first of
// each pair and gained the second.
enum class XxMood : std::uint8_t { calm, cross };
enum class Mood : std::uint8_t { calm, angry };
struct XxKnight {
    int hp = 0;
    XxMood mood = XxMood::calm;
};
struct YyKnight {
    int health = 0;
    Mood mood = Mood::calm;
};
struct XxWallet {
    std::int16_t gxld = 0;
};
struct YyPouch {
    std::int16_t gold = 0;
};
struct XxClock {
    std::int8_t txcks = 0;
    void process() { ++txcks; }
};
struct YyTimer {
    std::int8_t ticks = 0;
    void process() { ++ticks; }
};

struct XxArcher {
    float aim = 0;
    float arrows = 0;
    std::vector<int> scars{};
    std::variant<int, Coin> loot{};
    int level = 0;
};
struct YyArcher {
    Vec2 aim{1, 0};
    int arrows = 5;
    std::optional<int> scars{};
    std::variant<int, Hero> loot = 3;
    int level = 0;
};

struct Bullet {
    static inline int usual_speed = 0;
    int speed = usual_speed;
};

namespace {

Bytes respelled(const Bytes& save,
                std::initializer_list<std::pair<std::string_view, std::string_view>> names) {
    Bytes payload = test::payload_of(save);
    const std::span text(reinterpret_cast<char*>(payload.data()), payload.size());
    for (const auto& [from, to] : names)
        for (auto found = text.begin();
             (found = std::ranges::search(text, from).begin()) != text.end();)
            std::ranges::copy(to, found);
    return test::archive_of("save", payload, 2);
}

Bytes save_before_the_renames(bool live, XxMood mood) {
    Build old([](Scene& scene) {
        scene.persistent_resource<XxWallet>();
        scene.add_system<XxClock>();
    });
    old.game.set_live(live);
    old.start().tick(3).world().spawn(XxKnight{7, mood});
    old.world().resource<XxWallet>().gxld = 12;
    return respelled(old.save(), {{"::Yy", "::Zz"},
                                  {"::XxKnight", "::YyKnight"},
                                  {"::Xx", "::My"},
                                  {"gxld", "gold"},
                                  {"txcks", "ticks"}});
}

void after_the_renames(Scene& scene) {
    register_type<YyKnight>();
    scene.persistent_resource<YyPouch>();
    scene.add_system<YyTimer>();
}

TEST(Live, RenamesThatArePlainToSeeAreFollowedAndLogged) {
    Build edited(after_the_renames);
    edited.load(save_before_the_renames(true, XxMood::cross));
    const auto& knight = edited.world().get<YyKnight>(edited.with<YyKnight>());
    EXPECT_EQ(knight.health, 7);
    EXPECT_EQ(knight.mood, Mood::angry);
    EXPECT_EQ(edited.world().resource<YyPouch>().gold, 12);
    EXPECT_EQ(edited.game.schedule().find<YyTimer>().fields<YyTimer>()->ticks, 3);
    EXPECT_THAT(edited.warnings, IsEmpty());
    EXPECT_THAT(edited.notes, testing::Contains(HasSubstr("'hp' in YyKnight is taken to be")));
}

TEST(Live, NoRenameIsGuessedForAPlayersSave) {
    Build patched(after_the_renames);
    patched.load(save_before_the_renames(false, XxMood::calm));
    EXPECT_EQ(patched.world().get<YyKnight>(patched.with<YyKnight>()).health, 0);
    EXPECT_THAT(patched.warnings, testing::Contains(HasSubstr("MyWallet is dropped")));
}

TEST(Live, AFieldThatNoLongerFitsStartsAnewButRefusesAPlayersSave) {
    const auto save_of = [](bool live) {
        Build old([](Scene& /*scene*/) {});
        old.game.set_live(live);
        old.start().world().spawn(XxArcher{0.5F, 1.5F, {1, 2}, Coin{}, 7});
        old.world().spawn(XxArcher{0.25F, 2.5F, {1, 2}, Coin{}, 7});
        return respelled(old.save(), {{"::YyArcher", "::ZzArcher"}, {"::XxArcher", "::YyArcher"}});
    };
    Build edited([](Scene& /*scene*/) { register_type<YyArcher>(); });
    EXPECT_FALSE(edited.game.load(save_of(false), "save"));
    edited.load(save_of(true));
    EXPECT_EQ(to_json(edited.world().get<YyArcher>(edited.with<YyArcher>())),
              to_json(YyArcher{.level = 7}));
    EXPECT_THAT(edited.warnings, ElementsAre(HasSubstr("'aim'"), HasSubstr("'arrows'"),
                                             HasSubstr("'scars'"), HasSubstr("'loot'")));
}

TEST(Live, ARenamedSceneAndANewTitleKeepTheState) {
    const auto set_up = [](Scene& scene) { scene.spawn(Hero{}); };
    Simulation old({.game = "Draft", .scenes = {{"menu", set_up}, {"cave", set_up}}});
    old.set_live(true);
    must(old.start("cave"));
    old.world().spawn(Coin{});
    const Bytes save = must(old.save());

    Simulation edited({.game = "Deep", .scenes = {{"menu", set_up}, {"mine", set_up}}});
    EXPECT_FALSE(edited.load(save, "save"));
    edited.set_live(true);
    must(edited.load(save, "save"));
    EXPECT_EQ(edited.scenes().current(), "mine");
    EXPECT_EQ(edited.world().entity_count(), 2);
}

struct Position : Vec2 {};
struct Velocity : Vec2 {};
struct Sign {
    const std::string text;
};

TEST(Saves, HoldNamedVectorsAndConstantFields) {
    const auto set_up = [](Scene& scene) {
        scene.spawn(Position{{1, 2}}, Velocity{{3, 4}}, Sign{"Keep out, and mind the dog"});
    };
    Build old(set_up);
    Snapshot snapshot;
    old.start().game.snapshot(snapshot);
    must(old.game.restore(snapshot));
    Build same(set_up);
    const Entity entity = same.load(old.save()).with<Sign>();
    EXPECT_EQ(same.world().get<Position>(entity).x, 1);
    EXPECT_EQ(same.world().get<Velocity>(entity).x, 3);
    EXPECT_EQ(same.world().get<Sign>(entity).text, "Keep out, and mind the dog");
}

struct Shadows {
    int cast = 0;
    void on_added(OnAdded<const Health> body, Commands& commands) {
        commands.spawn(Coin{}, Parent{body.entity()});
        ++cast;
    }
};

SetUpScene den_of(int rats, int health) {
    return [=](Scene& scene) {
        scene.add_system<Shadows>();
        scene
            .add_system("populate",
                        [=](World& world, Cues& cues) {
                            for (int rat = 0; rat < rats; ++rat)
                                world.spawn(Name{std::to_string(rat)}, Health{health, health});
                            cues.emit(Coin{});
                        })
            .in(Stage::startup);
    };
}

TEST(Live, WhatStartupAndHooksMakeFollowsTooAndWhatIsDeletedGoes) {
    Build first(den_of(2, 5));
    first.game.set_live(true);
    first.start().tick().world().get<Health>(first.named("1")).now = 1;

    Build second(den_of(3, 8));
    second.game.set_live(true);
    second.load(first.save());
    EXPECT_EQ(second.world().get<Health>(second.named("1")).now, 1);
    EXPECT_EQ(second.world().get<Health>(second.named("1")).most, 8);
    EXPECT_EQ(second.count<Coin>(), 3);
    EXPECT_EQ(second.game.schedule().find<Shadows>().fields<Shadows>()->cast, 3);
    EXPECT_THAT(second.game.cues(), IsEmpty());

    Build same(den_of(3, 8));
    EXPECT_EQ(same.load(second.save()).game.hash(), second.game.hash());
    Build third(den_of(1, 8));
    EXPECT_EQ(third.load(second.save()).world().entity_count(), 2);
}

TEST(Live, APlayersLoadRunsNoStartup) {
    Build old(den_of(2, 5));
    Build patched(den_of(3, 8));
    EXPECT_EQ(patched.load(old.start().save()).game.hash(), old.game.hash());
}

TEST(Live, ANewDefaultReachesWhatCodeHasSpawnedButForAPlayerOnlySetUp) {
    const auto set_up = [](Scene& scene) {
        scene.spawn(Name{"usual"}, Bullet{});
        scene.spawn(Name{"given"}, Bullet{3});
    };
    for (const bool live : {false, true}) {
        Bullet::usual_speed = 3;
        Build old(set_up);
        old.game.set_live(live);
        const Entity fired = old.start().world().spawn(Bullet{});
        const Bytes save = old.save();
        Bullet::usual_speed = 4;
        Build edited(set_up);
        World& world = edited.load(save).world();
        EXPECT_EQ(world.get<Bullet>(edited.named("usual")).speed, 4);
        EXPECT_EQ(world.get<Bullet>(edited.named("given")).speed, 3);
        EXPECT_EQ(world.get<Bullet>(fired).speed, live ? 4 : 3);
    }
}

}  // namespace
}  // namespace patches
