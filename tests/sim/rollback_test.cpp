#include "support/results.hpp"

#include <loam/sim/edits.hpp>
#include <loam/sim/rollback.hpp>
#include <loam/sim/simulation.hpp>

namespace duel {

using namespace loam;

constexpr ButtonId strike{"strike"};
constexpr AxisId lean{"lean"};

struct Taunt {
    std::string words;
};
struct Score {
    std::uint64_t story = 0;  ///< Depends on all input, and on its order.
    float balance = 0;
};
struct Footstep {
    float where = 0;
};
struct Clang {
    int player = 0;
};

void fight(Score& score, const Input& input, EventReader<Taunt> taunts, Cues& cues,
           Scenes& scenes) {
    for (int player = 0; player < 3; ++player) {
        score.balance += input.get(lean, player) + input.pointer(player).x;
        if (!input.get(strike, player).pressed) continue;
        score.story = score.story * 31 + 1 + player;
        cues.emit(Clang{player});
    }
    for (const Taunt& taunt : taunts) {
        score.story = score.story * 37 + hash_name(taunt.words);
        if (taunt.words == "again") scenes.restart();
    }
    cues.emit(Footstep{score.balance});
}

struct Frames {
    int drawn = 0;
    void process() { ++drawn; }
};

void set_up(Scene& scene) {
    scene.persistent_resource<Score>();
    scene.add_system<fight>();
    scene.add_system<Frames>().in(Stage::draw);
}

struct Peer {
    explicit Peer(RollbackOptions options) {
        test::must(game.start());
        rollback.emplace(game, options);
    }

    Simulation game{{.scenes = {{"duel", set_up}}}};
    std::optional<Rollback> rollback;
};

InputFrame any_input(Random& random) {
    InputFrame input;
    if (random.chance(0.2F)) input.hold(strike);
    if (random.chance(0.2F)) input.set(lean, random.unit());
    if (random.chance(0.1F)) input.pointer = {random.unit(), 0};
    if (random.chance(0.05F)) input.send(Taunt{random.chance(0.3F) ? "again" : "ha"});
    return input;
}

TEST(Rollback, EndsAsIfAllInputHadComeInTimeHoweverItComes) {
    constexpr int ticks = 150;
    for (int seed = 0; seed < 12; ++seed) {
        Random random(seed);
        std::vector<std::array<InputFrame, 3>> script(ticks);
        Peer punctual({.players = 3});
        for (int tick = 0; tick < ticks; ++tick) {
            for (int player = 0; player < 3; ++player) {
                script[tick][player] = any_input(random);
                test::must(punctual.rollback->set_input(player, tick, script[tick][player]));
            }
            test::must(punctual.rollback->tick());
        }
        EXPECT_EQ(punctual.rollback->repeated_ticks(), 0U);

        Peer late({.players = 3, .window = 1 + seed});
        Rollback& rollback = *late.rollback;
        while (rollback.confirmed_ticks() < ticks || late.game.ticks() < ticks) {
            const int player = random.integer(0, 2);
            const int around =
                static_cast<int>(std::min(rollback.awaited_tick(player), late.game.ticks()));
            const int tick = std::clamp(around + random.integer(-1, 4), 0, ticks - 1);
            const InputFrame sent =
                test::must(InputFrame::from_bytes(script[tick][player].to_bytes()));
            test::must(rollback.set_input(player, tick, sent));
            if (rollback.ready() && late.game.ticks() < ticks && random.chance(0.3F))
                test::must(rollback.tick());
        }
        test::must(rollback.correct());
        EXPECT_EQ(late.game.hash(), punctual.game.hash()) << seed;
        EXPECT_GT(rollback.repeated_ticks(), 0U);
    }
}

TEST(Rollback, ACorrectionIsNoCutAndBringsOnlyTheCuesThatAreNew) {
    Peer peer({});
    for (int tick = 0; tick < 5; ++tick) {
        test::must(peer.rollback->set_input(0, tick, {}));
        test::must(peer.rollback->tick());
        test::must(peer.game.draw());
    }
    const std::uint64_t cuts = peer.game.cuts();
    InputFrame lunge;
    lunge.hold(strike);
    lunge.set(lean, 1);
    test::must(peer.rollback->set_input(1, 1, lunge));
    test::must(peer.rollback->tick());

    EXPECT_EQ(peer.rollback->repeated_ticks(), 4U);
    ASSERT_EQ(peer.game.cues().size(), 2U);
    EXPECT_EQ(peer.game.cues()[0].find<Clang>()->player, 1);
    EXPECT_EQ(peer.game.cues()[1].find<Footstep>()->where, 5);
    EXPECT_EQ(peer.game.cuts(), cuts);
    EXPECT_EQ(peer.game.schedule().find<Frames>().fields<Frames>()->drawn, 5);
}

TEST(Rollback, WaitsAtTheEndOfItsWindowAndRunsNothingAgainForARightGuess) {
    Peer peer({.players = 1, .window = 3});
    InputFrame leaning;
    leaning.set(lean, 0.5F);
    test::must(peer.rollback->set_input(0, 0, leaning));
    while (peer.rollback->ready()) test::must(peer.rollback->tick());
    EXPECT_EQ(peer.game.ticks(), 4U);
    EXPECT_EQ(peer.game.world().resource<Score>().balance, 2);

    test::must(peer.rollback->set_input(0, 1, leaning));
    test::must(peer.rollback->tick());
    EXPECT_EQ(peer.rollback->repeated_ticks(), 0U);
}

TEST(Rollback, DropsEditsUnlessTheyAreAllowed) {
    InputFrame cheat;
    cheat.send(SetField{{}, "duel::Score", "story", "7"});
    const auto story_after = [&](int player, EditFilter allows) {
        Peer peer({.allows_edit = std::move(allows)});
        test::must(peer.rollback->set_input(player, 0, cheat));
        test::must(peer.rollback->tick());
        return peer.game.world().resource<Score>().story;
    };
    const auto the_host_only = [](int player, AnyRef /*edit*/) { return player == 0; };
    EXPECT_EQ(story_after(0, {}), 0U);
    EXPECT_EQ(story_after(0, the_host_only), 7U);
    EXPECT_EQ(story_after(1, the_host_only), 0U);
}

TEST(Rollback, RefusesWhatNoPeerCanHaveSent) {
    Peer peer({});
    EXPECT_THAT(test::error_of(peer.rollback->set_input(2, 0, {})),
                testing::HasSubstr("no player 2"));
    EXPECT_THAT(test::error_of(peer.rollback->set_input(1, 5000, {})),
                testing::HasSubstr("tick 5000"));

    InputFrame input;
    input.hold(strike);
    input.send(Taunt{"ha"});
    const Bytes bytes = input.to_bytes();
    for (std::size_t size = 0; size < bytes.size(); ++size)
        EXPECT_FALSE(InputFrame::from_bytes(std::span(bytes).first(size))) << size;
}

}  // namespace duel
