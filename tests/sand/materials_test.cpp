#include "support/results.hpp"
#include "worlds.hpp"

namespace loam {
namespace {

using test::error_of;
using test::must;
using testing::HasSubstr;

Result<Materials> parse(std::string_view fields) {
    return Materials::parse(format_text("{{\"version\": 1,\n{}}}", fields), "a.materials");
}

TEST(SandMaterials, TheBuiltInIdsAreThoseThatLevelsHold) {
    std::string names;
    const Materials built_in;
    for (const MaterialInfo& info : built_in.all()) names += info.name + ' ';
    EXPECT_EQ(names, "air stone earth sand water wood lava player steam fire glass ice oil acid "
                     "spark smoke iron ");
    EXPECT_EQ(built_in.find("iron"), materials::iron);
}

TEST(SandMaterials, AFileAddsMaterialsPhasesAndReactionsAndChangesOldOnes) {
    Sand world({.size = {2, 1}, .materials = must(parse(R"(
        "reactions": [{"of": ["earth", "water"], "into": ["mud", "air"]}],
        "materials": {"mud": {"motion": "liquid", "when_hot": {"at": 60, "into": "brick"}},
                      "brick": {}, "earth": {"density": 99}})"))});
    EXPECT_EQ(world.materials()[materials::earth].motion, Motion::powder);
    world.paint({0, 0}, materials::earth);
    world.paint({1, 0}, materials::water);
    world.step();
    const MaterialId mud = must(world.materials().find("mud"));
    EXPECT_EQ(world.count(mud), 1);
    world.set({0, 0}, {mud, 255, 60});
    world.step();
    EXPECT_EQ(world.materials()[world.material_at({0, 0})].name, "brick");
}

TEST(SandMaterials, ThereIsRoomFor255) {
    std::string entries = R"("m17": {})";
    for (int id = 18; id < 255; ++id)
        entries += format_text(R"(, "m{}": {{"motion": "powder"}})", id);
    Sand world({.size = {1, 9}, .materials = must(parse("\"materials\": {" + entries + "}"))});
    world.paint({0, 0}, MaterialId{254});
    EXPECT_TRUE(test::falls_asleep(world, 20));
    EXPECT_EQ(world.material_at({0, 8}), MaterialId{254});
    EXPECT_THAT(error_of(parse("\"materials\": {" + entries + ", \"more\": {}}")),
                HasSubstr("255 materials"));
}

TEST(SandMaterials, AMistakeIsNamedWithItsLine) {
    for (const auto& [fields, message] : {
             std::pair{R"("reaction": [])", "did you mean 'reactions'?"},
             {R"("materials": [])", "expected an object"},
             {R"("materials": {"mud": {"densty": 3}})", "did you mean 'density'?"},
             {R"("materials": {"mud": {"density": 255}})", "from 1 to 254"},
             {R"("materials": {"mud": {"lifetime": [9, 3]}})", "lesser end"},
             {R"("materials": {"air": {"motion": "powder"}})", "must stay a gas"},
             {R"("materials": {"mud": {"when_hot": {"at": 9, "into": "ston"}}})",
              "did you mean 'stone'?"},
             {R"("reactions": [{"of": ["oil", "oil"], "into": ["air", "air"]}])", "two different"},
             {R"("attractions": [{"between": ["oil", "oil"], "force": 4}])", "from 0 to 3"},
         })
        EXPECT_THAT(error_of(parse(fields)),
                    testing::AllOf(HasSubstr("a.materials:2:"), HasSubstr(message)));
}

TEST(SandMaterials, ANewSetKeepsCellsByNameOrIsRefused) {
    Sand world({.size = {1, 9}, .materials = must(parse(R"("materials": {"mud": {}})"))});
    world.paint({0, 0}, must(world.materials().find("mud")));
    ASSERT_TRUE(test::falls_asleep(world, 5));
    const std::uint64_t before = world.hash();
    EXPECT_THAT(error_of(world.set_materials({})), HasSubstr("the world holds mud"));
    EXPECT_EQ(world.hash(), before);

    must(world.set_materials(
        must(parse(R"("materials": {"new": {}, "mud": {"motion": "liquid"}})"))));
    test::run(world, 9);
    EXPECT_EQ(world.materials()[world.material_at({0, 8})].name, "mud");
}

}  // namespace
}  // namespace loam
