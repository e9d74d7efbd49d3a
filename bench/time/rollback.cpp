// Eight ticks of Colony, and the same eight again after going back.

#include "colony.hpp"
#include "compare.hpp"

#include <loam/app/app.hpp>

namespace loam::bench::rolling_back {
namespace {

Result<Times> eight_ticks() {
    colony::RunContext context;
    Game game = colony::describe_game(context);
    game.assets_folder = ASSETS;
    App app(std::move(game), {"--headless", "--bot", "--threads=1"});
    app.step(10 * ticks_per_second);
    if (app.error()) return fail(*app.error());

    Simulation& simulation = app.simulation();
    Snapshot before;
    std::uint64_t plain_hash = 0;
    Result<> outcome;
    double restoring = 0;
    const auto run_eight = [&] {
        for (int tick = 0; tick < 8 && outcome; ++tick) outcome = simulation.tick();
    };
    const auto plain = [&] {
        simulation.snapshot(before);
        const double milliseconds = milliseconds_of(run_eight);
        plain_hash = simulation.hash();
        return milliseconds;
    };
    const auto rolled_back = [&] {
        restoring = milliseconds_of(
            [&] { outcome = outcome.and_then([&] { return simulation.roll_back(before); }); });
        const double milliseconds = restoring + milliseconds_of(run_eight);
        if (outcome && simulation.hash() != plain_hash)
            outcome = fail("the ticks came out differently");
        return milliseconds;
    };
    Times times = interleave(60, plain, rolled_back);
    times.note = format_text("{} entities; the last restore took {:.2f} ms",
                             simulation.world().entity_count(), restoring);
    return outcome.map([&] { return times; });
}

const Comparison rollback_eight_ticks("rollback.eight_ticks", "eight plain ticks", eight_ticks);

}  // namespace
}  // namespace loam::bench::rolling_back
