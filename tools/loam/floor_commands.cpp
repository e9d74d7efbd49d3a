#include "floor_commands.hpp"

#include "output.hpp"

#include <loam/core/json.hpp>
#include <loam/floors/check.hpp>
#include <loam/floors/floor.hpp>

namespace loam::tool {

struct SpawnFacts {
    std::string id;
    EntryKind kind = EntryKind::other;
    int x = 0;
    int y = 0;
};

struct RoomFacts {
    std::string name;
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

struct FloorFacts {
    std::string project;
    int depth = 0;
    std::uint64_t seed = 0;
    int theme = 0;
    int tier = 0;
    std::vector<std::string> rows;
    IVec2 start{};
    IVec2 exit{};
    std::vector<SpawnFacts> spawns;
    std::vector<SpawnFacts> props;
    std::vector<RoomFacts> rooms;
    double danger_budget = 0;
    double danger_spent = 0;
    std::vector<std::string> notes;
};

namespace {

/// `letters` has one for each Terrain.
std::vector<std::string> rows_of(const Floor& floor, std::string_view letters) {
    std::vector<std::string> rows(floor.cells.size().y);
    for (int y = 0; y < floor.cells.size().y; ++y)
        for (int x = 0; x < floor.cells.size().x; ++x)
            rows[y] += letters[static_cast<std::size_t>(floor.cells[{x, y}])];
    return rows;
}

std::string floor_as_json(const Project& project, const Floor& floor, std::uint64_t seed) {
    FloorFacts facts{.project = project.manifest.name,
                     .depth = floor.depth,
                     .seed = seed,
                     .theme = floor.theme,
                     .tier = project.manifest.at(floor.depth).tier,
                     .rows = rows_of(floor, "####..+"),
                     .start = floor.start,
                     .exit = floor.exit,
                     .danger_budget = floor.danger_budget,
                     .danger_spent = floor.danger_spent,
                     .notes = floor.notes};
    const auto list = [&](const std::vector<Spawn>& spawns, std::vector<SpawnFacts>& into) {
        for (const Spawn& spawn : spawns)
            into.push_back(
                {spawn.id, project.catalog.find(spawn.id)->kind, spawn.cell.x, spawn.cell.y});
    };
    list(floor.monsters, facts.spawns);
    list(floor.items, facts.spawns);
    list(floor.props, facts.props);
    for (const auto& [name, area] : floor.rooms)
        facts.rooms.push_back({name, area.position.x, area.position.y, area.size.x, area.size.y});
    return to_json(facts);
}

/// As in "monsters: bat, 3 rat".
std::string census_of(std::string_view heading, const std::vector<Spawn>& spawns) {
    std::map<std::string_view, int> counts;
    for (const Spawn& spawn : spawns) ++counts[spawn.id];
    std::string list;
    for (const auto& [id, count] : counts)
        list += format_text("{}{}{}", list.empty() ? "" : ", ",
                            count > 1 ? format_text("{} ", count) : "", id);
    return format_text("{}: {}\n", heading, list.empty() ? "none" : list);
}

std::string floor_as_text(const Project& project, const Floor& floor, std::uint64_t seed) {
    std::vector<std::string> rows = rows_of(floor, " #~o..+");
    for (const Spawn& spawn : floor.monsters) rows[spawn.cell.y][spawn.cell.x] = marks::monster;
    for (const Spawn& spawn : floor.items) rows[spawn.cell.y][spawn.cell.x] = marks::item;
    rows[floor.exit.y][floor.exit.x] = '>';
    rows[floor.start.y][floor.start.x] = '<';

    std::string text;
    for (const std::string& row : rows)
        if (const std::size_t last = row.find_last_not_of(' '); last != std::string::npos)
            text += row.substr(0, last + 1) + '\n';
    return format_text("{}{}, depth {}, seed {}: theme {}, {} rooms, danger {:.1f} / {:.1f}\n{}{}",
                       text, project.manifest.name, floor.depth, seed, floor.theme,
                       floor.rooms.size(), floor.danger_spent, floor.danger_budget,
                       census_of("monsters", floor.monsters), census_of("items", floor.items));
}

}  // namespace

Result<> perform(const PrintFloor& request) {
    const Result<Project> project = find_project(request.project).and_then(load_project);
    if (!project) return fail(project.error());
    const Result<Floor> floor = generate_floor(
        *project, request.depth.value_or(project->manifest.start_depth), request.seed);
    if (!floor) return fail(floor.error());
    for (const std::string& note : floor->notes) fmt::print(stderr, "note: {}\n", note);
    return show((request.as_json ? floor_as_json : floor_as_text)(*project, *floor, request.seed));
}

Result<> perform(const CheckProject& request) {
    const Result<std::string> folder = find_project(request.project);
    if (!folder) return fail(folder.error());
    const ProjectReport report = report_on_project(*folder);
    for (const Finding& finding : report.findings) fmt::print(stderr, "{}\n", finding.text());
    if (const std::size_t count = report.findings.size(); count > 0)
        return fail("{} has {} problem{}", *folder, count, count == 1 ? "" : "s");
    return show(report.table);
}

}  // namespace loam::tool
