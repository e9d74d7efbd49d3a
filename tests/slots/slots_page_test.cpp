#include "support/archives.hpp"
#include "support/files.hpp"
#include "support/hands.hpp"
#include "support/results.hpp"

#include <loam/app/save_slots.hpp>
#include <loam/core/folder.hpp>
#include <loam/loam.hpp>
#include <loam/media/png.hpp>
#include <loam/menus/menus.hpp>
#include <loam/sim/requests.hpp>

#include <algorithm>
#include <ctime>

namespace slots_page {

using namespace loam;
using test::must;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr Button dig{"dig", Key::d};
constexpr Color grass = rgb(0x208040);
constexpr Color soil = rgb(0x804020);

struct Plot {
    int holes = 0;
};
struct Thud {};
/// Counts the cues that are drawn, and those that a plugin hears.
struct Ears {
    static constexpr bool for_drawing = true;
    int drawn = 0;
    int heard = 0;
};

void work(Plot& plot, const Input& input, Cues& cues) {
    if (!input[dig].pressed) return;
    ++plot.holes;
    cues.emit(Thud{});
}

void paint(CueReader<Thud> thuds, Ears& ears, const Draw& draw) {
    if (!thuds.empty()) ++ears.drawn;
    const Rect view = draw.visible();
    draw.rect({view.position, view.size * Vec2{0.5F, 1}}, soil);
}

void build(Ui& ui, const SlotsPage& slots) {
    const Widget menu = ui.root().panel({.anchor = anchors::top_left});
    slots.add_button(menu, SlotsFor::saving);
    slots.add_button(menu, SlotsFor::loading);
    menu.button("Camp", {.name = "camp"}).on_click([slots] {
        slots.open(SlotsFor::saving, {.slots = {"camp"}, .kind = SaveKind::progress});
    });
}

void field(Scene& scene) {
    scene.insert_resource(Plot{});
    scene.spawn(Camera{.background = grass});
    scene.add_system<work>();
    scene.add_system<paint>().in(Stage::draw);
    add_ui<build>(scene);
}

class Listener : public Plugin {
public:
    Listener(App& app, Ears& ears) : app_(app), ears_(ears) {}
    void after_tick() override {
        if (std::ranges::any_of(app_.simulation().cues(), &AnyRef::find<Thud>)) ++ears_.heard;
    }

private:
    App& app_;
    Ears& ears_;
};

class SlotsOfAGame : public testing::Test {
public:
    Game game(const std::string& title = "Field") {
        const auto listener = [this](App& owner, Launch& launch) {
            launch.simulation.provide(ears);
            return std::make_unique<Listener>(owner, ears);
        };
        return {.title = title,
                .scenes = {{"field", field}},
                .actions = {dig},
                .window = {.size = {320, 240}, .offscreen = true},
                .plugins = {menus(), listener},
                .user_folder = home.path(),
                .save_metadata = [](const World& world) {
                    return SaveMetadata{format_text("{} holes", world.resource<Plot>().holes)};
                }};
    }
    void SetUp() override { app.frame(0); }

    Ui& ui() { return *app.simulation().services().find<Ui>(); }
    int holes() { return app.simulation().world().resource<Plot>().holes; }
    std::string text(std::string_view label) { return ui().find<Label>(label).text(); }
    void choose(std::initializer_list<std::string_view> names) {
        for (const std::string_view name : names) test::choose_widget(app, name);
    }
    void send(std::initializer_list<DeviceEvent> events) {
        for (const DeviceEvent& event : events) {
            app.handle(event);
            app.frame(1.001 / ticks_per_second);
        }
    }

