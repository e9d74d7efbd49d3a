// The game's keys in a catalog, and the rules of gear.

#include "game/expedition.hpp"
#include "support/results.hpp"

#include <loam/core/random.hpp>

#include <set>

namespace descent {
namespace {

using namespace loam;
using test::must;
using testing::ElementsAre;
using testing::HasSubstr;

/// After a sound hero, which takes three lines.
std::vector<std::string> complaints_about(const std::string& entries) {
    Findings findings;
    const Catalog catalog =
        parse_catalog("id ann\nkind other\nbehaviour hero\n" + entries, "c.txt", findings);
    const Blueprints blueprints(catalog, findings);
    std::vector<std::string> texts;
    for (const Finding& finding : findings) texts.push_back(finding.text());
    return texts;
}

Content shipped_content(const std::string& name, Findings& findings) {
    Content content{.project = must(load_project(DESCENT_PROJECTS "/" + name))};
    content.blueprints = Blueprints(content.project.catalog, findings);
    return content;
}

TEST(Blueprints, BothProjectsHaveEveryBehaviourAndNoMistake) {
    for (const char* name : {"descent", "hollow"}) {
        Findings findings;
        const Content content = shipped_content(name, findings);
        EXPECT_EQ(findings, Findings{}) << findings.front().text();
        std::set<Behaviour> behaviours;
        for (int index = 0; index < std::ssize(content.project.catalog.entries); ++index)
            behaviours.insert(content[Kind{index}].behaviour);
        EXPECT_EQ(std::ssize(behaviours), static_cast<int>(Behaviour::boost) + 1) << name;
        for (int theme = 1; theme <= 4; ++theme)
            EXPECT_EQ(content.blueprints.ambience(theme).theme, theme) << name;
    }
}

TEST(Blueprints, AnIdThatCannotLiveIsNamedWithItsLineAndTheReason) {
    EXPECT_THAT(complaints_about("id ogre\nkind monster\ndanger 1\nbehaviour chser\n"),
                ElementsAre("c.txt:7: cannot bring 'ogre' to life, so a chaser stands in: no "
                            "monster has the behaviour 'chser'; did you mean 'chaser'?"));
    EXPECT_THAT(complaints_about("id key\nkind item\n"),
                ElementsAre(HasSubstr("c.txt:4: cannot bring 'key' to life, so healing stands")));
    EXPECT_THAT(complaints_about("id key\nkind item\nbehaviour swarm\n"),
                ElementsAre(HasSubstr("no item has the behaviour 'swarm'")));
    EXPECT_THAT(complaints_about("id mist\nkind other\nbehaviour ambience\n"),
                ElementsAre("c.txt:4: cannot bring 'mist' to life: it has no 'theme'"));

    std::string crowd;
    for (const char* id : {"b", "c", "d", "e"})
        crowd += format_text("id {}\nkind other\nbehaviour hero\n", id);
    EXPECT_THAT(complaints_about(crowd), ElementsAre(HasSubstr("c.txt:13: cannot bring 'e'")));
}

TEST(Blueprints, EachBadKeyIsNamedWithItsLine) {
    for (const auto& [line, reason] : std::initializer_list<std::pair<std::string, std::string>>{
             {"helth 4", "did you mean 'health'?"},
             {"protection 0.5", "no summoner has that key"},
             {"health lots", "found 'lots'; expected a number from 1"},
             {"speed nan", "found 'nan'"},
             {"size 0.6", "from 0.1 to 0.45"},
             {"shots 2.5", "expected a whole number"},
             {"color #ff0000", "without a '#'"},
             {"light ffffff", "expected a colour and a radius"},
             {"drops ann 0.5", "'ann' is no item"},
             {"summons lich", "'lich' is no monster that can be summoned"}})
        EXPECT_THAT(
            complaints_about("id lich\nkind monster\ndanger 1\nbehaviour summoner\n" + line),
            ElementsAre(testing::AllOf(testing::StartsWith("c.txt:8: "), HasSubstr(reason))));
}

TEST(Blueprints, WithoutHeroesThreeArmedOnesStandIn) {
    Findings findings;
    const Blueprints blueprints(Catalog{.file = "c.txt"}, findings);
    ASSERT_EQ(findings.size(), 1U);
    std::vector<Behaviour> weapons;
    for (const Kind hero : blueprints.heroes())
        weapons.push_back(blueprints[blueprints[hero].weapon].behaviour);
    EXPECT_THAT(weapons, ElementsAre(Behaviour::rifle, Behaviour::shotgun, Behaviour::blade));
}

TEST(Gear, InAnyOrderOfFindsTheSquadKeepsTheBest) {
    Findings findings;
    const Content content = shipped_content("descent", findings);
    Random random(5);
    for (int trial = 0; trial < 200; ++trial) {
        Expedition expedition;
        outfit(expedition, content, 1);
        std::map<Behaviour, std::multiset<int, std::greater<>>> grades;
        for (const Fighter& fighter : expedition.squad) {
            grades[content[fighter.weapon].behaviour].insert(content[fighter.weapon].grade);
            grades[Behaviour::armour].insert(0);
        }
        for (int find = 0; find < 25; ++find) {
            const Kind kind{static_cast<int>(random.index(content.project.catalog.entries.size()))};
            equip(expedition.squad, kind, content.blueprints);
            grades[content[kind].behaviour].insert(content[kind].grade);
        }

        // The blade comes first for armour, and the rifle last.
        auto armour = grades[Behaviour::armour].begin();
        for (int slot = 2; slot >= 0; --slot) {
            const Fighter& fighter = expedition.squad[slot];
            const Behaviour line = content[content[fighter.kind].weapon].behaviour;
            ASSERT_EQ(content[fighter.weapon].behaviour, line);
            ASSERT_EQ(content[fighter.weapon].grade, *grades[line].begin());
            ASSERT_EQ(fighter.armour ? content[fighter.armour].grade : 0, *armour++);
        }
    }
}

TEST(Gear, ASquadThatStartsDeepIsFitForIt) {
    Findings findings;
    const Content content = shipped_content("descent", findings);
    Expedition green;
    Expedition seasoned;
    outfit(green, content, 1);
    outfit(seasoned, content, 8);
    for (int slot = 0; slot < 3; ++slot) {
        EXPECT_EQ(content[seasoned.squad[slot].weapon].grade, 4);
        EXPECT_GT(prowess_of(seasoned, slot, content).protection, 0.3F);
        EXPECT_GT(prowess_of(seasoned, slot, content).health,
                  prowess_of(green, slot, content).health + 50);
    }
}

}  // namespace
}  // namespace descent
