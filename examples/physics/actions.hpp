#pragma once

#include <loam/input/actions.hpp>

namespace playground::actions {

using loam::Button;
using loam::Key;
using loam::MouseButton;

/// Where there is nothing to grab it blasts, so that one finger can do both.
inline constexpr Button grab{"grab", MouseButton::left};
inline constexpr Button blast{"blast", MouseButton::right};
inline constexpr Button fire{"fire", Key::space};
inline constexpr Button reverse{"reverse", Key::a, Key::left};
inline constexpr Button forward{"forward", Key::d, Key::right};
inline constexpr Button rewind{"rewind", Key::r};

}  // namespace playground::actions
