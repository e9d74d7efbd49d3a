// The counts, the clock, the task, the tools, and the card of the watched settler.

#include "assets.hpp"
#include "game/systems.hpp"
#include "menus/minimap.hpp"
#include "view/figures.hpp"
#include "view/names.hpp"
#include "view/sheet.hpp"

#include <loam/gfx/draw.hpp>
#include <loam/menus/menus.hpp>

namespace colony {

using namespace loam;
using sheet::Icon;

namespace {

struct ToolText {
    const char* name;
    const char* help;
};

constexpr std::array<ToolText, tools> tool_texts{{
    {"Hand", "Drag the land, or pick a settler to watch"},
    {"Road", "Settlers go faster by road. On water it is a bridge"},
    {"Wall", "Settlers must go round it"},
    {"Lamp", "Lights the night"},
    {"Hut", "Room for 50 more settlers"},
    {"Store", "Near woods or berries it shortens the way"},
    {"Spade", "Removes what was built, for half its wood"},
}};

constexpr std::uint64_t steps_of_cheering = std::uint64_t{4} * ticks_per_second;

/// With commas between the thousands.
ShortText grouped(int number) {
    if (number < 1000) return ShortText("{}", number);
    return ShortText("{},{:03}", std::string_view(grouped(number / 1000)), number % 1000);
}

void add_icon(const Widget& parent, Icon icon, std::string name = {}) {
    parent
        .image(assets::sprites,
               {.name = std::move(name), .width = 32, .height = 32, .anchor = anchors::center})
        .set_image(assets::sprites, sheet::icons[static_cast<int>(icon)]);
}

/// An icon, with a figure over a note. Its width is fixed, so that it keeps still as it counts.
void add_reading(const Widget& parent, Icon icon, const std::string& name, std::string_view note,
                 float width) {
    const Widget reading = parent.row({.grow = 1, .gap = 5});
    add_icon(reading, icon, name + " icon");
    const Widget texts = reading.column({.width = width, .gap = 0, .justify = 0.5F});
    texts.label({}, {.name = name, .style = "figure"}).one_line();
    texts.label(note, {.name = name + " note", .style = "note"}).one_line();
}

void build_counts(const Widget& parent, float width) {
    const Widget counts = parent.row({.style = "plate", .gap = 4, .justify = 0.5F});
    add_reading(counts, Icon::settler, "people", {}, 80);
    add_reading(counts, Icon::food, "food", "food", width);
    add_reading(counts, Icon::wood, "wood", "wood", width);
}

void build_task(const Widget& parent, float width) {
    const Widget task = parent.column(
        {.name = "task", .style = "plate", .width = width, .anchor = anchors::top_left, .gap = 4});
    task.label({}, {.name = "task text", .style = "name"});
    task.progress_bar(0, {.name = "task bar", .height = 6});
    task.label({}, {.name = "task note", .style = "note"});
}

void fill_clock(const Widget& clock) {
    add_reading(clock, Icon::sun, "clock", {}, 86);
    clock.button("▶▶", {.name = "speed", .style = "tool", .tooltip = "Hurry", .width = 40})
        .sends(ToggleHurry{});
    clock.button("☰", {.name = "menu", .style = "tool", .tooltip = "Menu", .width = 40})
        .sends(SetMenu{Menu::pause});
}

void fill_tools(const Widget& bar, float width) {
    for (int index = 0; index < tools; ++index) {
        const auto tool = static_cast<Tool>(index);
        const auto [name, help] = tool_texts.at(index);
        const Widget face = bar.button({}, {.name = name,
                                            .style = "tool",
                                            .tooltip = help,
                                            .width = width,
                                            .grow = 1,
                                            .gap = 0})
                                .sends(ChooseTool{tool})
                                .column({.grow = 1, .gap = 0});
        add_icon(face, static_cast<Icon>(index));
        face.label(name, {.style = "price"}).one_line();
        face.label(price_of(tool) > 0 ? grouped(price_of(tool)) : ShortText(" "),
                   {.name = format_text("{} price", name), .style = "price"})
            .one_line();
    }
}

void build_card(const Widget& parent) {
    const Widget card = parent.column(
        {.name = "card", .style = "plate", .width = 270, .anchor = anchors::bottom_left, .gap = 6});
    const Widget top = card.row({.gap = 8});
    top.image(assets::sprites, {.name = "portrait", .width = 42, .height = 60});
    const Widget texts = top.column({.grow = 1, .gap = 2, .justify = 0.5F});
    texts.label({}, {.name = "name", .style = "name"}).one_line();
    texts.label({}, {.name = "doing"}).one_line();
    texts.label({}, {.name = "record", .style = "note"}).one_line();
    const Widget buttons = card.row({.gap = 6});
    buttons.button("Follow", {.name = "follow", .style = "tool", .grow = 1})
        .sends(ToggleFollowing{});
    buttons.button("Close", {.name = "close", .style = "tool", .grow = 1}).sends(Deselect{});
}

void fill_wide_hud(const Widget& hud) {
    const Widget left = hud.column({.anchor = anchors::top_left, .gap = 6});
    build_counts(left, 80);
    build_task(left, 290);
    fill_clock(hud.row({.style = "plate", .anchor = anchors::top_right, .gap = 5}));
    build_card(hud);
    fill_tools(hud.row({.style = "frame", .anchor = anchors::bottom, .gap = 4}), 56);
    build_minimap(hud, 160);
}

/// For a phone, which has no room for corners side by side.
void fill_upright_hud(const Widget& hud) {
    const Widget bands = hud.column({.name = "upright", .gap = 6});
    fill_clock(bands.row({.style = "plate", .padding = Edges{12, 4, 4, 4}, .gap = 5}));
    build_counts(bands, 56);
    bands.stack({.grow = 1});
    const Widget above_tools = bands.row({.gap = 6});
    const Widget cards = above_tools.column({.width = 150, .grow = 1, .gap = 6, .justify = 1});
    build_card(cards);
    build_task(cards, 290);
    build_minimap(above_tools, 104);
    fill_tools(bands.row({.style = "frame", .gap = 2}), 44);
}

/// It starts over when the window is turned.
void build_hud(Ui& ui, const Draw& draw) {
    const Vec2 window = draw.on(layers::overlay).visible().size;
    const bool upright = window.x <= 480 && window.y >= 500;
    if (!ui.is_new() && upright == static_cast<bool>(ui.find("upright"))) return;
    const Widget hud =
        ui.is_new() ? ui.root().stack({.name = "hud", .padding = 10}) : ui.find("hud");
    hud.clear();
    (upright ? fill_upright_hud : fill_wide_hud)(hud);
}

void show_counts(Ui& ui, const Session& session, const Villages& villages, const Stock& stock,
                 const Sky& sky, const Time& time, const Hand& hand) {
    ui.find("hud").set_visible(session.menu != Menu::title);
    ui.find<Label>("people").set_text(grouped(villages.people()));
    ui.find<Label>("people note")
        .set_text(ShortText("{} beds", std::string_view(grouped(villages.beds()))));
    ui.find<Label>("food").set_text(grouped(stock.food));
    ui.find<Label>("wood").set_text(grouped(stock.wood));

    constexpr std::array weathers{"clear", "breezy", "rain", "snow"};
    const int quarters = static_cast<int>(sky.hour * 4);
    ui.find<Label>("clock").set_text(ShortText("Day {}", sky.day));
    ui.find<Label>("clock note")
        .set_text(ShortText("{:02}:{:02} {}", quarters / 4, quarters % 4 * 15,
                            weathers.at(static_cast<std::size_t>(sky.weather))));
    ui.find<Picture>("clock icon")
        .set_image(assets::sprites,
                   sheet::icons[static_cast<int>(sky.darkness() > 0.5F ? Icon::moon : Icon::sun)]);
    ui.find("speed").set_style(time.scale > 1 ? "chosen_tool" : "tool");

    for (int index = 0; index < tools; ++index) {
        const auto tool = static_cast<Tool>(index);
        const char* const name = tool_texts.at(index).name;
        ui.find(name).set_style(tool == hand.tool ? "chosen_tool" : "tool");
        ui.find(ShortText("{} price", name))
            .set_style(stock.wood < price_of(tool) ? "too_dear" : "price");
    }
}

void show_task(Ui& ui, const Chronicle& chronicle, const Time& time) {
    const auto show = [&](std::string_view text, float progress, std::string_view note) {
        ui.find<Label>("task text").set_text(text);
        ui.find<ProgressBar>("task bar").set_fraction(progress);
        ui.find<Label>("task note").set_text(note);
    };
    const std::span<const Milestone> all = milestones();
    if (chronicle.milestones > 0 && time.step - chronicle.last_milestone_step < steps_of_cheering) {
        const Milestone& last = all[chronicle.milestones - 1];
        show(last.task, 1,
             ShortText("Done! The settlers bring you {} wood",
                       std::string_view(grouped(last.reward))));
    } else if (chronicle.milestones < std::ssize(all)) {
        const Milestone& next = all[chronicle.milestones];
        const int count = std::min(chronicle[next.deed], next.count);
        show(next.task, static_cast<float>(count) / static_cast<float>(next.count),
             ShortText("{} of {}  ·  milestone {} of {}", std::string_view(grouped(count)),
                       std::string_view(grouped(next.count)), chronicle.milestones + 1,
                       all.size()));
    } else {
        show("The island thrives", 1, "Every milestone is reached");
    }
}

std::string_view activity_of(const Settler& settler) {
    const bool has_wood = settler.load == Load::wood;
    switch (settler.doing) {
    case Doing::lost: return "Finds no way";
    case Doing::strolling: return "Taking a stroll";
    case Doing::gathering:
        return settler.errand == Errand::wood ? "Chopping wood" : "Picking berries";
    case Doing::chatting: return "Chatting by the fire";
    case Doing::resting: return "Resting at home";
    default: break;
    }
    switch (settler.errand) {
    case Errand::food: return "Going for berries";
    case Errand::wood: return "Going for wood";
    case Errand::store: return has_wood ? "Taking wood to a store" : "Taking food to a store";
    case Errand::home: return has_wood ? "Carrying wood home" : "Carrying food home";
    default: return "Off to the fire";
    }
}

void show_card(Ui& ui, Query<const Settler> settlers, const Hand& hand, const Time& time) {
    ui.find("card").set_visible(settlers.contains(hand.selected));
    if (!settlers.contains(hand.selected)) return;
    const Settler& settler = settlers.get(hand.selected);
    ui.find<Picture>("portrait").set_image(assets::sprites, picture_of(settler, time.step));
    ui.find<Label>("name").set_text(name_of_settler(settler.number));
    ui.find<Label>("doing").set_text(activity_of(settler));
    ui.find<Label>("record").set_text(
        ShortText("of {}  ·  {} delivered", village_names.at(settler.village), settler.trips));
    ui.find("follow").set_style(hand.follows ? "chosen_tool" : "tool");
}

}  // namespace

void add_hud(Scene& scene) {
    scene.add_system<build_hud>().in(SystemPhase::menus);
    scene.add_system<show_counts>().in(Stage::draw);
    scene.add_system<show_task>().in(Stage::draw);
    scene.add_system<show_card>().in(Stage::draw);
}

}  // namespace colony
