// Highway compiles this file, and with it those in kernels/, once for each instruction set.

#include "kernels.hpp"

#include <loam/core/detail/simd_choice.hpp>

// Vectors must have a fixed size here, and a batch fills no wider one. Near-twins only cost compile
// time.
#define HWY_DISABLED_TARGETS                                                                       \
    (HWY_SCALAR | HWY_SSSE3 | HWY_SSE4 | (HWY_AVX2 - 1) | HWY_ALL_SVE | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace loam::physics::HWY_NAMESPACE {

// clang-format off: the others use the first.
#include "kernels/wide.hpp"
#include "kernels/contacts.hpp"
#include "kernels/hulls.hpp"
#include "kernels/joints.hpp"
// clang-format on

PhysicsKernels kernels() {
    return {collide_hulls, run_pass<ContactKernel>, run_pass<PointKernel>, run_pass<AxisKernel>};
}

}  // namespace loam::physics::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace loam::physics {

HWY_EXPORT(kernels);

PhysicsKernels best_kernels() {
    return detail::wants_baseline_simd() ? HWY_STATIC_DISPATCH(kernels)()
                                         : HWY_DYNAMIC_DISPATCH(kernels)();
}

}  // namespace loam::physics
#endif
