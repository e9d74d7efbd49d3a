// Sessions without a window, alone and with peers.

#include "support/results.hpp"

#include <loam/sim/edits.hpp>
#include <loam/sim/session.hpp>

namespace auction {

using namespace loam;
using test::must;
using testing::HasSubstr;

constexpr ButtonId nod{"nod"};
constexpr int players = 3;

struct Bid {
    int amount = 0;
    Sender sender{};
};
struct Ledger {
    std::uint64_t story = 0;  ///< Depends on all input, and on its order.
    int last_bidder = -1;
    int answers = 0;
    std::uint64_t closes_at = 0;  ///< Unless player 1 nods in that tick.
};

void sell(Ledger& ledger, const Input& input, EventReader<Bid> bids, EventReader<SlotUsed> answers,
          const Time& time, Cues& cues) {
    for (int player = 0; player < players; ++player)
        if (input.get(nod, player).held) ledger.story = ledger.story * 31 + 1 + player;
    for (const Bid& bid : bids) {
        ledger.story = ledger.story * 37 + bid.amount + bid.sender.player;
        ledger.last_bidder = bid.sender.player;
        if (bid.amount == 0) cues.emit(SaveGame{"lot"});
        if (bid.amount < 0) cues.emit(LoadGame{"lot"});
    }
    ledger.answers += static_cast<int>(answers.size());
    if (time.tick + 1 == ledger.closes_at && !input.get(nod, 1).held) cues.emit(Quit{});
}

/// Its memory must go on through every correction.
struct Bidder {
    int turns = 0;
    void play(BotInput& input, const LocalPlayers& local) {
        if (++turns % 3 == 0) input.hold(nod, local.at_seat(0));
        for (int player = 0; turns == 30 && player < players; ++player)
            input.send(Bid{1, {player}});
    }
};

SimulationOptions game(std::uint64_t closes_at = 0) {
    return {.scenes = {{"hall", [closes_at](Scene& scene) {
                            scene.insert_resource(Ledger{.closes_at = closes_at});
                            scene.add_system<sell>();
                            scene.set_bot(Bidder{});
                        }}}};
}

const Ledger& ledger_of(const Session& session) {
    return session.simulation().world().resource<Ledger>();
}

/// A machine, with the input that is on its way to it.
struct Machine {
    struct Message {
        int player;
        std::uint64_t tick;
        InputFrame input;
    };

    explicit Machine(std::uint64_t closes_at = 0) : session(game(closes_at)) {}

    [[nodiscard]] Peers peers(int count, std::vector<int> local, int window = 8) {
        return {.players = count,
                .local = std::move(local),
                .window = window,
                .send = [this](int player, std::uint64_t tick,
                               const InputFrame& input) { sent.push_back({player, tick, input}); },
                .receive = [this](PlayerInputs& inputs) -> Result<> {
                    for (const Message& each : std::exchange(arrived, {}))
                        must(inputs.set_input(each.player, each.tick, each.input));
                    return {};
                }};
    }

    void play(int frames = 1) {
        for (; frames > 0; --frames)
            must(session.poll(input).and_then([&] { return session.tick(input); }));
    }
    void hear_nothing_from(int player, std::uint64_t ticks) {
        for (std::uint64_t tick = 0; tick < ticks; ++tick) arrived.push_back({player, tick, {}});
    }

    Session session;
    InputFrame input;
    std::vector<Message> sent;
    std::vector<Message> arrived;
};

std::uint64_t hash_after(const Replay& replay) {
    Machine viewer;
    must(viewer.session.start({.replay = replay}));
    while (!viewer.session.over()) viewer.play();
    EXPECT_FALSE(viewer.session.divergence());
    return viewer.session.simulation().hash();
}

TEST(Session, AloneItServesRequestsAtOnceAndTheyAreNoCues) {
    Machine alone(3);
    must(alone.session.start({}));
    alone.input.send(Bid{0});
    alone.play();
    EXPECT_TRUE(alone.session.simulation().cues().empty());
    ASSERT_EQ(alone.session.take_slot_requests().size(), 1U);
    alone.session.answer({"lot"});
    alone.play(5);
    EXPECT_EQ(ledger_of(alone.session).answers, 1);
    EXPECT_TRUE(alone.session.over());
    EXPECT_EQ(alone.session.confirmed_ticks(), 3U);
}

/// Three machines whose messages come late and in any order.
class Match {
public:
    static constexpr std::uint64_t ticks = 120;

