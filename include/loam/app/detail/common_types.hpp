#pragma once

// Nearly every file of a game mentions these types. Their descriptions are compiled once, in the
// engine, instead of in each of those files.

#include <loam/core/reflect.hpp>
#include <loam/ecs/entity.hpp>
#include <loam/ecs/hierarchy.hpp>
#include <loam/ecs/labels.hpp>
#include <loam/ecs/transform.hpp>
#include <loam/gfx/animation.hpp>
#include <loam/gfx/camera.hpp>
#include <loam/gfx/sprite.hpp>
#include <loam/gfx/tween.hpp>

namespace loam::detail {

extern template void describe_type<Animator>(TypeInfo&);
extern template void describe_type<Camera>(TypeInfo&);
extern template void describe_type<Entity>(TypeInfo&);
extern template void describe_type<LocalTransform>(TypeInfo&);
extern template void describe_type<Name>(TypeInfo&);
extern template void describe_type<Parent>(TypeInfo&);
extern template void describe_type<Sprite>(TypeInfo&);
extern template void describe_type<Transform>(TypeInfo&);
extern template void describe_type<Tween>(TypeInfo&);

}  // namespace loam::detail
