// Linking Loam puts this file before every source file, of C and of C++.
//
// C libraries disagree in the last bits of sin, pow and the rest. So each such function gets another
// name for the linker, under which src/core/cmath defines it. That reaches calls through std and glm
// too, and it keeps Clang from folding constants with the C library of the machine that compiles.
// What is not listed, such as sqrt, floor and fmod, is exact and so the same everywhere.

#ifndef LOAM_PORTABLE_CMATH_H
#define LOAM_PORTABLE_CMATH_H

// clang-format off
/// Calls `each` with the name of every replaced function that takes one number and returns one.
#define LOAM_CMATH_UNARY(each)                                                                     \
    each(sin) each(cos) each(tan) each(asin) each(acos) each(atan)                                 \
    each(sinh) each(cosh) each(tanh) each(asinh) each(acosh) each(atanh)                           \
    each(exp) each(exp2) each(exp10) each(expm1) each(log) each(log2) each(log10) each(log1p)      \
    each(cbrt) each(erf) each(erfc) each(tgamma) each(lgamma)
/// The same for those that take two.
#define LOAM_CMATH_BINARY(each) each(atan2) each(pow) each(hypot) each(fmin) each(fmax)
/// The same for those that round to an integer type.
#define LOAM_CMATH_ROUNDING(each) each(lround) each(llround) each(lrint) each(llrint)
// clang-format on

#if defined(__clang__) && !defined(__ASSEMBLER__)
#pragma clang system_header

#define LOAM_PRAGMA(text) _Pragma(#text)
#define LOAM_RENAME_ONE(name)                      \
    LOAM_PRAGMA(redefine_extname name loam_##name) \
    LOAM_PRAGMA(redefine_extname __builtin_##name loam_##name)
#define LOAM_RENAME(name) LOAM_RENAME_ONE(name) LOAM_RENAME_ONE(name##f)
LOAM_CMATH_UNARY(LOAM_RENAME)
LOAM_CMATH_BINARY(LOAM_RENAME)
LOAM_CMATH_ROUNDING(LOAM_RENAME)
LOAM_RENAME(sincos)
LOAM_RENAME(remquo)
#undef LOAM_RENAME
#undef LOAM_RENAME_ONE
#undef LOAM_PRAGMA

#ifdef __cplusplus
#include <cmath>

// The browser's library has these overloads outside std too. Without them, a plain `tan(1.0F)` would
// be a float there and a double here. <math.h> would also bring a `lerp`, which clashes with Loam's.
#ifdef __GLIBCXX__
using std::abs, std::acos, std::acosh, std::asin, std::asinh, std::atan, std::atan2, std::atanh,
    std::cbrt, std::ceil, std::copysign, std::cos, std::cosh, std::erf, std::erfc, std::exp,
    std::exp2, std::expm1, std::fabs, std::fdim, std::floor, std::fma, std::fmax, std::fmin,
    std::fmod, std::frexp, std::hypot, std::ldexp, std::lgamma, std::log, std::log10, std::log1p,
    std::log2, std::logb, std::modf, std::nearbyint, std::nextafter, std::pow, std::remainder,
    std::remquo, std::rint, std::round, std::scalbn, std::sin, std::sinh, std::sqrt, std::tan,
    std::tanh, std::tgamma, std::trunc;
#endif

// The standard libraries compute this one themselves, each in its own way. The attribute breaks the
// tie in favour of these.
namespace std {
inline double hypot(double x, double y, double z) __attribute__((enable_if(true, ""))) {
    return ::hypot(::hypot(x, y), z);
}
inline float hypot(float x, float y, float z) __attribute__((enable_if(true, ""))) {
    return static_cast<float>(hypot(double{x}, double{y}, double{z}));
}
}  // namespace std
#endif

#endif
#endif