    explicit Match(int seed) : random_(seed) {
        for (int player = 0; player < players; ++player)
            must(machines[player].session.start(
                {.bot = player == 2,
                 .peers = machines[player].peers(players, {player}, 1 + seed),
                 .ticks = ticks,
                 // From next to no history to all of it.
                 .history = {.seconds = seed % 2 == 0 ? 60 : 0.05, .keyframe_ticks = 1 + seed},
                 .recording = Recording::whole,
                 .check_determinism = player == 1}));
        while (!std::ranges::all_of(machines, [](Machine& each) { return each.session.over(); })) {
            take_turn(random_.integer(0, players - 1));
            deliver();
        }
    }

    std::array<Machine, players> machines;

private:
    void take_turn(int player) {
        Machine& machine = machines[player];
        if (machine.session.ready() && player != 2 && random_.chance(0.3F)) machine.input.hold(nod);
        if (random_.chance(0.05F)) machine.input.send(Bid{random_.integer(0, 2)});
        if (random_.chance(0.05F)) must(machine.session.save());
        if (random_.chance(0.03F) && machine.session.ready())
            must(machine.session.seek(machine.session.confirmed_ticks() / 2));
        machine.play();
        for (const Machine::Message& message : std::exchange(machine.sent, {}))
            for (const int step : {1, 2})
                under_way_.emplace_back((player + step) % players, message);
    }

    void deliver() {
        std::erase_if(under_way_, [&](const auto& each) {
            if (!random_.chance(0.15F)) return false;
            machines[each.first].arrived.push_back(each.second);
            return true;
        });
    }

