// Two players pour sand and water over a bad network. Each machine sees its own input at once,
// guesses the other's, and goes back to mend a wrong guess. In the end their worlds are the same.

#include "network.hpp"
#include "sandpit.hpp"

#include <loam/console/console.hpp>
#include <loam/devtools/devtools.hpp>
#include <loam/sim/session.hpp>

using namespace sandpit;

/// Stands for the other machine: the same game in a Session without a window, played by the bot.
class OtherMachine {
public:
    LinkQuality quality;
    int me = 0;

    /// What this program needs to play against it.
    Peers peers() {
        Peers peers = network_.peers_of(me);
        peers.start = peers.restart = [this](const Simulation& ours) { return join(ours); };
        peers.receive = [this, receive = peers.receive](PlayerInputs& inputs) {
            return play().and_then([&] { return receive(inputs); });
        };
        return peers;
    }

    /// Lets it confirm the tick at which this program has ended, and compares the two states.
    Result<> compare(const Simulation& ours) {
        if (!session_) return {};  // A replay has no peers.
        while (session_->confirmed_ticks() < ours.ticks())
            if (Result<> played = play(); !played) return played;
        return session_->seek(ours.ticks()).and_then([&]() -> Result<> {
            if (session_->simulation().hash() != ours.hash()) return fail("the hashes differ");
            fmt::println("both machines agree at tick {}", ours.ticks());
            return {};
        });
    }

private:
    Result<> join(const Simulation& ours) {
        network_.reset(quality, ours.seed(), ours.ticks());
        session_.emplace(SimulationOptions{.game = "Rollback",
                                           .scenes = {{"sandpit", set_up}},
                                           .every_scene = add_camera_systems});
        return ours.save().and_then([&](Bytes save) {
            return session_->start({.save = std::move(save),
                                    .bot = true,
                                    .peers = network_.peers_of(1 - me),
                                    .history = {.seconds = 2}});
        });
    }

    Result<> play() {
        network_.pass_tick();
        InputFrame input;
        return session_->poll(input).and_then([&] { return session_->tick(input); });
    }

    Network network_;
    std::optional<Session> session_;
};

/// Shows how far the picture is ahead of what is certain.
struct Status : Plugin {
    explicit Status(App& game) : app(game) {}

    void draw(const Draw& pen, float /*seconds*/) override {
        const std::uint64_t tick = app.simulation().ticks();
        const float bottom = pen.visible().size.y;
        pen.text(ShortText("tick {}, of which {} are guessed", tick, tick - app.confirmed_ticks()),
                 {16, bottom - 58}, {.size = 18});
        pen.text("WASD flies, Space pours, R rewinds, F5 saves and F9 loads", {16, bottom - 32},
                 {.size = 14});
    }

    App& app;
};

int main(int argc, char** argv) {
    OtherMachine other;
    LinkQuality& link = other.quality;
    return run(
        {.title = "Rollback",
         .description = "Two machines share a sand world over a simulated network.",
         .scenes = {{"sandpit", set_up}},
         .actions = {fly, pour, go_back, quick_save, quick_load},
         .plugins = {[](App& app, Launch&) { return std::make_unique<Status>(app); }, console(),
                     devtools()},
         .rewind = go_back,
         .options = {{"--player", &other.me, "who sits at this machine", {}, 0, 1, false},
                     {"--delay", &link.delay, "in ticks, one way", {}, 0, 600, false},
                     {"--jitter", &link.jitter, "up to this many ticks more", {}, 0, 600, false},
                     {"--loss", &link.loss, "the share of lost packets", {}, 0, 0.95, false}},
         .prepare = [&](Launch& launch) -> Result<> {
             launch.peers = other.peers();
             return {};
         },
         .finish =
             [&](const Simulation& last) {
                 const Result<> same = other.compare(last);
                 if (!same) log_error("{}", same.error().message);
                 return same ? 0 : 1;
             }},
        argc, argv);
}
