#pragma once

// Nearly every file of a game mentions these types. Their descriptions are compiled once, in the
// engine, instead of in each of those files.

#include <loam/core/reflect.hpp>
#include <loam/ecs/transform.hpp>
#include <loam/gfx/camera.hpp>
#include <loam/gfx/sprite.hpp>

namespace loam::detail {

extern template void describe_type<Camera>(TypeInfo&);
extern template void describe_type<Sprite>(TypeInfo&);
extern template void describe_type<Transform>(TypeInfo&);

}  // namespace loam::detail
