#pragma once

// A patch may make a scene need a resource that an earlier scene, an `init` hook or a startup
// system inserts. A load runs none of those, so it supplies the resource itself.

#include "report.hpp"

#include <loam/sim/scene.hpp>

#include <memory>
#include <string>
#include <vector>

namespace loam::detail {

class System;

/// For SavedBuild::needs.
[[nodiscard]] std::vector<std::string> needs_of(const Scene& scene);

/// The type with that key, or null if it cannot be a resource.
[[nodiscard]] const TypeInfo* resource_type_of(const TypeKey& key);

/// What it supplies is persistent, since the scenes that follow may need it too.
class MissingResources {
public:
    /// `running` is null if no game is. `old_needs` are the save's.
    MissingResources(const World* running, const Services& services,
                     std::vector<std::string> old_needs, PatchReport& report);

    /// Inserts the running game's, if that is persistent, or else the default value. False if the
    /// key is not of a resource.
    bool supply(World& world, const TypeKey& key);
    /// After a start that failed: supplies the first that it was missing, if there is one.
    bool supply_for_start(Scene& scene);
    /// Supplies what the systems that are still to run need and did not need in the saved game,
    /// except what is `coming`. Fails if a tick would.
    Result<> supply_for_systems(Scene& scene, FunctionRef<bool(const TypeInfo&)> is_new,
                                FunctionRef<bool(const TypeInfo&)> coming);
    /// The saved game did not get along without it, whatever its needs were.
    void note_removed(const TypeInfo& type);

    /// Gives it all that were supplied so far. Returns whether it lacked any.
    bool add_to(World& world) const;
    bool add_to(std::shared_ptr<const WorldSnapshot>& inheritance) const;
    /// Whether any came from the running game.
    [[nodiscard]] bool borrowed() const { return borrowed_; }

private:
    [[nodiscard]] const Resource* to_borrow(const TypeKey& key) const;
    [[nodiscard]] bool lacks(const Scene& scene, const Argument& argument) const;
    [[nodiscard]] bool is_new_need(const System& system, const TypeKey& key,
                                   FunctionRef<bool(const TypeInfo&)> is_new) const;

    const World* running_;
    const Services& services_;
    std::vector<std::string> old_needs_;
    PatchReport& report_;
    World supplied_;
    bool borrowed_ = false;
};

}  // namespace loam::detail
