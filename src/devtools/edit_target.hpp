#pragma once

#include <loam/app/app.hpp>
#include <loam/sim/session.hpp>

namespace loam::detail {

/// That component, or with no entity that resource. Empty if there is none.
[[nodiscard]] AnyRef value_in(const World& world, Entity entity, std::string_view type_name);

/// The state that an edit meets. That is the present one, but in a loop it is the first.
class EditTarget {
public:
    explicit EditTarget(App& app) : app_(app) {}

    /// Copies the loop's first state, if that may have changed. Between frames only.
    void follow_loop();
    void forget_loop() { copied_.reset(); }

    [[nodiscard]] const World& world() const;
    /// The same, but the present world for an entity that is born later in the loop.
    [[nodiscard]] const World& world_of(Entity entity) const;
    /// The first state that has an edit which is sent now.
    [[nodiscard]] std::uint64_t tick() const;

private:
    App& app_;
    World start_;
    std::optional<Loop> copied_;
};

}  // namespace loam::detail
