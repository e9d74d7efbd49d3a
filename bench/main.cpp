#include "compare.hpp"

#include <loam/core/log.hpp>

#include <CLI/CLI.hpp>

#include <cstdio>

namespace {

using namespace loam;
using namespace loam::bench;

int report(std::vector<const Comparison*> chosen, bool ratios_only) {
    if (!ratios_only)
        fmt::println("{:<28}{:>8}{:>12}{:>14}  {}", "name", "ratio", "Loam ms", "baseline ms",
                     "baseline");
    int status = 0;
    for (const Comparison* comparison : chosen) {
        const Result<Times> times = comparison->measure();
        if (!times) {
            log_error("{}: {}", comparison->name, times.error().message);
            status = 1;
            continue;
        }
        const double ratio = times->baseline / times->loam;
        if (ratios_only) {
            fmt::println("{}\t{:.2f}", comparison->name, ratio);
        } else {
            fmt::println("{:<28}{:>8.2f}{:>12.3f}{:>14.3f}  {}{}{}", comparison->name, ratio,
                         times->loam, times->baseline, comparison->baseline,
                         times->note.empty() ? "" : "; ", times->note);
        }
        std::fflush(stdout);
    }
    return status;
}

}  // namespace

int main(int argc, char** argv) {
    CLI::App command_line(
        "Times Loam beside a baseline. A ratio is the baseline's time over Loam's.");
    bool ratios_only = false;
    std::string prefix;
    command_line.add_flag("--ratios", ratios_only, "Print only name<TAB>ratio lines");
    command_line.add_option("prefix", prefix, "Run the comparisons whose names start with this");
    try {
        command_line.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return command_line.exit(error) == 0 ? 0 : 2;
    }

    std::vector<const Comparison*> chosen = all_comparisons();
    std::erase_if(chosen, [&](const Comparison* each) { return !each->name.starts_with(prefix); });
    if (chosen.empty()) {
        log_error("no comparison's name starts with '{}'", prefix);
        return 2;
    }
    return report(chosen, ratios_only);
}
