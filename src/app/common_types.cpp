#include <loam/app/detail/common_types.hpp>

namespace loam::detail {

template void describe_type<Animator>(TypeInfo&);
template void describe_type<Camera>(TypeInfo&);
template void describe_type<Entity>(TypeInfo&);
template void describe_type<LocalTransform>(TypeInfo&);
template void describe_type<Name>(TypeInfo&);
template void describe_type<Parent>(TypeInfo&);
template void describe_type<Sprite>(TypeInfo&);
template void describe_type<Transform>(TypeInfo&);
template void describe_type<Tween>(TypeInfo&);

}  // namespace loam::detail
