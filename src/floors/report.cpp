// What `loam check` does after the quick checks: it generates floors and sums them up.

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
    int with_notes = 0;
    std::string first_note;

    void add(const Floor& floor, std::uint64_t seed) {
        ++floors;
        least_spent = std::min(least_spent, floor.danger_spent);
        spent += floor.danger_spent;
        rooms += static_cast<double>(floor.rooms.size());
        monsters += static_cast<double>(floor.monsters.size());
        items += static_cast<double>(floor.items.size());
        if (!floor.notes.empty() && with_notes++ == 0)
            first_note = format_text("seed {}: {}", seed, floor.notes.front());
    }
};

Result<std::string> survey(const Project& project, int floors) {
    const Depths depths = checked_depths(project);
    const int span = depths.last - depths.first;
    const int rows = std::min({span + 1, most_table_rows, floors});
    std::string table =
        "depth  theme  floors  danger budget  mean spent  least spent  rooms  monsters  items\n";
    std::string notes;
    for (int row = 0; row < rows; ++row) {
        const int depth = depths.first + (rows > 1 ? span * row / (rows - 1) : 0);
        Tally tally;
        for (int index = row; index < floors; index += rows) {
            const std::uint64_t seed = tally.floors + 1;
            const Result<Floor> floor = generate_floor(project, depth, seed);
            if (!floor) return fail(floor.error());
            tally.add(*floor, seed);
        }
        const Difficulty difficulty = project.manifest.at(depth);
        const double count = tally.floors;
        table += format_text(
            "{:5}  {:5}  {:6}  {:13.1f}  {:10.1f}  {:11.1f}  {:5.1f}  {:8.1f}  {:5.1f}\n", depth,
            difficulty.theme, tally.floors, difficulty.danger, tally.spent / count,
            tally.least_spent, tally.rooms / count, tally.monsters / count, tally.items / count);
        if (tally.with_notes > 0)
            notes += format_text("note: {} of {} floors of depth {} fall short, as with {}\n",
                                 tally.with_notes, tally.floors, depth, tally.first_note);
    }
    return format_text("{}{}{}: {} rooms, {} entities and {} floors checked\n", table, notes,
                       project.manifest.name, project.rooms.size(), project.catalog.entries.size(),
                       floors);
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
