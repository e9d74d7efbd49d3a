// The functions of a float round those of a double, which nearly always gives the nearest float.

#include "functions.hpp"

extern "C" {

#define LOAM_DEFINE(name)                                                                          \
    float loam_##name##f(float x) noexcept {                                                       \
        return static_cast<float>(loam_##name(x));                                                 \
    }
LOAM_CMATH_UNARY(LOAM_DEFINE)
#undef LOAM_DEFINE

#define LOAM_DEFINE(name)                                                                          \
    float loam_##name##f(float a, float b) noexcept {                                              \
        return static_cast<float>(loam_##name(a, b));                                              \
    }
LOAM_CMATH_BINARY(LOAM_DEFINE)
#undef LOAM_DEFINE

void loam_sincosf(float x, float* sine, float* cosine) noexcept {
    *sine = loam_sinf(x);
    *cosine = loam_cosf(x);
}

float loam_remquof(float x, float y, int* quotient) noexcept {
    return static_cast<float>(loam_remquo(x, y, quotient));
}

}  // extern "C"
