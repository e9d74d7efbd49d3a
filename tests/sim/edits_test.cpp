// The commands of edits.hpp.

#include "support/files.hpp"
#include "support/results.hpp"

#include <loam/core/json.hpp>
#include <loam/core/log.hpp>
#include <loam/sim/edits.hpp>
#include <loam/sim/replay.hpp>
#include <loam/sim/simulation.hpp>

#include <map>

namespace yard {

using namespace loam;
using test::must;
using testing::ElementsAre;
using testing::HasSubstr;

struct Hen {
    int eggs = 0;
    float speed = 1;

    [[nodiscard]] std::string_view flaw() const { return eggs < 0 ? "no hen owes eggs" : ""; }
};
struct Broody {
    static constexpr bool sparse = true;
};
struct Collar {
    static constexpr std::string_view needs = "Leashes";
};
struct Scent {
    static constexpr bool transient = true;
};
struct Barn {
    std::vector<Vec2> perches{{1, 2}, {3, 4}};
    std::array<int, 2> doors{};
    std::optional<Hen> guest = Hen{};
    std::variant<Hen, Vec2> thing{};
    std::map<std::string, int> stock{{"corn", 1}, {"oats", 2}};
};
struct Seen {
    int changes = 0;
    int calls = 0;
};
struct Call {};

void walk(Each<Transform, const Hen> each) {
    auto [transform, hen] = *each;
    transform.position.x += hen.speed;
}

void watch(Query<Entity, Changed<Hen>> changed, EventReader<Call> calls, Seen& seen) {
    seen.changes += static_cast<int>(changed.count());
    for ([[maybe_unused]] const Call& call : calls) ++seen.calls;
}

void set_up(Scene& scene) {
    register_type<Broody>();
    register_type<Collar>();
    const Entity hen = scene.spawn(Name{"hen"}, Transform{}, Hen{}, Scent{});
    scene.spawn(Name{"chick"}, Parent{hen});
    scene.insert_resource(Barn{});
    scene.persistent_resource<Seen>();
    scene.add_system<walk>();
    scene.add_system<watch>();
}

class Edits : public testing::Test {
public:
    Edits() {
        must(game.start());
        hen = *world().named("hen").begin();
        chick = *world().named("chick").begin();
    }

    [[nodiscard]] const World& world() const { return game.world(); }
    [[nodiscard]] float x() const { return world().get<Transform>(hen).position.x; }

    template <class... Command>
    void tick(const Command&... commands) {
        InputFrame frame;
        (frame.send(commands), ...);
        replay.record(frame);
        must(game.tick(frame));
    }

    /// The warning that an edit gives, once it is seen to have changed nothing.
    template <class Edit>
    std::string refusal(const Edit& edit) {
        Snapshot before;
        game.snapshot(before);
        tick();
        const std::uint64_t unedited = game.hash();
        must(game.restore(before));
        warnings.clear();
        tick(edit);
        EXPECT_EQ(game.hash(), unedited);
        return warnings.size() == 1 ? warnings.front() : "(not one warning)";
    }

