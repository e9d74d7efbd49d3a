// Two peers pour sand and water over a bad network. Each sees its own input at once, guesses the
// other's, and goes back to mend a wrong guess. In the end their worlds are the same.

#include "picture.hpp"

using namespace sandpit;

/// It stands for two machines, so it is a service and no part of the App's state.
struct Match {
    Match(std::uint64_t seed, LinkQuality quality)
        : peers{Peer(0, seed), Peer(1, seed)},
          links{Link(quality, Random(seed, "there")), Link(quality, Random(seed, "back"))} {}

    Result<> exchange() {
        return links[0].carry(peers[0].packet(), peers[1]).and_then([&] {
            return links[1].carry(peers[1].packet(), peers[0]);
        });
    }

    std::array<Peer, 2> peers;
    std::array<Link, 2> links;
    bool has_person = false;
};

/// A new whim every third of a second.
InputFrame whim(const Peer& peer, int player) {
    Random random(peer.game.seed() + peer.game.ticks() / 20, player == 0 ? "first" : "second");
    InputFrame input;
    input.set(fly, random.direction());
    if (random.chance(0.6F)) input.hold(pour);
    return input;
}

void must(const Result<>& outcome) {
    if (!outcome) panic("{}", outcome.error().message);
}

void play(Match& match, const Input& input) {
    InputFrame person;
    person.set(fly, input[fly]);
    if (input[pour].held) person.hold(pour);
    match.has_person = match.has_person || !person.actions.empty();

    must(match.peers[0].play(match.has_person ? person : whim(match.peers[0], 0)));
    must(match.peers[1].play(whim(match.peers[1], 1)));
    must(match.exchange());
}

void show(const Match& match, const Draw& draw) {
    draw_peer(match.peers[0], 0, {-272, -132}, draw);
    draw_peer(match.peers[1], 1, {16, -132}, draw);
    draw.text("WASD flies player 1, and Space pours", {0, 164},
              {.size = 11, .anchor = {0.5F, 0.5F}});
}

/// Lets both reach the tick and hear all of each other, and compares them.
int settle(Match& match, std::uint64_t tick) {
    auto& [first, second] = match.peers;
    while (std::min(first.rollback->confirmed_ticks(), second.rollback->confirmed_ticks()) < tick) {
        for (int player = 0; player < 2; ++player)
            if (Peer& peer = match.peers[player]; peer.game.ticks() < tick)
                must(peer.play(whim(peer, player)));
        must(match.exchange());
    }
    for (int player = 0; player < 2; ++player) {
        Peer& peer = match.peers[player];
        must(peer.rollback->correct());
        fmt::println("peer {}: tick {}, {} ticks run again, hash {:016x}", player + 1,
                     peer.game.ticks(), peer.rollback->repeated_ticks(), peer.game.hash());
    }
    const bool agree = first.game.hash() == second.game.hash();
    fmt::println("the hashes {}", agree ? "are equal" : "differ");
    return agree ? 0 : 1;
}

void watch(Scene& scene) {
    scene.spawn(Camera{.size = {640, 360}, .background = rgb(0x10121f)});
    scene.add_system<play>();
    scene.add_system<show>().in(Stage::draw);
}

int main(int argc, char** argv) {
    LinkQuality quality;
    std::optional<Match> match;
    return run(
        {.title = "Rollback",
         .description = "Two peers share a sand world over a simulated network.",
         .scenes = {{"watch", watch}},
         .actions = {fly, pour},
         .options = {{"--delay", &quality.delay, "in ticks, one way", {}, 0, 600},
                     {"--jitter", &quality.jitter, "up to this many ticks more", {}, 0, 600},
                     {"--loss", &quality.loss, "the share of packets that is lost", {}, 0, 0.95}},
         .prepare = [&](Launch& launch) -> Result<> {
             launch.simulation.provide(match.emplace(launch.simulation.seed(), quality));
             return {};
         },
         .finish = [&](const Simulation& last) { return settle(*match, last.ticks()); }},
        argc, argv);
}
