// Which slots a run takes, and what a load or a switch of scenes leaves behind when it fails.

#include "support/files.hpp"
#include "support/programs.hpp"
#include "support/results.hpp"

#include <loam/app/save_slots.hpp>
#include <loam/core/text.hpp>
#include <loam/loam.hpp>
#include <loam/sim/edits.hpp>

namespace loam::inn {

using test::error_of;
using test::must;
using test::Words;
using testing::ElementsAre;
using testing::HasSubstr;

struct Till {
    int coins = 0;
    int closings = 0;
};
struct Cellar {};
struct Lantern {
    static constexpr std::string_view needs = "Lighting";
    float oil = 1;
};
struct GoOutside {};

struct Keeper {
    void process(EventReader<GoOutside> orders, Till& till, Scenes& scenes, Random& random) {
        till.coins += scenes.switching() ? 0 : random.integer(1, 9);
        if (!orders.empty()) scenes.go("yard", Transition::fade());
    }
    void destroy(Till& till) { ++till.closings; }
};

void taproom(Scene& scene) {
    scene.persistent_resource<Till>();
    scene.add_system<Keeper>();
}

/// A run with variables of its own for the options, as a program has.
struct Visit {
    Visit(const test::TemporaryFolder& folder, Words flags,
          const std::function<void(Game&)>& change = {}) {
        Game game{
            .title = "Inn",
            .scenes = {{"taproom", taproom},
                       {"yard", [](Scene& /*scene*/) {}},
                       {"locked", [](Scene& /*scene*/) -> Result<> { return fail("no key"); }},
                       {"cellar", [](Scene& scene) { scene.add_system("tap", [](Cellar&) {}); }},
                       {"attic", [](Scene& scene) { scene.spawn(Lantern{}); }}},
            .user_folder = folder / "user",
            .options = {{"--beds", &beds},
                        {"--price", &price},
                        {"--menu", &menu},
                        {.name = "--late", .value = &late, .start_only = true},
                        {.name = "--town", .value = &town, .slots_by = to_lower}}};
        if (change) change(game);
        flags.emplace_back("--headless");
        app.emplace(game, flags);
    }

    App* operator->() { return &*app; }

    int beds = 4;
    float price = 0.5F;
    std::optional<std::string> menu;
    bool late = false;
    std::string town = "Bree";
    std::optional<App> app;
};

class Loading : public testing::Test {
protected:
    [[nodiscard]] Result<> carry_over(const Words& saved_with, const Words& loaded_with) const {
        must(Visit(folder, saved_with)->save_slot("slot"));
        return Visit(folder, loaded_with)->load_slot("slot");
    }

