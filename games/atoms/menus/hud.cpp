// Health, items, what is left to do, the signs' advice, and what the controls are.

#include "game/actions.hpp"
#include "game/creatures.hpp"
#include "game/systems.hpp"
#include "game/tips.hpp"
#include "sandbox/controls.hpp"
#include "view/icons.hpp"

#include <loam/input/prompts.hpp>
#include <loam/menus/menus.hpp>

namespace atoms {

using namespace loam;

namespace {

constexpr std::array item_names{"Water", "Oil", "Fire", "Bomb", "Boomerang", "Propeller", "Frost"};
constexpr int steps_of_help = 20 * ticks_per_second;
constexpr float cells_in_a_metre = 10;

void add_icon(const Widget& parent, std::optional<Item> item) {
    const auto paint = [item](const Draw& draw, Rect area) {
        draw_icon(draw, item, area.center(), area.size.y / 10);
    };
    parent.canvas(paint, {.width = 18, .height = 20, .anchor = anchors::center});
}

void build_hud(Ui& ui) {
    const Widget hud = ui.root().stack({.name = "hud", .padding = 10});
    const Widget kit = hud.column({.style = "plate", .anchor = anchors::top_left, .gap = 6});
    const Widget health = kit.row({.padding = Edges{6, 0}, .gap = 8});
    add_icon(health, {});
    health.column({.grow = 1, .justify = 0.5F}).progress_bar(1, {.name = "health"});
    const Widget slots = kit.row({.gap = 4});
    for (const Item item : all_items) {
        const char* const name = item_names.at(static_cast<std::size_t>(item));
        const Widget slot = slots.row({.name = name, .style = "slot", .gap = 5});
        add_icon(slot, item);
        if (is_tool(item)) continue;
        slot.label({}, {.name = format_text("{} count", name), .anchor = anchors::center})
            .one_line();
    }

    hud.row({.name = "goal", .style = "plate", .anchor = anchors::top_right})
        .label({}, {.name = "distance", .style = "goal"})
        .one_line();
    const Widget foot = hud.column({.anchor = anchors::bottom, .gap = 6});
    foot.row({.name = "sign", .style = "sign", .anchor = anchors::center})
        .label({}, {.name = "advice", .style = "centered"});
    foot.row({.name = "help", .style = "plate", .anchor = anchors::center})
        .label({}, {.name = "controls", .style = "caption"});
}

void show_hud(Ui& ui, Query<const Player, const SandWalker, const Transform> players,
              Query<const Transform, With<Exit>> exits, Query<const Creature> creatures,
              const Mode& mode) {
    ui.find("hud").set_visible(!mode.sandbox && !players.empty());
    ui.find("goal").set_visible(!exits.empty());
    for (const auto [player, walker, transform] : players) {
        ui.find<ProgressBar>("health").set_fraction(walker.health / full_health);
        for (const Item item : all_items) {
            const char* const name = item_names.at(static_cast<std::size_t>(item));
            ui.find(name).set_style(item == player.chosen ? "chosen_slot" : "slot");
            ui.find(name).set_visible(!is_tool(item) || player.stock(item) > 0);
            if (is_tool(item)) continue;
            ui.find<Label>(ShortText("{} count", name))
                .set_text(ShortText("{}", player.stock(item)));
        }
        for (const Transform& exit : exits)
            ui.find<Label>("distance")
                .set_text(
                    !creatures.empty()
                        ? ShortText("Creatures left: {}", creatures.count())
                        : ShortText("Exit {:.0f} m", distance(exit.position, transform.position) /
                                                         cells_in_a_metre));
    }
}

void show_advice(Ui& ui, Single<const Transform, With<Player>> hero,
                 Query<const Sign, const Transform> signs, const Prompts& prompts) {
    std::optional<Tip> tip;
    float nearest = 1;
    for (const auto [sign, transform] : signs) {
        // Advice on a creature holds throughout its hall.
        const Vec2 middle = transform.position + Vec2{sign.aim.value_or(IVec2{}).x, 0};
        const Vec2 reach{sign.aim ? std::abs(sign.aim->x) + 40 : 70, 70};
        const float gap = length((hero->position - middle) / reach);
        if (gap < nearest) std::tie(tip, nearest) = std::pair(sign.tip, gap);
    }
    ui.find("sign").set_visible(tip.has_value());
    if (!tip) return;
    const bool has_pad = prompts.pad_used_last();
    std::array<char, 256> text{};
    const auto written =
        fmt::format_to_n(text.data(), text.size(), fmt::runtime(advice_of(*tip).text),
                         prompts.label(has_pad ? actions::dig : actions::dig_at_pointer),
                         prompts.label(has_pad ? actions::throw_item : actions::throw_at_pointer),
                         prompts.label(actions::next_item), prompts.label(actions::jump),
                         prompts.label(actions::rewind));
    ui.find<Label>("advice").set_text({text.data(), written.out});
}

void show_controls(Ui& ui, const Run& run, const Prompts& prompts) {
    const Widget help = ui.find("help");
    help.set_visible(run.steps_played < steps_of_help);
    if (!help.visible()) return;
    const bool has_pad = prompts.pad_used_last();
    ui.find<Label>("controls")
        .set_text(ShortText(
            "{}: jump  ·  {}: dig  ·  {}: throw  ·  {}: next item  ·  {}: rewind  ·  {}: sandbox",
            prompts.label(actions::jump),
            prompts.label(has_pad ? actions::dig : actions::dig_at_pointer),
            prompts.label(has_pad ? actions::throw_item : actions::throw_at_pointer),
            prompts.label(actions::next_item), prompts.label(actions::rewind),
            prompts.label(sandbox::controls::switch_mode)));
}

}  // namespace

void add_hud(Scene& scene) {
    add_ui<build_hud>(scene);
    scene.add_system<show_hud>().in(Stage::draw);
    scene.add_system<show_advice>().in(Stage::draw);
    scene.add_system<show_controls>().in(Stage::draw);
}

}  // namespace atoms
