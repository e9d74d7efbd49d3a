// What `loam check` does after the quick checks: it generates floors and sums them up.

#include "near_keys.hpp"

#include <loam/floors/check.hpp>
#include <loam/floors/project_art.hpp>

#include <algorithm>

namespace loam {
namespace {

constexpr int most_table_rows = 40;

/// The floors of one depth.
struct Tally {
    int floors = 0;
    double least_spent = INFINITY;
    double spent = 0;
    double rooms = 0;
    double monsters = 0;
    double items = 0;

    void add(const Floor& floor) {
        ++floors;
        least_spent = std::min(least_spent, floor.danger_spent);
        spent += floor.danger_spent;
        rooms += static_cast<double>(floor.rooms.size());
        monsters += static_cast<double>(floor.monsters.size());
        items += static_cast<double>(floor.items.size());
    }
};

/// The floors' notes, as one line for each kind. Floors come in the order of their depths.
class Shortfalls {
public:
    void add(const Floor& floor, std::uint64_t seed) {
        std::map<std::string, std::string_view> noted;
        for (const std::string& note : floor.notes) {
            const std::size_t colon = std::min(note.rfind(": "), note.size());
            noted.try_emplace(note.substr(0, colon), std::string_view(note).substr(colon));
        }
        for (const auto& [what, figures] : noted) {
            Kind& kind = kinds_[what];
            if (kind.floors++ == 0)
                kind.first = format_text("depth {}, seed {}{}", floor.depth, seed, figures);
        }
    }

    [[nodiscard]] std::string text(int of_floors) const {
        std::string lines;
        for (const auto& [what, kind] : kinds_)
            lines += format_text("note: on {} of {} floors {} (first at {})\n", kind.floors,
                                 of_floors, what, kind.first);
        return lines;
    }

private:
    struct Kind {
        int floors = 0;
        std::string first;
    };

    std::map<std::string, Kind> kinds_;
};

Result<std::string> survey(const Project& project, int floors) {
    const Depths depths = checked_depths(project);
    const int span = depths.last - depths.first;
    const int rows = std::min({span + 1, most_table_rows, floors});
    std::string table =
        "depth  theme  floors  danger budget  mean spent  least spent  rooms  monsters  items\n";
    Shortfalls shortfalls;
    for (int row = 0; row < rows; ++row) {
        const int depth = depths.first + (rows > 1 ? span * row / (rows - 1) : 0);
        Tally tally;
        for (int index = row; index < floors; index += rows) {
            const std::uint64_t seed = tally.floors + 1;
            const Result<Floor> floor = generate_floor(project, depth, seed);
            if (!floor) return fail(floor.error());
            tally.add(*floor);
            shortfalls.add(*floor, seed);
        }
        const Difficulty difficulty = project.manifest.at(depth);
        const double count = tally.floors;
        table += format_text(
            "{:5}  {:5}  {:6}  {:13.1f}  {:10.1f}  {:11.1f}  {:5.1f}  {:8.1f}  {:5.1f}\n", depth,
            difficulty.theme, tally.floors, difficulty.danger, tally.spent / count,
            tally.least_spent, tally.rooms / count, tally.monsters / count, tally.items / count);
    }
    for (const detail::NearKey& key : detail::near_keys(project.catalog))
        table += format_text("note: {}\n", key.finding.text());
    return format_text("{}{}{}: {} rooms, {} entities and {} floors checked\n", table,
                       shortfalls.text(floors), project.manifest.name, project.rooms.size(),
                       project.catalog.entries.size(), floors);
}

}  // namespace

ProjectReport report_on_project(std::string_view folder, int floors) {
    ProjectReport report;
    Findings& findings = report.findings;
    const Project project = read_project(folder, findings);
    // Without a whole file, all else would seem wrong too.
    if (std::ranges::count(findings, project.manifest.file, &Finding::file) > 0) return report;

    for (Finding& finding : check_project(project)) findings.push_back(std::move(finding));
    std::ignore = read_art(project, {}, findings);
    if (!findings.empty()) return report;

    if (Result<std::string> table = survey(project, floors))
        report.table = std::move(*table);
    else
        findings.push_back({project.manifest.file, 0, table.error().message});
    return report;
}

}  // namespace loam