    const test::TemporaryFolder folder;
};

TEST_F(Loading, OptionsThatChooseTheSameContentRefuseNoSlot) {
    const std::string menu = folder.write("menus/winter", "");
    for (const auto& [one, other] : std::vector<std::pair<Words, Words>>{
             {{"--late"}, {}},
             {{"--beds=04", "--price=0.50", "--town=BREE"}, {}},
             {{"--beds=7", "--price=2"}, {"--price=2.0", "--beds=007"}},
             {{"--menu", menu}, {"--menu", folder / "menus/../menus/./winter"}}}) {
        EXPECT_EQ(error_of(carry_over(one, other)), "(no error)");
        EXPECT_EQ(error_of(carry_over(other, one)), "(no error)");
    }
    EXPECT_EQ(error_of(carry_over({"--menu", folder / "old/winter"}, {"--menu", menu})),
              "(no error)");
}

TEST_F(Loading, OptionsThatChooseOtherContentDo) {
    const std::string menu = folder.write("a/menu", "");
    for (const Words& other :
         {Words{}, Words{"--menu", menu, "--beds=5"}, Words{"--menu", folder.write("b/menu", "")}})
        EXPECT_THAT(error_of(carry_over({"--menu", menu}, other)), HasSubstr("was saved with"));
}

TEST_F(Loading, EachSetOfContentHasSlotsOfItsOwn) {
    const std::array<Words, 4> towns{{{}, {"--town=Dale"}, {"--town=.."}, {"--town=../saves"}}};
    for (std::size_t index = 0; index < towns.size(); ++index) {
        Visit visit(folder, towns[index]);
        visit->step(static_cast<int>(index));
        must(visit->save_slot("quick"));
    }
    for (std::size_t index = 0; index < towns.size(); ++index) {
        Visit visit(folder, towns[index]);
        must(visit->load_slot("quick"));
        EXPECT_EQ(visit->simulation().ticks(), index);
    }
}

TEST_F(Loading, SlotsThatSharedAFolderGoToTheirContentAndReplaceNone) {
    const auto shared = [](Game& game) { game.options.back().slots_by = nullptr; };
    must(Visit(folder, {"--town=Dale", "--seed=1"})->save_slot("quick"));
    must(Visit(folder, {"--town=Dale", "--seed=2"}, shared)->save_slot("quick"));
    must(Visit(folder, {}, shared)->save_slot("home"));

    EXPECT_THAT(Visit(folder, {})->slots().names(), ElementsAre("home"));
    Visit dale(folder, {"--town=dale"});
    EXPECT_EQ(must(dale->slots().summary("quick")).seed, 1U);
    must(dale->load_slot("quick-2"));
    EXPECT_EQ(dale->simulation().seed(), 2U);
}

TEST_F(Loading, ASceneAdaptsOrRefusesASaveBeforeTheRunningGameIsTouched) {
    const auto counting_in = [](const std::string& currency) {
        return [=](Game& game) {
            game.scenes.front() = {"taproom", [=](Scene& scene) {
                                       taproom(scene);
                                       scene.note_in_saves({currency});
                                       scene.on_load([=](const LoadedSave& save) -> Result<> {
                                           save.world.resource<Till>().coins *= 100;
                                           if (currency == "pence") return {};
                                           return fail("it counts in {}", save.notes.front());
                                       });
                                   }};
        };
    };
    Visit pounds(folder, {}, counting_in("pounds"));
    Visit shells(folder, {}, counting_in("shells"));
    pounds->step(5);
    shells->step(5);
    must(pounds->save_slot("slot"));
    EXPECT_EQ(shells->simulation().hash(), pounds->simulation().hash()) << "notes are no state";

    EXPECT_THAT(error_of(shells->load_slot("slot")), HasSubstr("it counts in pounds"));
    EXPECT_EQ(shells->simulation().hash(), pounds->simulation().hash());

    Visit pence(folder, {}, counting_in("pence"));
    must(pence->load_slot("slot"));
    World saved;
    must(read_saved_world(must(pence->slots().read("slot")), "slot", saved));
    EXPECT_GT(saved.resource<Till>().coins, 0);
    EXPECT_EQ(pence->simulation().world().resource<Till>().coins,
              100 * saved.resource<Till>().coins);
}

TEST_F(Loading, ASaveThatNeedsAModuleWhichHasGoneIsRefusedAndEndsNoGame) {
    Visit lit(folder, {});
    lit->simulation().world().spawn(Lantern{});
    must(lit->save_slot("slot"));
    Visit visit(folder, {});
    EXPECT_THAT(error_of(visit->load_slot("slot")), HasSubstr("without its module"));
    visit->step(1);
    EXPECT_TRUE(visit->running());
}

TEST_F(Loading, ASceneThatCannotStartLeavesTheGameAsIfNobodyHadAsked) {
    const std::array<std::function<void(App&)>, 3> situations{
        [](App& /*app*/) {}, [](App& app) { app.next_input().send(StandStill{}); },
        [](App& app) {
            app.next_input().send(GoOutside{});
            app.step(3);
        }};
    for (const auto& [scene, cause] : {std::pair("locked", "no key"), std::pair("cellar", "Cellar"),
                                       std::pair("attic", "Lantern")})
        for (const auto& arrange : situations) {
            Visit calm(folder, {});
            Visit asked(folder, {});
            testing::internal::CaptureStderr();
            for (App* const app : {&*calm.app, &*asked.app}) {
                app->step(5);
                arrange(*app);
                if (app == &*asked.app) app->next_input().send(SwitchScene{scene});
                app->step(60);
            }
            EXPECT_THAT(testing::internal::GetCapturedStderr(), HasSubstr(cause));
            EXPECT_TRUE(asked->running()) << scene;
            EXPECT_EQ(asked->simulation().hash(), calm->simulation().hash()) << scene;
        }
}

TEST_F(Loading, ASwitchThatHasToWaitStillHappensOnce) {
    Visit visit(folder, {});
    visit->next_input().send(StandStill{});
    visit->next_input().send(SwitchScene{"yard"});
    visit->step(1);
    EXPECT_EQ(visit->simulation().scenes().current(), "taproom");
    visit->step(1);
    EXPECT_EQ(visit->simulation().scenes().current(), "yard");
    EXPECT_EQ(visit->simulation().world().resource<Till>().closings, 1);
}

}  // namespace loam::inn
