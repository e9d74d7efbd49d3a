// The recorded input must still lead to the recorded states, and to a won round.

#include "game.hpp"
#include "glade.hpp"

#include <loam/app/play_replay.hpp>

int main() {
    loam::Game game = describe_game();
    game.assets_folder = "assets";
    int rounds_won = 0;
    const loam::Result<> played = loam::play_replay(
        std::move(game), "tests/first_flight.replay", {.at_end = [&](const loam::World& world) {
            rounds_won = world.resource<Hunt>().rounds_won;
        }});

    if (played && rounds_won > 0) return 0;
    fmt::println("{}", played ? "the replay no longer wins a round" : played.error().message);
    return 1;
}
