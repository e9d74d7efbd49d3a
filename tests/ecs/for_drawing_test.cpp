#include "fixtures.hpp"

namespace loam::test {
namespace {

struct Canvas {
    static constexpr bool for_drawing = true;
};

/// Why a system with that parameter cannot start in that stage.
template <class Parameter>
std::string refusal_in(Stage stage, const Services* services = nullptr) {
    World world;
    Schedule schedule(world, {.services = services});
    schedule.add_system("paint", [](Parameter /*canvas*/) {}).in(stage);
    return error_of(schedule.start());
}

template <class... Parameter>
void expect_only_drawing_takes() {
    Canvas canvas;
    Services services;
    services.provide(canvas);
    const std::array drawing{refusal_in<Parameter>(Stage::draw, &services)...};
    EXPECT_THAT(drawing, testing::Each("(no error)"));
    // A run without a window has no such service, and must refuse the system all the same.
    const std::array ticking{refusal_in<Parameter>(Stage::update, &services)...,
                             refusal_in<Parameter>(Stage::update)...,
                             refusal_in<Parameter>(Stage::startup)...};
    EXPECT_THAT(ticking, testing::Each(HasSubstr("Canvas, which no tick may use")));
}

TEST(ForDrawing, IsRefusedInEveryFormOfParameter) {
    expect_only_drawing_takes<Canvas&, const Canvas&, Canvas*, const Canvas*, Canvas* const&>();
}

struct Painter {
    Painter() = default;
    explicit Painter(Canvas* /*canvas*/) {}
    void process() const {}
};

bool has_canvas(const Canvas* canvas) {
    return canvas != nullptr;
}

TEST(ForDrawing, IsRefusedInConstructorsAndConditions) {
    World world;
    Schedule constructed(world);
    constructed.add_system<Painter(Canvas*)>();
    EXPECT_THAT(error_of(constructed.start()), HasSubstr("no tick may use"));
    Schedule conditional(world);
    conditional.add_system<Painter>().run_if<has_canvas>();
    EXPECT_THAT(error_of(conditional.start()), HasSubstr("no tick may use"));
}

}  // namespace
}  // namespace loam::test
