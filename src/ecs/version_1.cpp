// Version 1 stored and hashed every system whole, under its C++ name.

#include "schedule_state.hpp"

#include <loam/ecs/detail/version_1.hpp>

#include <algorithm>
#include <array>
#include <limits>

namespace loam::detail {
namespace {

/// One of the engine's systems, as the engine that wrote version 1 declared it.
struct OldSystem {
    std::string_view name;
    int order = 0;
    std::string_view new_name{};  ///< Empty if it has kept its name.

    [[nodiscard]] std::string_view name_today() const { return new_name.empty() ? name : new_name; }
};

constexpr auto old_systems = std::to_array<OldSystem>({
    {"find_contacts", 200, "loam::find_contacts"},
    {"index_colliders", -200, "loam::index_colliders"},
    {"keep_solid_sources", std::numeric_limits<int>::min(), "loam::keep_solid_sources"},
    {"loam::DrawSand", 0},
    {"loam::DrawTiles", 0},
    {"loam::FollowMaterials", -1000},
    {"loam::detail::drive_walkers", -1000, "loam::drive_walkers"},
    {"loam::detail::erase_body", 0, "loam::erase_body"},
    {"loam::detail::move_bodies", -1000, "loam::move_bodies"},
    {"loam::focus_sand", 0},
    {"loam::follow_map_edits", 0},
    {"loam::move_cameras", 1000},
    {"loam::place_cameras", 1000},
    {"loam::play_clips", 50},
    {"loam::play_tweens", 50},
    {"loam::play_unscaled_clips", 50},
    {"loam::play_unscaled_tweens", 50},
    {"loam::propagate_transforms", 100},
    {"loam::show_clips", 50},
    {"loam::show_first_frames", 50},
    {"loam::step_sand", -1000},
    {"move_colliders", -500, "loam::move_colliders"},
    {"place_colliders", 200, "loam::place_colliders"},
});

/// How the system began in the program that called it `name`. For a game's own, the file does not
/// say. Taking today's declaration makes any other order or switch a change, so that none is lost.
SystemControls declared_in_version_1(std::string_view name, const System& system) {
    SystemControls declared = system.declared;
    const auto old = std::ranges::find(old_systems, name, &OldSystem::name);
    if (old != old_systems.end() && old->name_today() == system.name) declared.order = old->order;
    declared.random = Random(system.runner.seed(), name);
    return declared;
}

}  // namespace

std::string_view Version1::name_today(std::string_view name) {
    const auto old = std::ranges::find(old_systems, name, &OldSystem::name);
    return old != old_systems.end() ? old->name_today() : name;
}

Result<> Version1::read(Schedule& schedule, ArchiveReader& reader) {
    const auto read_type = [&](const TypeInfo& /*current*/) { return reader.read_stored_type(); };
    const auto read_changes = [&](std::string_view name, const System* system) {
        const SystemControls stored{reader.read<bool>(), reader.read<bool>(), reader.read<int>(),
                                    reader.read<std::int64_t>(), reader.read<Random>()};
        return system != nullptr
                   ? SystemChanges::between(declared_in_version_1(name, *system), stored)
                   : SystemChanges{};
    };
    Runner& runner = *schedule.runner_;
    return runner.resume([&] { read_systems(runner, reader, read_type, read_changes); });
}

std::optional<std::uint64_t> Version1::hash_of(const Schedule& schedule, std::string_view name) {
    const System* const system = find_stored_system(schedule.runner_->systems(), name);
    if (system == nullptr) return std::nullopt;
    const bool drawn = system->random != system->declared.random;
    const TypeInfo& fields = type_of_fields(*system);
    return hash_state([&](const StateWriter& out) {
        out.bytes.write_text(name);
        out.bytes.write(system->enabled);
        out.bytes.write(system->removed);
        out.bytes.write(system->order);
        out.bytes.write(system->waited);
        out.bytes.write(drawn ? system->random : Random(schedule.runner_->seed(), name));
        write_hooks(*system, out);
        out.bytes.write(fields.was_called(name) ? hash_bytes(std::as_bytes(std::span(name)))
                                                : fields.id);
        out.bytes.write_values(fields, system->object.value(), 1);
    });
}

}  // namespace loam::detail
