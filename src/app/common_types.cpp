#include <loam/app/detail/common_types.hpp>

namespace loam::detail {

template void describe_type<Camera>(TypeInfo&);
template void describe_type<Sprite>(TypeInfo&);
template void describe_type<Transform>(TypeInfo&);

}  // namespace loam::detail