    Random random_;
    std::vector<std::pair<int, Machine::Message>> under_way_;
};

std::vector<std::uint64_t> hashes_of_saves(Session& session) {
    std::vector<std::uint64_t> hashes;
    for (const SlotRequest& request : session.take_slot_requests())
        hashes.push_back(must(summary_of_save(must(request.save.value()), "lot")).hash);
    return hashes;
}

TEST(Session, PeersEndWithOneStateOneReplayAndTheSameSaves) {
    for (int seed = 0; seed < 10; ++seed) {
        SCOPED_TRACE(seed);
        Match match(seed);
        const std::uint64_t hash = match.machines[0].session.simulation().hash();
        std::optional<std::vector<std::uint64_t>> saves;
        for (Machine& machine : match.machines) {
            Session& session = machine.session;
            EXPECT_EQ(session.simulation().ticks(), Match::ticks);
            EXPECT_EQ(session.simulation().hash(), hash);
            EXPECT_EQ(hash_after(*session.recording()), hash);
            const std::vector<std::uint64_t> own = hashes_of_saves(session);
            EXPECT_EQ(own, saves.value_or(own));
            saves = own;

            must(session.seek(session.history()->first_tick()));
            must(session.seek(Match::ticks));
            EXPECT_EQ(session.simulation().hash(), hash);
        }
        EXPECT_FALSE(saves->empty());
    }
}

TEST(Session, AGuessedQuitCountsOnlyIfItIsConfirmedAndThenEndsAtItsTick) {
    for (const bool nods : {false, true}) {
        Machine machine(3);
        must(machine.session.start({.peers = machine.peers(2, {0})}));
        machine.play(6);
        EXPECT_FALSE(machine.session.over());
        machine.hear_nothing_from(1, 3);
        if (nods) machine.arrived.back().input.hold(nod);
        machine.play();
        EXPECT_EQ(machine.session.over(), !nods);
        EXPECT_EQ(machine.session.simulation().ticks(), nods ? 7U : 3U);
    }
}

TEST(Session, APeerSpeaksOnlyForItselfAndNeitherEditsNorAsksTheHost) {
    Machine machine;
    must(machine.session.start({.peers = machine.peers(3, {0, 1})}));
    machine.hear_nothing_from(2, 3);
    InputFrame& theirs = machine.arrived.front().input;
    theirs.send(Bid{5, {0}});
    theirs.send(SetField{{}, "auction::Ledger", "answers", "9"});
    theirs.send(SaveGame{"theirs"});
    theirs.send(Quit{});
    machine.play();
    EXPECT_EQ(ledger_of(machine.session).last_bidder, 2);
    EXPECT_EQ(ledger_of(machine.session).answers, 0);
    EXPECT_FALSE(machine.session.over());
    EXPECT_TRUE(machine.session.take_slot_requests().empty());

    machine.input.send(Bid{5, {1}});
    machine.input.send(SaveGame{"mine"});
    machine.play();
    EXPECT_EQ(ledger_of(machine.session).last_bidder, 1);
    EXPECT_EQ(machine.session.take_slot_requests().size(), 1U);
    EXPECT_EQ(machine.sent.back().input.commands.size(), 1U);
}

TEST(Session, TheFirstSeatPlaysTheFirstLocalPlayerAlsoInItsReplay) {
    Machine machine;
    must(machine.session.start({.peers = machine.peers(3, {2}), .recording = Recording::whole}));
    machine.input.hold(nod, 0);
    machine.input.hold(nod, 1);
    machine.play();
    EXPECT_EQ(ledger_of(machine.session).story, 3U);

    Machine viewer;
    must(viewer.session.start({.replay = *machine.session.recording()}));
    EXPECT_EQ(viewer.session.simulation().local_players().at_seat(0), 2);
    EXPECT_FALSE(viewer.session.simulation().local_players().contains(0));
}

TEST(Session, ABotRemembersThroughCorrections) {
    Machine machine;
    must(machine.session.start({.bot = true, .peers = machine.peers(2, {0})}));
    machine.play(4);
    for (std::uint64_t tick = 0; tick < 20; ++tick) {
        machine.arrived.push_back({1, tick, {}});
        machine.arrived.back().input.send(Bid{1});
        machine.play();
    }
    ASSERT_EQ(machine.sent.size(), 24U);
    for (const Machine::Message& message : machine.sent)
        EXPECT_EQ(message.input.actions.size(), message.tick % 3 == 2 ? 1U : 0U) << message.tick;
}

TEST(Session, AMachineKeepsItsBotsCommandsOnlyForItsOwnPlayers) {
    Machine machine;
    must(machine.session.start({.bot = true, .peers = machine.peers(2, {1}, 40)}));
    machine.play(29);
    machine.input.send(Bid{7});
    machine.play();
    const AnyList& commands = machine.sent.back().input.commands;
    ASSERT_EQ(commands.size(), 2U);
    EXPECT_EQ(commands[0].find<Bid>()->sender.player, 1);
    EXPECT_EQ(commands[1].find<Bid>()->sender.player, 1);
}

TEST(Session, WhatFollowsALoadIsServedOnlyIfTheLoadDoesNotHappen) {
    for (const bool loads : {false, true}) {
        Machine machine;
        Peers peers = machine.peers(2, {0});
        peers.restart = [](const Simulation& /*state*/) { return Result<>{}; };
        must(machine.session.start({.peers = peers}));
        const Bytes save = must(machine.session.save());
        for (const int amount : {-1, 0, 1}) {
            machine.input.send(Bid{amount});
            machine.play();
        }
        machine.hear_nothing_from(1, 3);
        machine.play();
        EXPECT_THAT(machine.session.take_slot_requests(),
                    testing::ElementsAre(testing::Field(&SlotRequest::load, true)));
        if (loads) must(machine.session.load(save, "lot"));
        machine.play();
        EXPECT_EQ(machine.session.take_slot_requests().size(), loads ? 0U : 1U);
        EXPECT_EQ(machine.session.simulation().ticks(), loads ? 1U : 4U);
    }
}

TEST(Session, ASpectatorMayFallFarBehind) {
    Machine spectator;
    must(spectator.session.start({.peers = spectator.peers(2, {}), .ticks = 3000}));
    spectator.hear_nothing_from(0, 3000);
    spectator.hear_nothing_from(1, 3000);
    spectator.play(3000);
    EXPECT_TRUE(spectator.session.over());
    EXPECT_TRUE(spectator.sent.empty());
}

TEST(Session, ARunThatEndsWhileItOnlyLooksBackEndsAtThePresent) {
    Machine machine;
    must(machine.session.start({.peers = machine.peers(2, {0}), .history = {}}));
    machine.hear_nothing_from(1, 20);
    machine.play(25);
    must(machine.session.seek(5));
    must(machine.session.finish());
    EXPECT_EQ(machine.session.simulation().ticks(), 20U);
}

TEST(Session, PeersThatCanRestartFollowLoadsAndRewinds) {
    Machine machine;
    Peers peers = machine.peers(2, {0});
    std::vector<std::uint64_t> restarts;
    peers.restart = [&](const Simulation& simulation) -> Result<> {
        restarts.push_back(simulation.ticks());
        return {};
    };
    must(machine.session.start({.peers = peers, .history = {}, .recording = Recording::whole}));
    machine.hear_nothing_from(1, 20);
    machine.input.send(Bid{2});
    machine.play(25);
    const Bytes save = must(machine.session.save());

    must(machine.session.seek(5));
    machine.play(30);
    EXPECT_EQ(machine.session.simulation().ticks(), 5U + 8);
    must(machine.session.load(save, "save"));
    machine.hear_nothing_from(1, 22);
    machine.play(4);
    must(machine.session.finish());
    EXPECT_EQ(machine.session.simulation().ticks(), 22U);
    EXPECT_THAT(restarts, testing::ElementsAre(5, 20));
    EXPECT_EQ(hash_after(*machine.session.recording()), machine.session.simulation().hash());
}

TEST(Session, EndsWhenThePeersFailToFollowALoad) {
    Machine machine;
    Peers peers = machine.peers(2, {0});
    peers.restart = [](const Simulation& /*state*/) -> Result<> { return fail("they have left"); };
    must(machine.session.start({.peers = peers}));
    EXPECT_FALSE(machine.session.load(must(machine.session.save()), "save"));
    EXPECT_EQ(test::error_of(machine.session.poll(machine.input)), "they have left");
    EXPECT_FALSE(machine.session.tick(machine.input));
    EXPECT_FALSE(machine.session.finish());
}

TEST(Session, RefusesPeersThatCannotBeAndATickThatAsksWhoIsLocal) {
    const auto refusal = [](int count, std::vector<int> local, int window) {
        Machine machine;
        return test::error_of(
            machine.session.start({.peers = machine.peers(count, std::move(local), window)}));
    };
    EXPECT_THAT(refusal(65, {0}, 8), HasSubstr("65 players"));
    EXPECT_THAT(refusal(2, {2}, 8), HasSubstr("the local player 2"));
    EXPECT_THAT(refusal(2, {1, 1}, 8), HasSubstr("the local player 1"));
    EXPECT_THAT(refusal(2, {0}, 0), HasSubstr("a window of 0"));

    Session nosy({.scenes = {{"hall", [](Scene& scene) {
                                  scene.add_system("peek", [](const LocalPlayers& /*local*/) {});
                              }}}});
    EXPECT_THAT(test::error_of(nosy.start({})), HasSubstr("which no tick may use"));
}

}  // namespace auction
