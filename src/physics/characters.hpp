#pragma once

// What movers do to bodies. They push by a contact of limited force, and weigh by a force of their
// own, so that what they stand on can lift them.

#include "step.hpp"

namespace loam::physics {

/// Limits the row of a contact with a mover. `outward` leaves the mover. It returns false if that
/// stands on the body, and the row is then not to be solved.
[[nodiscard]] bool soften_push(const PhysicsStep& step, const Fixture& mover, Vec2 outward,
                               ContactRow& row);

/// Gives each dynamic body the weight of the movers on it, and passes it to `wake`.
void add_movers_weights(const PhysicsStep& step, FunctionRef<void(BodyRecord&)> wake);

}  // namespace loam::physics
