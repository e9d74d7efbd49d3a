#include "command_line.hpp"

#include "game/systems.hpp"

#include <loam/assets/shipped.hpp>
#include <loam/core/folder.hpp>
#include <loam/core/text.hpp>
#include <loam/floors/check.hpp>
#include <loam/sim/replay.hpp>

#include <algorithm>
#include <cstdio>
#include <filesystem>

namespace descent {

using namespace loam;

namespace {

/// The floors that the squad got through. Only the last of all can have ended otherwise.
std::span<const FloorRecord> floors_through(const World& world) {
    const std::span records(world.resource<Expedition>().records);
    const Fate fate = world.resource<Session>().fate;
    const bool failed = fate == Fate::dead || fate == Fate::stuck;
    return records.first(records.size() - (failed ? 1 : 0));
}

bool is_descending(const World& world) {
    return world.find_resource<Session>() != nullptr && world.resource<Expedition>().goal;
}

class FloorLines final : public Plugin {
public:
    explicit FloorLines(App& app) : app_(app) {}

    void after_tick() override {
        const World& world = app_.simulation().world();
        if (!is_descending(world)) return;
        for (const auto through = floors_through(world); printed_ < through.size(); ++printed_) {
            const FloorRecord& record = through[printed_];
            fmt::println(
                "floor {}: through in {} s, {} slain, {} health lost, level {}, {} of {} standing",
                record.depth, record.steps / ticks_per_second, record.slain, record.wounds,
                record.level, record.standing, world.resource<Expedition>().squad.size());
            std::fflush(stdout);
        }
    }

private:
    App& app_;
    std::size_t printed_ = 0;
};

/// The exit code, and before any but 0 a line that says why.
int judge_descent(const World& world) {
    const auto& expedition = world.resource<Expedition>();
    if (std::ssize(floors_through(world)) >= expedition.goal) return 0;

    const int depth = world.resource<Floor>().depth;
    const Fate fate = world.resource<Session>().fate;
    if (fate == Fate::dead || fate == Fate::stuck)
        fmt::println("floor {}: {} after {} s", depth, fate == Fate::dead ? "died" : "stuck",
                     expedition.records.back().steps / ticks_per_second);
    else
        fmt::println("floor {}: {}", depth,
                     fate == Fate::won ? "stuck, since no floor lies below"
                                       : "the run was ended early");
    return 1;
}

/// Moves the start into the room's nearest doorway, unless it is in that room already.
/// Of several with that name, it takes the one with the most monsters.
Result<> start_at_room(Floor& floor, std::string_view name) {
    const auto room = std::ranges::max_element(floor.rooms, {}, [&](const PlacedRoom& placed) {
        const auto is_inside = [&](const Spawn& spawn) { return placed.area.contains(spawn.cell); };
        return std::pair(placed.name == name, std::ranges::count_if(floor.monsters, is_inside));
    });
    if (room->name != name) {
        std::vector<std::string_view> names;
        for (const PlacedRoom& other : floor.rooms)
            if (std::ranges::count(names, other.name) == 0) names.emplace_back(other.name);
        return fail("with this depth and seed, the floor has no room '{}'{}", name,
                    suggest(name, names));
    }
    if (room == floor.rooms.begin()) return {};

    std::vector<IVec2> doorways;
    const IRect area = room->area;
    for (IVec2 cell = area.position; cell.y < area.end().y; ++cell.y)
        for (cell.x = area.position.x; cell.x < area.end().x; ++cell.x)
            for (const IVec2 step : {IVec2{1, 0}, IVec2{-1, 0}, IVec2{0, 1}, IVec2{0, -1}})
                if (floor.cells[cell] == Terrain::door &&
                    floor.cells[cell + step] == Terrain::corridor)
                    doorways.push_back(cell);
    if (doorways.empty()) return fail("no corridor leads to the room '{}'", name);
    floor.start = std::ranges::min(doorways, {}, [&](IVec2 cell) {
        const IVec2 way = cell - floor.start;
        return way.x * way.x + way.y * way.y;
    });
    return {};
}

/// A project keeps its slots under this name however it is given, and after it has moved.
std::optional<std::string> folder_name_of(std::string_view project) {
    const Result<std::string> found = find_project(project, shipped_folder("projects"));
    const std::string folder = found.value_or(normalized_path(project));
    std::filesystem::path path = std::u8string(folder.begin(), folder.end());
    std::error_code ignored;
    path = (found ? std::filesystem::weakly_canonical(path, ignored) : path).lexically_normal();
    if (!path.has_filename() || path.filename() == manifest_name) path = path.parent_path();

    const std::u8string name = path.filename().u8string();
    if (name.empty() || name == u8"." || name == u8"..") return {};
    return std::string(name.begin(), name.end());
}

}  // namespace

PluginMaker floor_lines() {
    return [](App& app, Launch& /*launch*/) { return std::make_unique<FloorLines>(app); };
}

std::vector<Option> CommandLine::options() {
    return {
        {.name = "--project",
         .value = &project_,
         .help = "a name under projects/, or a path",
         .slots_by = folder_name_of},
        {.name = "--depth",
         .value = &depth_,
         .help = "start at once, on this floor",
         .least = 1,
         .most = Depths::deepest,
         .start_only = true},
        {.name = "--at-room",
         .value = &room_,
         .help = "start at once, in the doorway of this room of the floor",
         .start_only = true},
        {.name = "--rooms",
         .value = &tours_,
         .help = "tour the project's rooms; with --headless, list them",
         .start_only = true},
        {.name = "--descend",
         .value = &floors_,
         .help = "let the bot play so many floors, and fail if it cannot",
         .least = 1,
         .most = Depths::deepest,
         .start_only = true},
    };
}

Result<> CommandLine::prepare(Launch& launch) {
    if (tours_ && (depth_ || floors_))
        return launch.bad_flag("--rooms shows each room at its own depth; leave out {}",
                               depth_ ? "--depth" : "--descend");
    if (tours_ && room_) return launch.bad_flag("--rooms shows every room; leave out --at-room");
    if (Result<> loaded = load_content(launch); !loaded) return loaded;
    if (floors_) launch.flags.bot = true;
    replay_ = launch.flags.replay;
    if (!launch.save.empty()) return {};

    const Expedition plan{.seed = launch.simulation.seed(),
                          .fingerprint = content_.project.fingerprint,
                          .first_depth = depth_.value_or(content_.project.manifest.start_depth),
                          .goal = floors_};
    if (tours_) return start_tour(launch, plan);
    if (Result<> checked = check_depths(launch, plan.first_depth); !checked) return checked;

    // Also for the title, so that a project without a floor is refused at once.
    Result<Arrival> arrival = set_out(plan, content_);
    if (!arrival) return fail(arrival.error());
    if (room_)
        if (Result<> moved = start_at_room(arrival->floor, *room_); !moved) return moved;
    if (depth_ || floors_ || room_)
        launch.start_with(floor_scene_name, *arrival);
    else
        launch.start_with(title_scene_name, plan);
    return {};
}

Result<> CommandLine::load_content(Launch& launch) {
    Result<Project> project =
        find_project(project_, shipped_folder("projects")).and_then(load_project);
    if (!project) return fail(project.error());
    Result<ProjectArt> art = load_art(*project, Content::sheet);
    if (!art) return fail(art.error());

    Findings findings;
    Blueprints blueprints(project->catalog, findings);
    for (const CatalogEntry& entry : project->catalog.entries)
        if (!entry.sprite.empty() && art->frame_of(entry).empty())
            findings.push_back({project->catalog.file, find_key(entry.lines, "sprite")->line,
                                format_text("'{}' is drawn as a block: there is no sprite '{}'",
                                            entry.id, entry.sprite)});
    // Such as a room that no floor will have. Of the catalog, the game has said more already.
    for (Finding& finding : check_project(*project))
        if (finding.file != project->catalog.file) findings.push_back(std::move(finding));
    for (const Finding& finding : findings) log_warning("{}", finding.text());

    content_ = {std::move(*project), std::move(*art), std::move(blueprints)};
    launch.assets.add(Content::sheet, Texture{content_.art.sheet});
    launch.assets.add(Content::tiles, content_.art.tile_set);
    launch.simulation.provide(std::as_const(content_));
    return {};
}

Result<> CommandLine::check_depths(Launch& launch, int first) const {
    const Manifest& manifest = content_.project.manifest;
    const int last = manifest.last_depth.value_or(Depths::deepest);
    if (const int wanted = first + floors_.value_or(1) - 1; wanted > last)
        return launch.bad_flag("{} ends at depth {}, before {}", manifest.name, last, wanted);
    return {};
}

Result<> CommandLine::start_tour(Launch& launch, Expedition plan) const {
    const Flags& flags = launch.flags;
    const bool lists = flags.headless && !flags.ticks && flags.replay.empty();
    const std::vector<Room>& rooms = content_.project.rooms;
    int failures = 0;
    for (int index = 0; index < std::ssize(rooms); ++index) {
        plan.room = index;
        const Result<Arrival> arrival = set_out(plan, content_);
        if (!arrival) {
            log_warning("{}", arrival.error().message);
            ++failures;
            continue;
        }
        if (launch.first_scene.empty()) launch.start_with(floor_scene_name, *arrival);
        const Room& room = rooms[index];
        const Floor& floor = arrival->floor;
        if (lists)
            fmt::println("room {}: {}x{}, depth {}, {} monsters, {} items, {} props", room.name,
                         room.grid.size().x, room.grid.size().y, floor.depth, floor.monsters.size(),
                         floor.items.size(), floor.props.size());
    }
    if (launch.first_scene.empty())
        return fail("{}: there is no room to show", content_.project.manifest.file);
    if (lists && flags.screenshot.empty()) launch.exit_code = failures > 0 ? 1 : 0;
    if (lists) launch.flags.ticks = 1;
    return {};
}

int CommandLine::finish(const Simulation& simulation) const {
    if (!is_descending(simulation.world())) return 0;
    const int verdict = judge_descent(simulation.world());
    if (replay_.empty()) return verdict;
    // Input that was meant for other rules says nothing of the bot.
    const Result<Replay> replay = Replay::load(replay_, game_title);
    return replay && !replay->changed_rules(simulation).empty() ? 0 : verdict;
}

}  // namespace descent