    Simulation game{{.scenes = {{"yard", set_up}}}};
    Replay replay;
    Entity hen;
    Entity chick;
    std::vector<std::string> warnings;
    LogSink sink{[this](LogLevel level, std::string_view line) {
        if (level >= LogLevel::warning) warnings.emplace_back(line);
    }};
};

TEST_F(Edits, OneFieldChangesBeforeTheSystemsRunAndCountsAsAChange) {
    tick();
    const int changes = world().resource<Seen>().changes;
    tick(SetField{hen, "Transform", "position.y", "7"}, SetField{hen, "yard::Hen", "speed", "10"});
    EXPECT_EQ(world().get<Transform>(hen).position, Vec2(11, 7));
    tick();
    EXPECT_EQ(world().resource<Seen>().changes, changes + 1);
}

TEST_F(Edits, APathReachesIntoEveryKindOfContainer) {
    const Barn& barn = world().resource<Barn>();
    tick(SetField{{}, "Barn", "perches.1.y", "9"}, SetField{{}, "Barn", "doors.1", "5"},
         SetField{{}, "Barn", "guest.0.eggs", "3"}, SetField{{}, "Barn", "thing.Hen.eggs", "4"},
         SetField{{}, "Barn", "stock.0.first", R"("rye")"});
    EXPECT_THAT(barn.perches, ElementsAre(Vec2(1, 2), Vec2(3, 9)));
    EXPECT_THAT(barn.doors, ElementsAre(0, 5));
    EXPECT_EQ(barn.guest->eggs, 3);
    EXPECT_EQ(std::get<Hen>(barn.thing).eggs, 4);
    EXPECT_THAT(barn.stock, ElementsAre(std::pair("oats", 2), std::pair("rye", 1)));
}

TEST_F(Edits, NamesAndParentsStayIndexed) {
    tick(SetField{chick, "Name", "text", R"("pullet")"}, RemoveComponent{chick, "Parent"},
         AddComponent{hen, "Parent"}, SetField{hen, "Parent", "entity", to_json(chick)});
    EXPECT_EQ(*world().named("pullet").begin(), chick);
    EXPECT_EQ(*world().children(chick).begin(), hen);
    EXPECT_TRUE(world().children(hen).empty());
}

TEST_F(Edits, ComponentsEntitiesAndSystemsComeAndGo) {
    tick(SetField{hen, "Hen", "eggs", "2"}, AddComponent{hen, "Hen"}, AddComponent{hen, "Broody"},
         AddComponent{hen, "#fat"}, SwitchSystem{"walk", false});
    EXPECT_EQ(world().get<Hen>(hen).eggs, 2);
    EXPECT_TRUE(world().has<Broody>(hen) && world().has_tag(hen, "fat"));
    EXPECT_EQ(x(), 0);

    tick(RemoveComponent{hen, "Broody"}, SwitchSystem{"walk", true});
    EXPECT_FALSE(world().has<Broody>(hen));
    EXPECT_EQ(x(), 1);
    tick(SwitchEntity{hen, false});
    EXPECT_FALSE(world().active(chick));
    tick(DestroyEntity{hen});
    EXPECT_EQ(world().entity_count(), 0U);
    EXPECT_THAT(warnings, ElementsAre());
}

TEST_F(Edits, ABadOneIsLoggedAndLeavesNoTrace) {
    const Entity ghost{hen.index, hen.generation + 1};
    const auto set = [&](Entity entity, const char* type, const char* path, std::string json) {
        return refusal(SetField{entity, type, path, std::move(json)});
    };
    EXPECT_THAT(set(ghost, "Hen", "eggs", "1"), HasSubstr("is dead"));
    EXPECT_THAT(set(chick, "Hen", "eggs", "1"), HasSubstr("has no yard::Hen"));
    EXPECT_THAT(set({}, "Hen", "eggs", "1"), HasSubstr("no resource"));
    EXPECT_THAT(set(hen, "Hem", "eggs", "1"), HasSubstr("no type 'Hem'"));
    EXPECT_THAT(set(hen, "Hen", "egs", "1"), HasSubstr("did you mean 'eggs'"));
    EXPECT_THAT(set(hen, "Hen", "eggs.x", "1"), HasSubstr("no field 'x'"));
    EXPECT_THAT(set(hen, "Hen", "eggs", "{"), HasSubstr("the value:1"));
    EXPECT_THAT(set(hen, "Hen", "", R"({"speed": 5, "eggs": 0.5})"), HasSubstr("whole number"));
    EXPECT_THAT(set(hen, "Hen", "speed", R"("nan")"), HasSubstr("finite"));
    EXPECT_THAT(set(hen, "Hen", "eggs", "-1"), HasSubstr("no hen owes eggs"));
    EXPECT_THAT(set({}, "Barn", "guest.0.eggs", "-1"), HasSubstr("no hen owes eggs"));
    EXPECT_THAT(set({}, "Barn", "perches.2.x", "1"), HasSubstr("no element '2' among 2"));
    EXPECT_THAT(set({}, "Barn", "doors.-1", "1"), HasSubstr("no element"));
    EXPECT_THAT(set({}, "Barn", "thing.Vec2.x", "1"), HasSubstr("found a Hen"));
    EXPECT_THAT(set(hen, "Scent", "", "{}"), HasSubstr("transient"));
    EXPECT_THAT(set(chick, "Parent", "entity", to_json(ghost)), HasSubstr("is dead"));
    EXPECT_THAT(set(chick, "Parent", "entity", to_json(chick)), HasSubstr("own ancestor"));
    tick(AddComponent{hen, "Parent"});
    EXPECT_THAT(set(hen, "Parent", "entity", to_json(chick)), HasSubstr("own ancestor"));

    EXPECT_THAT(refusal(AddComponent{ghost, "Hen"}), HasSubstr("is dead"));
    EXPECT_THAT(refusal(AddComponent{hen, "Collar"}), HasSubstr("needs the module Leashes"));
    EXPECT_THAT(refusal(RemoveComponent{hen, "Hem"}), HasSubstr("no type"));
    EXPECT_THAT(refusal(DestroyEntity{ghost}), HasSubstr("is dead"));
    EXPECT_THAT(refusal(SwitchSystem{"fly", false}), HasSubstr("no system 'fly'"));
    EXPECT_THAT(refusal(SwitchScene{"moon"}), HasSubstr("no scene 'moon'"));
}

TEST_F(Edits, OneStartsAScene) {
    tick(SwitchScene{std::string(game.scenes().current())});
    EXPECT_EQ(game.scenes().count(), 2U);
}

TEST_F(Edits, AStillTickRunsNoSystemAndLosesNoCommand) {
    tick(SetField{hen, "Transform", "position.x", "50"}, Call{}, StandStill{});
    EXPECT_EQ(x(), 50);
    EXPECT_EQ(world().resource<Time>().step, 0U);
    tick();
    EXPECT_EQ(x(), 51);
    EXPECT_EQ(world().resource<Seen>().calls, 1);
}

TEST_F(Edits, ARecordingOfRandomOnesEndsInTheSameState) {
    Random random(5);
    for (int round = 0; round < 300; ++round) {
        const Entity entity = random.chance(0.5F) ? hen : chick;
        const std::string number = std::to_string(random.integer(0, 9));
        switch (random.integer(0, 5)) {
        case 0: tick(SetField{hen, "Hen", "speed", number}, StandStill{}); break;
        case 1: tick(SetField{{}, "Time", "scale", number}); break;
        case 2: tick(AddComponent{entity, "Broody"}); break;
        case 3: tick(RemoveComponent{entity, "Broody"}); break;
        case 4: tick(SwitchEntity{entity, random.chance(0.7F)}); break;
        default: tick(SwitchSystem{"walk", random.chance(0.7F)});
        }
    }
    const test::TemporaryFolder folder;
    must(replay.save(folder / "run"));
    const Replay loaded = must(Replay::load(folder / "run", ""));
    Simulation again({.scenes = {{"yard", set_up}}});
    must(again.start());
    InputFrame frame;
    for (std::uint64_t index = 0; index < loaded.ticks(); ++index) {
        loaded.play(index, frame);
        must(again.tick(frame));
    }
    EXPECT_NE(x(), 300);
    EXPECT_EQ(again.hash(), game.hash());
}

TEST_F(Edits, TheWorldListsWhatThereIsToEdit) {
    tick(AddComponent{hen, "Broody"}, DestroyEntity{chick});
    EXPECT_EQ(world().entity_at(hen.index), hen);
    EXPECT_FALSE(world().entity_at(chick.index) || world().entity_at(1000));

    std::vector<std::string_view> names;
    for (const TypeInfo* type : world().component_types()) names.push_back(type->short_name());
    EXPECT_THAT(names, ElementsAre("Name", "Parent", "Transform", "Broody", "Hen", "Scent"));
    names.clear();
    for (const AnyRef resource : world().resources()) names.push_back(resource.type->short_name());
    EXPECT_THAT(names, ElementsAre("Input", "Time", "UnscaledInput", "Barn", "Seen"));
}

}  // namespace yard
