// `auto` cannot copy a lone writable component, and all that does not lose writes still works.

#include "fixtures.hpp"
#include "support/files.hpp"
#include "support/programs.hpp"

#include <loam/core/text.hpp>
#include <loam/ecs/prefab.hpp>

namespace loam::test {
namespace {

enum class Temper : std::uint8_t { calm, cross, wild };

struct Sealed final {
    int count = 0;
};

#ifndef _WIN32  // The compiler is a program for Linux.
TEST(LostWrites, DoNotCompileAndTheMessageSaysWhatToWrite) {
    constexpr std::array mistakes{
        "for (auto value : world.query<@>()) ++value.n;",
        "for (auto value : world.query<@, With<Name>>()) ++value.n;",
        "for (auto value : world.query<Untracked<@>>()) ++value.n;",
        "for (auto [n] : world.query<@>()) ++n;",
        "world.query<@>().each([](auto value) { ++value.n; });",
        "world.query<Entity, @>().each([](Entity, @ value) { ++value.n; });",
        "world.query<@>().each(+[](@ value) { ++value.n; });",
        "Single<@> single; auto value = *single; ++value.n;",
        "Each<@> each; auto value = *each; ++value.n;",
        "enum class Mood { a, b }; for (auto mood : world.query<Mood>()) mood = Mood::b;"};
    // A line and a type for each, since a compiler complains of a template once.
    std::string code = "#include <loam/ecs/world.hpp>\nusing namespace loam;\n#line 1001\n";
    for (std::size_t i = 0; i < mistakes.size(); ++i) {
        code += format_text("struct T{0} {{ int n; }}; void f{0}(World& world) {{ ", i);
        for (const char letter : std::string_view(mistakes[i]))
            code += letter == '@' ? format_text("T{}", i) : std::string(1, letter);
        code += " }\n";
    }
    const TemporaryFolder folder;
    const std::string errors = run_program({LOAM_COMPILER, "-std=gnu++20", "-fsyntax-only", "-w",
                                            "-I", LOAM_INCLUDE_DIR, folder.write("game.cpp", code)})
                                   .errors;

    for (std::size_t i = 0; i < mistakes.size(); ++i)
        EXPECT_THAT(errors, HasSubstr(format_text("game.cpp:{}:", 1001 + i))) << mistakes[i];
    std::size_t count = 0;
    for (const std::string_view line : split_lines(errors)) {
        if (line.find("error:") == std::string_view::npos) continue;
        EXPECT_THAT(std::string(line), HasSubstr("writes to it would be lost. Take it by ref"));
        ++count;
    }
    EXPECT_EQ(count, mistakes.size());
}
#endif

TEST(LostWrites, EveryKindOfReferenceWrites) {
    World world;
    const Entity entity = world.spawn(Health{0}, Sealed{});
    const Query<Health> query = world.query<Health>();
    for (auto& health : query) ++health.points;
    for (auto&& health : query) ++health.points;
    for (Health& health : query) ++health.points;
    for (auto& [points] : query) ++points;
    for (auto& health : query) health = Health{health.points + 1};
    for (auto& health : query) health = {health.points + 1};
    for (auto& health : query) health = {.points = health.points + 1};
    query.each([](auto& health) {
        Health better{health.points + 1};
        std::swap(health, better);
    });
    query.each([](Health& health) { ++health.points; });
    ++(*query.find(entity)).points;
    ++query.find(entity)->points;
    ++query.get(entity).points;
    for (const auto& health : query) EXPECT_EQ(health.points, 12);
    for (auto& health : query) health = {};
    for (auto health : world.query<const Health>()) EXPECT_EQ(health.points, 0);

    for (auto& sealed : world.query<Sealed>()) ++sealed.count;
    EXPECT_EQ(world.get<Sealed>(entity).count, 1);
}

TEST(LostWrites, AnEnumIsWrittenComparedAndConverted) {
    World world;
    const Entity entity = world.spawn(Temper::calm);
    for (Temper& temper : world.query<Temper>()) temper = Temper::cross;
    for (auto& temper : world.query<Temper>()) {
        EXPECT_TRUE(temper == Temper::cross);
        EXPECT_EQ(static_cast<int>(temper), 1);
        EXPECT_EQ(&temper, world.find<Temper>(entity));
        switch (temper) {
        case Temper::cross: temper = Temper::wild; break;
        default: break;
        }
    }
    EXPECT_EQ(world.get<Temper>(entity), Temper::wild);
}

TEST(LostWrites, CopiesOnPurposeAreOfTheComponentItself) {
    World world;
    const Entity original = world.spawn(Motto{"long enough to lie on the heap"}, Flying{});
    const Entity first = world.spawn();
    const Entity second = world.spawn();
    const Prefab prefab = Prefab::of(world, first);
    Commands commands;
    std::vector<Motto> copies;
    for (auto& motto : world.query<Motto, With<Flying>>()) {
        // NOLINTBEGIN(performance-unnecessary-copy-initialization)
        const Motto named = motto;
        const auto from_const = std::as_const(motto);
        // NOLINTEND(performance-unnecessary-copy-initialization)
        copies = {named, from_const, motto};
        EXPECT_EQ(AnyRef::to(motto).type, &type_of<Motto>());

        world.spawn(motto, Health{});
        world.add(first, motto);
        commands.add(second, motto);
        commands.spawn(from_const).spawn_child(motto);
        commands.spawn().add(motto);
        prefab.spawn(commands, motto);
        world.send(motto);
        commands.send(motto);
    }
    commands.apply(world);

    for (const Motto& motto : world.query<const Motto>()) copies.push_back(motto);
    EXPECT_EQ(copies.size(), 3U + 8U);
    for (const Motto& copy : copies) EXPECT_EQ(copy.text, world.get<Motto>(original).text);
    EXPECT_THAT(world.types(), UnorderedElementsAre(&type_of<Motto>(), &type_of<Flying>(),
                                                    &type_of<Health>(), &type_of<Parent>()));
}

TEST(LostWrites, TwoComponentsCanBeSwapped) {
    World world;
    const Entity first = world.spawn(Motto{"a"});
    const Entity second = world.spawn(Motto{"b"});
    const Query<Motto> query = world.query<Motto>();
    std::swap(*query.find(first), *query.find(second));
    EXPECT_EQ(query.get(first).text + query.get(second).text, "ba");
}

}  // namespace
}  // namespace loam::test
