// The pause menu, the choice of a boon, and the summary. Each is open while the Session says so.

#include "game/actions.hpp"
#include "game/systems.hpp"
#include "menus/phone.hpp"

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

void list_boons(const Widget& parent, const Expedition& expedition) {
    std::string list;
    for (std::size_t boon = 0; boon < boon_words.size(); ++boon)
        if (const int count = expedition.boons[boon]; count > 0)
            list += format_text("{}{}\u00a0×{}", list.empty() ? "" : ",  ", boon_words[boon].name,
                                count);
    if (!list.empty()) parent.label(list, {.style = "aside"});
}

void follow_pause(Ui& ui, const Session& session, const Expedition& expedition,
                  const SettingsPage& settings, const SlotsPage& slots, const Bindings& bindings,
                  const Draw& draw) {
    ui.dialog_while(session.menu == Menu::pause, "pause", {.width = 340}, [&](const Dialog& menu) {
        menu.cancel_with(bindings, actions::menu).on_cancel([&ui] { ui.send(Resume{}); });
        menu.label("Paused", {.style = "banner"});
        menu.button("Resume", {.name = "resume", .style = "primary"}).sends(Resume{}).focus();
        const ButtonRow saves(menu, is_phone(draw));
        slots.add_button(saves.next(120), SlotsFor::saving);
        slots.add_button(saves.next(120), SlotsFor::loading);
        const ButtonRow others(menu, is_phone(draw));
        others.next(120).button("Settings", {.name = "open settings"}).on_click([settings] {
            settings.open();
        });
        others.next(120).button("Give up", {.name = "give up"}).on_click([&ui] {
            ui.confirm({"Give up?", "The squad and all that it has found will be lost.", "Give up"},
                       [&ui] { ui.send(GoToTitle{}); });
        });
        list_boons(menu, expedition);
    });
}

void follow_boons(Ui& ui, const Session& session, const Expedition& expedition, const Floor& floor,
                  const Draw& draw) {
    const bool on_phone = is_phone(draw);
    ui.dialog_while(session.menu == Menu::boons, "boons", {.width = 630}, [&](const Dialog& menu) {
        menu.label(ShortText("Down to depth {}", floor.depth + 1), {.style = "banner"});
        menu.label("Choose what the squad takes along", {.style = "aside"});
        const Widget cards = menu.row({.padding = Edges(0, 8), .gap = 12, .justify = 0.5F});
        for (int choice = 0; choice < std::ssize(session.offer); ++choice) {
            const BoonWords& words =
                boon_words.at(static_cast<std::size_t>(session.offer.at(choice)));
            const PushButton card = cards.button("", {.name = format_text("boon {}", choice),
                                                      .style = "card",
                                                      .width = on_phone ? 185.0F : 190.0F,
                                                      .height = on_phone ? 0.0F : 120.0F,
                                                      .grow = on_phone ? 1.0F : 0.0F});
            // From the top, so that the names are level however long the effects are.
            const Widget face =
                card.sends(TakeBoon{choice})
                    .column({.grow = 1, .padding = on_phone ? Edges(0, 4) : Edges(0, 12, 0, 0)});
            face.label(words.name, {.style = "boon"});
            face.label(words.effect, {.style = "aside"});
        }
        cards.focus();
        list_boons(menu, expedition);
    });
}

void follow_summary(Ui& ui, const Session& session, const Expedition& expedition,
                    const Floor& floor, const SlotsPage& slots, const Draw& draw) {
    const bool on_phone = is_phone(draw);
    const bool is_over = session.menu == Menu::summary;
    const float width = on_phone ? 600.0F : 380.0F;
    ui.dialog_while(is_over, "summary", {.width = width}, [&](const Dialog& menu) {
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
        const Widget table =
            menu.grid(2, {.width = on_phone ? 320.0F : 0.0F, .padding = Edges(30, 6)});
        const auto row = [&](std::string_view what, std::string_view value) {
            table.label(what, {.style = "aside_left", .grow = 1});
            table.label(value, {.style = "figure"});
        };
        row("Depth", ShortText("{}", floor.depth));
        row("Level", ShortText("{}", expedition.level));
        row("Monsters slain", ShortText("{}", slain));
        row("Time", ShortText("{}:{:02}", seconds / 60, seconds % 60));
        list_boons(menu, expedition);
        const ButtonRow buttons(menu, on_phone);
        buttons.next(250)
            .button("Descend again", {.name = "again", .style = "primary"})
            .sends(SetOut{})
            .focus();
        slots.add_button(buttons.next(120), SlotsFor::loading);
        buttons.next(120).button("Title", {.name = "title"}).sends(GoToTitle{});
    });
}

}  // namespace

void add_dialogs(Scene& scene) {
    scene.add_system<follow_pause>().in(Stage::draw);
    scene.add_system<follow_boons>().in(Stage::draw);
    scene.add_system<follow_summary>().in(Stage::draw);
}

}  // namespace descent
