// What hashes and saves hold of systems.

#include "fixtures.hpp"

#include <loam/core/archive.hpp>

#include <array>
#include <functional>
#include <set>

namespace loam::test {
namespace {

struct Tally {
    int count = 0;
    void process() const {}
};
struct OtherTally {
    int count = 0;
    void process() const {}
};
struct Fieldless {
    void process() const {}
};

/// A schedule that has started.
struct Started : World {
    explicit Started(const std::function<void(Schedule&)>& add) {
        insert_resource(Health{});
        insert_resource(Motto{});
        add(schedule);
        must(schedule.start());
    }

    std::uint64_t hash_after(int steps) {
        for (; steps > 0; --steps) must(schedule.step());
        return schedule.hash();
    }

    void load_from(const Started& other) {
        ArchiveWriter writer;
        other.schedule.write(writer);
        ArchiveReader reader = must(ArchiveReader::open(writer.finish({"test"}), {"test"}, "f"));
        must(schedule.read(reader).and_then([&] { return reader.status("f"); }));
    }

    [[nodiscard]] std::vector<std::string> parts() const {
        std::vector<std::string> names;
        schedule.each_part([&](const auto& part, std::uint64_t) { names.push_back(part.name); });
        return names;
    }

    Schedule schedule{*this};
};

void add_pair(Schedule& schedule) {
    schedule.add_system("mend", [](Health& /*health*/) {});
    schedule.add_system("chant", [](Motto& /*motto*/) {});
}

TEST(SystemHash, IgnoresNamesAndSystemsThatHoldNothing) {
    Started plain([](Schedule& schedule) {
        schedule.add_system(Tally{3});
        add_pair(schedule);
        schedule.add_system("hit", [](EventWriter<Hit> hits) { hits.send({1}); });
        schedule.add_system("late", [](EventReader<Hit> /*hits*/) {}).every(1);
    });
    Started other([](Schedule& schedule) {
        schedule.add_system<Fieldless>().order(-5);
        schedule.add_system("undrawn", [](Random& /*random*/) {});
        schedule.add_system("off", [] {}).disabled();
        schedule.add_system("shared", [](Each<Health> /*each*/) {}).parallel();
        schedule.add_system(OtherTally{3});
        schedule.add_system("cure", [](Health& /*health*/) {});
        schedule.add_system("strike", [](EventWriter<Hit> hits) { hits.send({1}); });
        schedule.add_system("prompt", [](EventReader<Hit> /*hits*/) {});
        schedule.add_system("tardy", [](EventReader<Hit> /*hits*/) {}).every(1);
    });
    EXPECT_EQ(plain.hash_after(5), other.hash_after(5));
    plain.schedule.find("mend").disable();
    other.schedule.find("cure").disable();
    EXPECT_EQ(plain.hash_after(1), other.hash_after(1));
    EXPECT_THAT(other.parts(), ElementsAre("the system loam::test::OtherTally", "the system cure",
                                           "the system tardy"));
}

TEST(SystemHash, TellsWhichSystemHoldsWhichValue) {
    const auto hash_of = [](int first, int second) {
        return Started([&](Schedule& schedule) {
                   schedule.add_system(Tally{first}).named("first");
                   schedule.add_system(Tally{second}).named("second");
               })
            .hash_after(0);
    };
    EXPECT_NE(hash_of(1, 2), hash_of(2, 1));
    EXPECT_NE(hash_of(1, 1), hash_of(2, 2));
}

TEST(SystemHash, HoldsEachChangeOfASwitchOrAnOrderUntilItIsUndone) {
    const std::array<void (*)(SystemHandle), 4> changes{
        [](SystemHandle system) { system.disable(); }, [](SystemHandle system) { system.remove(); },
        [](SystemHandle system) { system.set_order(1); },
        [](SystemHandle system) { system.set_order(2); }};
    std::set<std::uint64_t> hashes{Started(add_pair).hash_after(0)};
    for (const char* name : {"mend", "chant"}) {
        for (const auto change : changes) {
            Started game(add_pair);
            change(game.schedule.find(name));
            EXPECT_TRUE(hashes.insert(game.hash_after(0)).second) << name;
            EXPECT_THAT(game.parts(), ElementsAre(format_text("the system {}", name)));
        }
    }

    Started game(add_pair);
    const std::uint64_t before = game.hash_after(0);
    game.schedule.find("mend").disable();
    game.schedule.find("mend").enable();
    EXPECT_EQ(game.hash_after(0), before);
}

TEST(SystemHash, HoldsTimersDrawnStreamsAndUnreadEvents) {
    Started timed([](Schedule& schedule) { schedule.add_system("timed", [] {}).every(1); });
    EXPECT_NE(timed.hash_after(1), timed.hash_after(1));
    Started drawn([](Schedule& schedule) {
        schedule.add_system("drawn", [](Random& dice) { dice.bits(); });
    });
    EXPECT_NE(drawn.hash_after(1), drawn.hash_after(1));
    Started reading(
        [](Schedule& schedule) { schedule.add_system("reading", [](EventReader<Hit>) {}); });
    const std::uint64_t caught_up = reading.hash_after(1);
    reading.send(Hit{});
    EXPECT_NE(reading.hash_after(0), caught_up);
    EXPECT_EQ(reading.hash_after(1), caught_up);
}

TEST(SavedSystems, KeepWhatChangedAtRunTimeAndTakeTheRestFromTheNewerGame) {
    Started older([](Schedule& schedule) {
        for (const char* name : {"kept", "moved", "stopped"}) schedule.add_system(name, [] {});
        schedule.add_system("woken", [] {}).disabled();
    });
    older.schedule.find("moved").set_order(9);
    older.schedule.find("stopped").disable();
    older.schedule.find("woken").enable();

    Started newer([](Schedule& schedule) {
        for (const char* name : {"kept", "woken"})
            schedule.add_system(name, [] {}).order(4).disabled();
        for (const char* name : {"moved", "stopped"}) schedule.add_system(name, [] {}).order(4);
    });
    newer.load_from(older);
    std::vector<std::string> states;
    for (const SystemHandle system : newer.schedule.systems())
        states.push_back(format_text("{} {} {}", system.name(), system.order(), system.enabled()));
    EXPECT_THAT(states,
                ElementsAre("kept 4 false", "woken 4 true", "stopped 4 false", "moved 9 true"));
}

TEST(SavedSystems, AreMissedOnlyIfTheyHeldSomething) {
    Started older(add_pair);
    older.schedule.find("chant").disable();
    std::vector<std::string> lines;
    const LogSink sink(
        [&](LogLevel /*level*/, std::string_view line) { lines.emplace_back(line); });
    Started([](Schedule& /*schedule*/) {}).load_from(older);
    EXPECT_THAT(lines, ElementsAre(HasSubstr("system chant is dropped")));
}

TEST(SavedSystems, KeepTheirStateAndStreamUnderAnIdWhenTheirCodeIsRenamed) {
    Started older([](Schedule& schedule) {
        schedule.add_system(Tally{3}).named("tally");
        schedule.add_system("roll", [](Random& dice, Health& health) {
            health.points = dice.integer(0, 1'000'000);
        });
    });
    const std::uint64_t saved = older.hash_after(2);
    Started newer([](Schedule& schedule) {
        schedule.add_system<OtherTally>().named("tally");
        schedule.add_system("roll", [](Health& health, Random& dice) {
            health.points = dice.integer(0, 1'000'000);
        });
    });
    newer.load_from(older);
    EXPECT_EQ(newer.hash_after(0), saved);
    EXPECT_EQ(newer.hash_after(1), older.hash_after(1));
    EXPECT_EQ(newer.resource<Health>().points, older.resource<Health>().points);
}

}  // namespace
}  // namespace loam::test
