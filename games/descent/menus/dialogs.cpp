// The pause menu, the choice of a boon, and the summary. Each is open while the Session says so.

#include "game/systems.hpp"

#include <loam/input/bindings.hpp>
#include <loam/menus/menus.hpp>

namespace descent {

using namespace loam;

namespace {

struct BoonWords {
    std::string_view name;
    std::string_view effect;
};

/// In the order of Boon.
constexpr std::array<BoonWords, boon_count> boon_words{{
    {"Power", "+20 % damage"},
    {"Haste", "+15 % attack speed"},
    {"Vigour", "+25 health"},
    {"Swiftness", "Walk faster, and dash more often"},
    {"Keenness", "+15 % chance of double damage"},
    {"Reach", "+10 % range, and shots pierce"},
    {"Mending", "Every kill heals the leader a little"},
}};

/// Closes the dialog if its menu is not the open one, and returns it if it has just been opened.
Dialog newly_opened(Ui& ui, const Session& session, Menu menu, const char* name, float width) {
    const auto shown = ui.find<Dialog>(name);
    if (session.menu != menu) shown.close();
    if (shown || session.menu != menu) return {};
    const Dialog dialog = ui.dialog({.name = name, .width = width});
    // It must not close itself: it would open again before the tick hears of it.
    dialog.on_event([&ui](const DeviceEvent& event) {
        const std::optional<Control> pushed = pushed_control(event);
        if (pushed != Key::escape && pushed != PadButton::east && pushed != PadButton::start)
            return false;
        ui.send(Resume{});
        return true;
    });
    return dialog;
}

void list_boons(const Widget& parent, const Expedition& expedition) {
    std::string list;
    for (std::size_t boon = 0; boon < boon_words.size(); ++boon)
        if (const int count = expedition.boons[boon]; count > 0)
            list += format_text("{}{}\u00a0×{}", list.empty() ? "" : ",  ", boon_words[boon].name,
                                count);
    if (!list.empty()) parent.label(list, {.style = "aside"});
}

void follow_pause(Ui& ui, const Session& session, const Expedition& expedition,
                  const SettingsPage& settings) {
    const Dialog menu = newly_opened(ui, session, Menu::pause, "pause", 340);
    if (!menu) return;
    menu.label("Paused", {.style = "banner"});
    menu.button("Resume", {.name = "resume", .style = "primary"}).sends(Resume{}).focus();
    menu.button("Settings", {.name = "open settings"}).on_click([settings] { settings.open(); });
    menu.button("Give up", {.name = "give up"}).on_click([&ui] {
        ui.confirm({"Give up?", "The squad and all that it has found will be lost.", "Give up"},
                   [&ui] { ui.send(GoToTitle{}); });
    });
    list_boons(menu, expedition);
}

void follow_boons(Ui& ui, const Session& session, const Expedition& expedition,
                  const Floor& floor) {
    const Dialog menu = newly_opened(ui, session, Menu::boons, "boons", 630);
    if (!menu) return;
    menu.label(ShortText("Down to depth {}", floor.depth + 1), {.style = "banner"});
    menu.label("Choose what the squad takes along", {.style = "aside"});
    const Widget cards = menu.row({.padding = Edges(0, 8), .gap = 12, .justify = 0.5F});
    for (int choice = 0; choice < std::ssize(session.offer); ++choice) {
        const BoonWords& words = boon_words.at(static_cast<std::size_t>(session.offer.at(choice)));
        const PushButton card = cards.button(
            "",
            {.name = format_text("boon {}", choice), .style = "card", .width = 190, .height = 120});
        // From the top, so that the names are level however long the effects are.
        const Widget face =
            card.sends(TakeBoon{choice}).column({.grow = 1, .padding = Edges(0, 12, 0, 0)});
        face.label(words.name, {.style = "boon"});
        face.label(words.effect, {.style = "aside"});
    }
    cards.focus();
    list_boons(menu, expedition);
}

void follow_summary(Ui& ui, const Session& session, const Expedition& expedition,
                    const Floor& floor) {
    const Dialog menu = newly_opened(ui, session, Menu::summary, "summary", 380);
    if (!menu) return;
    if (session.fate == Fate::won)
        menu.label("The squad has reached the bottom", {.style = "banner"});
    else
        menu.label("The squad is lost", {.style = "sad_banner"});

    int slain = 0;
    int seconds = 0;
    for (const FloorRecord& record : expedition.records) {
        slain += record.slain;
        seconds += record.steps / ticks_per_second;
    }
    const Widget table = menu.grid(2, {.padding = Edges(30, 6)});
    const auto row = [&](std::string_view what, std::string_view value) {
        table.label(what, {.style = "aside_left", .grow = 1});
        table.label(value, {.style = "figure"});
    };
    row("Depth", ShortText("{}", floor.depth));
    row("Level", ShortText("{}", expedition.level));
    row("Monsters slain", ShortText("{}", slain));
    row("Time", ShortText("{}:{:02}", seconds / 60, seconds % 60));
    list_boons(menu, expedition);
    menu.button("Descend again", {.name = "again", .style = "primary"}).sends(SetOut{}).focus();
    menu.button("Title", {.name = "title"}).sends(GoToTitle{});
}

}  // namespace

void add_dialogs(Scene& scene) {
    scene.add_system<follow_pause>().in(Stage::draw);
    scene.add_system<follow_boons>().in(Stage::draw);
    scene.add_system<follow_summary>().in(Stage::draw);
}

}  // namespace descent
