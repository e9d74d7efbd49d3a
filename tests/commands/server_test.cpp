// Commands in a program that has a Simulation, and neither an App nor a window.

#include "support/results.hpp"

#include <loam/app/command_registry.hpp>
#include <loam/sim/simulation.hpp>

namespace loam {

class App;

namespace {

using test::error_of;
using test::must;
using testing::AllOf;
using testing::HasSubstr;

struct Give {
    int count = 0;
};

struct Purse {
    int coins = 0;
};

struct Lobby {
    std::vector<std::string> banned;
};

void receive(Purse& purse, EventReader<Give> gifts) {
    for (const Give& gift : gifts) purse.coins += gift.count;
}

void vault(Scene& scene) {
    scene.insert_resource(Purse{});
    scene.add_system<receive>();
}

std::string count_coins(const World& world) {
    return format_text("{} coins", world.resource<Purse>().coins);
}

class Server : public testing::Test {
protected:
    Server() {
        add_help_command(registry);
        registry.add({"give count", "fills the purse", [](int count) { return Give{count}; }});
        registry.add({"coins", "counts them", count_coins});
        must(simulation.start());
    }

    /// The replies to the line's commands, joined.
    Result<std::string> run(std::string_view line, const Services* services = nullptr) {
        const Result<std::vector<CommandCall>> calls = registry.parse(line);
        if (!calls) return fail(calls.error());
        std::string replies;
        for (const CommandCall& call : *calls) {
            const Result<std::string> reply = call.run({simulation.world(), frame, services});
            if (!reply) return fail(reply.error());
            replies += *reply;
        }
        return replies;
    }

    CommandRegistry registry;
    Simulation simulation{{.scenes = {{"vault", vault}}}};
    InputFrame frame;
};

TEST_F(Server, CommandsReadTheStateAndChangeItOnlyThroughTheNextTick) {
    registry.add({"twice count", "", [](InputFrame& next, int count) {
                      next.send(Give{count});
                      next.send(Give{count});
                  }});
    EXPECT_EQ(must(run("give 5; twice 10; coins")), "0 coins");
    must(simulation.tick(frame));
    EXPECT_EQ(must(run("coins")), "25 coins");
}

TEST_F(Server, ALineWithAMistakeSendsNothingAndHelpExplains) {
    EXPECT_THAT(error_of(run("give 5; give many")), HasSubstr("usage: give <count>"));
    EXPECT_EQ(frame.commands.size(), 0U);
    EXPECT_THAT(must(run("help")), AllOf(HasSubstr("fills the purse"), HasSubstr("counts them")));
}

TEST_F(Server, CommandsTakeWhatTheProgramProvides) {
    registry.add({"ban name", "",
                  [](Lobby& lobby, const std::string& name) { lobby.banned.push_back(name); }});
    Lobby lobby;
    Services services;
    services.provide(lobby);
    must(run("ban 'the mole'", &services));
    EXPECT_THAT(lobby.banned, testing::ElementsAre("the mole"));
}

TEST_F(Server, ACommandThatTakesTheAppFailsByName) {
    registry.add({"fullscreen", "", [](App& /*app*/) { ADD_FAILURE(); }});
    const auto names_it = HasSubstr("fullscreen: it takes loam::App&, which this program does not");
    EXPECT_THAT(error_of(run("fullscreen")), names_it);
    EXPECT_THAT(error_of(run("fullscreen", &simulation.services())), names_it);
}

}  // namespace
}  // namespace loam
