#pragma once

// The state of a schedule's systems as bytes. docs/formats.md has the layout.

#include "runner.hpp"
#include "state_writer.hpp"

#include <optional>
#include <span>

namespace loam::detail {

/// How a system differs from what its scene's function declared. Only this is hashed and saved, so
/// that a later version of a game or of the engine can declare something else.
struct SystemChanges {
    std::optional<bool> enabled{};
    std::optional<bool> removed{};
    std::optional<int> order{};
    std::optional<Random> random{};
    std::int64_t waited = 0;

    [[nodiscard]] static SystemChanges between(const SystemControls& declared,
                                               const SystemControls& now);
    [[nodiscard]] bool has_switch_or_order() const { return enabled || removed || order; }
    [[nodiscard]] SystemControls applied_to(const SystemControls& declared) const;
};

/// The type of what is stored of the system's object.
[[nodiscard]] const TypeInfo& type_of_fields(const System& system);
/// By its name, or else by one that it once had. Null if there is none.
[[nodiscard]] System* find_stored_system(std::deque<System>& systems, std::string_view name);

void write_hooks(const System& system, const StateWriter& out);
void write_systems(const std::deque<System>& systems, const StateWriter& out);

/// Gives the type of the fields that follow, given the one that the system has now.
using TypeSource = FunctionRef<const TypeInfo*(const TypeInfo&)>;
/// Gets the stored name, and the system, which is null if the scene no longer has it.
using ChangesSource = FunctionRef<SystemChanges(std::string_view, const System*)>;

using Renamings = std::span<const TypeInfo::Ancestry::Renaming>;

void read_systems(Runner& runner, BinaryReader& reader, TypeSource read_type,
                  Renamings renamed = {});
/// For a format that has something else in the place of the changes.
void read_systems(Runner& runner, BinaryReader& reader, TypeSource read_type,
                  ChangesSource read_changes, Renamings renamed = {});

}  // namespace loam::detail
