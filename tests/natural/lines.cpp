#include "lines.hpp"

#include <loam/core/binary.hpp>
#include <loam/core/random.hpp>
#include <loam/ecs/commands.hpp>
#include <loam/sim/simulation.hpp>

#include <fmt/format.h>
#include <glm/exponential.hpp>
#include <glm/trigonometric.hpp>

#include <cmath>
#include <map>

using namespace loam;

namespace {

struct Results {
    std::map<std::string, std::vector<double>> of_line;
};
struct Size {
    float value = 0;
};
struct Worth {
    float value = 0;
};

#define NOTE(...) results.of_line[#__VA_ARGS__].push_back(static_cast<double>(__VA_ARGS__))

float mix(float first, float second, float third) {
    return first - 2 * second + 5 * third;
}

void draw_in_one_expression(Results& results, Random& r, Commands& commands) {
    NOTE(Vec2(r.unit(), r.unit()).x);
    NOTE((r.direction() * r.real(1, 9)).y);
    NOTE(mix(r.unit(), r.unit(), r.unit()));
    NOTE(r.real(r.unit(), 2 + r.unit()));
    NOTE(std::pair(r.integer(0, 99), r.integer(0, 99)).first);
    NOTE(std::pow(r.unit(), r.unit()));
    NOTE(r.normal(0, 1));
    commands.spawn(Size{r.unit()}, Worth{r.unit()});
}

void call_cmath(Results& results, Random& r) {
    for (const double scale : {1.0, 30.0, 1e12}) {
        const double wide = (r.unit() * 2 - 1) * scale / 1.1;
        const double other = r.unit() * 7 / 1.1;
        const auto narrow = static_cast<float>(wide);
        const auto second = static_cast<float>(other);
#define NOTE_UNARY(name)                                                                           \
    NOTE(std::name(wide));                                                                         \
    NOTE(std::name(narrow));                                                                       \
    NOTE(::name(narrow));                                                                          \
    NOTE(name##f(narrow));
#define NOTE_BINARY(name)                                                                          \
    NOTE(std::name(other, wide));                                                                  \
    NOTE(std::name(second, narrow));                                                               \
    NOTE(name##f(second, narrow));
        // clang-format off
        NOTE_UNARY(sin) NOTE_UNARY(cos) NOTE_UNARY(tan) NOTE_UNARY(asin) NOTE_UNARY(acos)
        NOTE_UNARY(atan) NOTE_UNARY(sinh) NOTE_UNARY(cosh) NOTE_UNARY(tanh) NOTE_UNARY(asinh)
        NOTE_UNARY(acosh) NOTE_UNARY(atanh) NOTE_UNARY(exp) NOTE_UNARY(exp2) NOTE_UNARY(expm1)
        NOTE_UNARY(log) NOTE_UNARY(log2) NOTE_UNARY(log10) NOTE_UNARY(log1p) NOTE_UNARY(cbrt)
        NOTE_UNARY(erf) NOTE_UNARY(erfc) NOTE_UNARY(tgamma) NOTE_UNARY(lgamma) NOTE_UNARY(sqrt)
        NOTE_UNARY(round) NOTE_UNARY(rint) NOTE_UNARY(floor) NOTE_UNARY(logb) NOTE_UNARY(llround)
        NOTE_BINARY(atan2) NOTE_BINARY(pow) NOTE_BINARY(hypot) NOTE_BINARY(fmod)
        NOTE_BINARY(remainder) NOTE_BINARY(fdim) NOTE_BINARY(nextafter)
            // clang-format on
            NOTE(tan(narrow) * second);
        NOTE(abs(narrow));
        NOTE(std::pow(wide, 3));
        NOTE(std::pow(2.0F, narrow));
        NOTE(std::hypot(wide, other, 0.3));
        NOTE(std::hypot(narrow, second, 0.3F));
        NOTE(std::lerp(wide, other, 0.3));
        NOTE(std::fma(wide, other, 0.3));
        NOTE(wide * other + 0.3);
        NOTE(std::fmin(0 * narrow, -0.0F * narrow));
        NOTE(std::fmax(0 * wide, -0.0 * wide));
        NOTE(glm::sin(Vec2{narrow, second}).x);
        NOTE(glm::atan(narrow, second));
        NOTE(glm::pow(Vec2{second}, Vec2{narrow}).x);
    }
}

void fold_constants(Results& results, Random& r) {
    // A short loop is unrolled, and its calls are then worked out by the compiler.
    for (int step = 1; step <= 8; ++step) {
        NOTE(std::sin(0.37 * step));
        NOTE(std::tan(0.37F * static_cast<float>(step)));
        NOTE(std::pow(1.7, 0.37 * step));
    }
    const double zero = r.integer(0, 0);
    NOTE(std::tan(0.37) - std::tan(0.37 + zero));
}

void overflow(Results& results, Random& r) {
    const float huge = r.real(-1e20F, 1e20F);
    const float zero = 0 * r.unit();
    NOTE(static_cast<int>(huge));
    NOTE(static_cast<std::uint32_t>(-3 * r.unit()));
    NOTE(static_cast<std::uint8_t>(r.real(0, 900)));
    NOTE(static_cast<std::int16_t>(r.real(-1e5F, 1e5F)));
    NOTE(static_cast<std::int64_t>(huge));
    NOTE(IVec2(Vec2{huge}).x);
    NOTE(static_cast<char>(r.integer(0, 255)) < 0);
    NOTE(zero / std::abs(zero));
    NOTE(-std::sqrt(zero - 1));
    NOTE(normalize(Vec2{zero}).x);
    NOTE(static_cast<int>(zero / std::abs(zero)));
}

}  // namespace

void natural_lines(Scene& scene) {
    scene.insert_resource(Results{});
    scene.add_system<draw_in_one_expression>();
    scene.add_system<call_cmath>();
    scene.add_system<fold_constants>();
    scene.add_system<overflow>();
}

void print_natural_lines(const Simulation& simulation) {
    for (const auto& [line, values] : simulation.world().resource<Results>().of_line)
        fmt::println("{:016x} {}", hash_value(AnyRef::to(values)), line);
}
