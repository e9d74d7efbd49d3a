// What a newcomer forgets, and what App then says.

#include <loam/loam.hpp>
#include <loam/sand/sand.hpp>

#include <gmock/gmock.h>

namespace loam::mistakes {

using testing::HasSubstr;

constexpr Button listed{"listed", Key::a};
constexpr Button forgotten{"forgotten", Key::b};

/// The warnings and the error of three ticks of a scene with that system.
std::vector<std::string> complaints_about(auto system) {
    std::vector<std::string> lines;
    const LogSink sink([&](LogLevel level, std::string_view line) {
        if (level == LogLevel::warning) lines.emplace_back(line);
    });
    App app({.title = "Field",
             .scenes = {{"field", [system](Scene& scene) { scene.add_system("mine", system); }}},
             .actions = {listed}},
            {"--headless"});
    app.step(3);
    if (app.error()) lines.push_back(app.error()->message);
    return lines;
}

TEST(Mistakes, AnActionThatIsNotListedIsNamedOnce) {
    EXPECT_THAT(complaints_about([](const Input& input) {
                    std::ignore = std::tuple(input[listed], input[forgotten], input.pointer(1));
                }),
                testing::ElementsAre(HasSubstr("'forgotten'")));
}

TEST(Mistakes, ADrawSystemInTheTickIsToldItsStage) {
    EXPECT_THAT(complaints_about([](const Draw& /*draw*/) {}),
                testing::ElementsAre(HasSubstr(".in(Stage::draw)")));
}

TEST(Mistakes, AMissingModuleIsNamed) {
    EXPECT_THAT(complaints_about([](Sand& /*sand*/) {}),
                testing::ElementsAre(HasSubstr("add scene.use(SandWorld{})")));
}

}  // namespace loam::mistakes
