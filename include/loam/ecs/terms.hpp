#pragma once

// What a query can ask for. `Entity`, `T` and `const T` give a value to the loop, as Optional and
// Untracked do; the rest only choose entities. With no term that chooses, a query matches
// everything.

#include <loam/ecs/labels.hpp>

namespace loam {

/// Has all of these.
template <class... Component>
struct With {};

/// Has none of these.
template <class... Component>
struct Without {};

/// Has at least one of these.
template <class... Component>
struct AnyOf {};

/// Gives a pointer, which is null where the entity lacks the component.
template <class Component>
struct Optional {};

/// Gives a `Component&` that does not count as a change; call `mark_changed` after a real one.
template <class Component>
struct Untracked {};

/// At least one of these was added, or handed out for writing, since the system last ran.
template <class... Component>
struct Changed {};

/// At least one of these was added since the system last ran.
template <class... Component>
struct Added {};

/// Has this Name.
template <Literal Text>
struct Named {};

/// Matches inactive entities as well. `With<Inactive>` matches only those.
struct IncludeInactive {};

/// Matches no entity.
using Nothing = AnyOf<>;

}  // namespace loam