    test::TemporaryFolder home;
    Ears ears;
    App app{game(), {"--seed=1"}};
};

TEST_F(SlotsOfAGame, ASlotShowsTheGameWithoutItsMenusAndTheTimes) {
    test::tap_keys(app, {Key::d});
    app.step(75 * ticks_per_second);
    const std::time_t before = std::time(nullptr);
    choose({"save", "slot slot-2"});
    EXPECT_EQ(text("slot news"), "Slot 2 was saved.");
    EXPECT_EQ(text("caption of slot-2"), "1 holes");
    EXPECT_THAT(text("facts of slot-2"), testing::StartsWith("1 min 15 s played\nSaved 2"));
    EXPECT_EQ(text("facts of slot-1"), "Empty");
    EXPECT_TRUE(ui().find("picture of slot-2"));

    EXPECT_THAT(list_files(home / "saves"), ElementsAre("slot-2.save"));
    const SaveMetadata saved = must(app.slots().summary("slot-2")).metadata;
    EXPECT_GE(saved.saved_at, before);
    EXPECT_LE(saved.saved_at, std::time(nullptr));
    Image expected({240, 180}, grass);
    expected.fill({{}, {120, 180}}, soil);
    EXPECT_TRUE(must(decode_png(saved.thumbnail, "thumbnail")) == expected);
}

TEST_F(SlotsOfAGame, ThePictureChangesNoHashAndTakesNoCueFromAnyone) {
    app.next_input().send(SaveGame{"quick"});
    app.handle(KeyChanged{Key::d, true});
    app.step(1);
    EXPECT_EQ(std::pair(ears.drawn, ears.heard), std::pair(0, 1));
    const std::uint64_t hash = app.simulation().hash();
    app.frame(0);
    EXPECT_EQ(ears.drawn, 1);

    const SaveSummary saved = must(app.slots().summary("quick"));
    EXPECT_FALSE(saved.metadata.thumbnail.empty());
    EXPECT_EQ(saved.hash, hash);
    must(app.load_slot("quick"));
    EXPECT_EQ(app.simulation().hash(), hash);
}

TEST_F(SlotsOfAGame, ItAsksBeforeItOverwritesDeletesOrDropsWhatWasPlayed) {
    choose({"save", "slot slot-1", "close slots"});
    const Bytes first = must(app.slots().read("slot-1"));
    test::tap_keys(app, {Key::d});

    choose({"save", "slot slot-1"});
    EXPECT_EQ(text("question heading"), "Overwrite Slot 1?");
    test::tap_keys(app, {Key::enter});
    choose({"delete slot-1"});
    EXPECT_EQ(text("question heading"), "Delete Slot 1?");
    test::tap_keys(app, {Key::escape, Key::escape});
    EXPECT_EQ(must(app.slots().read("slot-1")), first);

    choose({"load", "slot slot-1", "no"});
    EXPECT_EQ(holes(), 1);
    choose({"slot slot-1", "yes"});
    EXPECT_EQ(holes(), 0);
    EXPECT_FALSE(ui().find("slots"));

    test::tap_keys(app, {Key::d, Key::d});
    choose({"save", "slot slot-1", "yes"});
    EXPECT_EQ(text("caption of slot-1"), "2 holes");
    choose({"delete slot-1", "yes", "close slots", "load"});
    EXPECT_TRUE(app.slots().names().empty());
    EXPECT_EQ(text("no slots"), "Nothing is saved yet.");
}

TEST_F(SlotsOfAGame, ASlotThatWasFilledSinceThePageOpenedIsAskedAboutToo) {
    choose({"save"});
    must(app.save_slot("slot-1"));
    choose({"slot slot-1"});
    EXPECT_TRUE(ui().find("question"));
}

TEST_F(SlotsOfAGame, TheMouseAFingerAndThePadAllWorkIt) {
    for (const bool touch : {false, true})
        for (const char* name : {"save", touch ? "slot slot-2" : "slot slot-1", "close slots"}) {
            app.frame(0.2);
            app.frame(0.2);
            app.frame(0.2);  // Or it would be a double click.
            const Vec2 at = ui().find(name).area().center();
            send({MouseButtonChanged{MouseButton::left, true, at, touch},
                  MouseButtonChanged{MouseButton::left, false, at, touch}});
        }
    const auto press = [&](std::initializer_list<PadButton> buttons) {
        for (const PadButton button : buttons)
            send({PadButtonChanged{0, button, true}, PadButtonChanged{0, button, false}});
    };
    ui().find("save").focus();
    // The focus starts on the first empty slot, and stays there.
    press({PadButton::south, PadButton::south});
    EXPECT_THAT(app.slots().names(), ElementsAre("slot-1", "slot-2", "slot-3"));
    press({PadButton::dpad_up, PadButton::dpad_right, PadButton::south, PadButton::dpad_right,
           PadButton::south, PadButton::east});
    EXPECT_THAT(app.slots().names(), ElementsAre("slot-1", "slot-3"));
    EXPECT_FALSE(ui().find("slots"));
}

TEST_F(SlotsOfAGame, LoadingStartsAtTheNewestAndListsOnlySlotsInUse) {
    for (const auto& [slot, time] : {std::pair("slot-1", 5), {"quick", 9}, {"slot-3", 7}})
        must(app.slots().write(slot, must(app.simulation().save({}, {}, {.saved_at = time}))));
    choose({"load"});
    EXPECT_TRUE(ui().find("slot quick").focused());
    EXPECT_FALSE(ui().find("slot slot-2"));
}

TEST_F(SlotsOfAGame, ADamagedANewerAndAForeignSlotSayWhyAndLoadNothing) {
    Bytes save = must(app.simulation().save());
    must(app.slots().write("newer", test::archive_of("save", test::payload_of(save), 99)));
    save.back() ^= std::byte{1};
    must(app.slots().write("torn", save));
    must(app.slots().write("theirs", must(read_bytes(RELEASE_FIXTURES "sokoban.save"))));
    test::tap_keys(app, {Key::d});
    choose({"load"});
    for (const auto& [slot, cause] : {std::pair<std::string, const char*>("torn", "is damaged"),
                                      {"newer", "from a newer Loam"},
                                      {"theirs", "a save of the game 'Sokoban'"}}) {
        EXPECT_EQ(text("caption of " + slot), "Cannot be loaded");
        EXPECT_THAT(text("facts of " + slot),
                    testing::AllOf(HasSubstr(cause), testing::Not(HasSubstr(home.path()))));
        choose({"slot " + slot});
        EXPECT_THAT(text("question text"), HasSubstr(cause));
        choose({"no", "delete " + slot, "yes"});
    }
    EXPECT_EQ(holes(), 1);
    EXPECT_TRUE(app.slots().names().empty());
}

TEST_F(SlotsOfAGame, ASlotOfTheReleaseOrWithABrokenPictureIsShownWithoutOne) {
    App garden(game("Saves"), {"--seed=1"});
    must(garden.slots().write("old", must(read_bytes(RELEASE_FIXTURES "saves.save"))));
    must(garden.slots().write(
        "odd", must(garden.simulation().save(
                   {}, {}, {.seconds_played = 7300, .saved_at = -1, .thumbnail = Bytes(40)}))));
    garden.frame(0);
    test::choose_widget(garden, "load");
    const Ui& page = *garden.simulation().services().find<Ui>();
    EXPECT_EQ(page.find<Label>("facts of old").text(), "2 s played");
    EXPECT_EQ(page.find<Label>("facts of odd").text(), "2 h 01 min played");
    EXPECT_FALSE(page.find("picture of old") || page.find("picture of odd"));
}

TEST_F(SlotsOfAGame, ASaveThatCannotBeWrittenIsToldOf) {
    home.write("saves", "a file where the folder belongs");
    choose({"save", "slot slot-1"});
    EXPECT_EQ(text("question heading"), "Slot 1 was not saved");
}

TEST_F(SlotsOfAGame, ItCanSaveProgressAlone) {
    test::tap_keys(app, {Key::d});
    choose({"camp", "slot camp", "close slots", "load", "slot camp"});
    EXPECT_EQ(holes(), 0);
}

}  // namespace slots_page
