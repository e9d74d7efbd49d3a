// Atoms as its bot plays it, with and without a history.

#include "atoms.hpp"
#include "compare.hpp"

#include <loam/app/app.hpp>

namespace loam::bench::rewinding {
namespace {

constexpr int seconds = 60;

struct Run {
    explicit Run(HistoryOptions history)
        : app(game(history), {"--headless", "--bot", "--threads=1"}) {}

    Game game(HistoryOptions history) {
        Game described = atoms::describe_game(command_line);
        described.assets_folder = ASSETS;
        described.history = history;
        return described;
    }

    atoms::CommandLine command_line;
    App app;
};

/// A mean over the whole minute, since a median of ticks would leave out the keyframes.
Result<Times> overhead() {
    std::optional<Run> without;
    std::optional<Run> with;
    double with_milliseconds = 0;
    const auto play_both = [&] {
        without.emplace(HistoryOptions{.seconds = 0});
        with.emplace(HistoryOptions{.seconds = seconds});
        double without_milliseconds = with_milliseconds = 0;
        for (int second = 0; second < seconds; ++second) {
            without_milliseconds += milliseconds_of([&] { without->app.step(ticks_per_second); });
            with_milliseconds += milliseconds_of([&] { with->app.step(ticks_per_second); });
        }
        return without_milliseconds / (seconds * ticks_per_second);
    };
    Times times =
        interleave(3, play_both, [&] { return with_milliseconds / (seconds * ticks_per_second); });

    for (const Run* run : {&*without, &*with})
        if (run->app.error()) return fail(*run->app.error());
    if (with->app.simulation().hash() != without->app.simulation().hash())
        return fail("the two runs ended in different states");
    const History& history = *with->app.history();
    if (history.last_tick() - history.first_tick() != std::uint64_t{seconds} * ticks_per_second)
        return fail("the history does not hold the whole minute");
    times.note =
        format_text("the minute takes {:.0f} MB", static_cast<double>(history.size_bytes()) / 1e6);
    return times;
}

const Comparison rewind_overhead("rewind.overhead", "the same tick without a history", overhead);

}  // namespace
}  // namespace loam::bench::rewinding
