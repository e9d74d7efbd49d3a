// The player's tools.

#include "assets.hpp"
#include "game/actions.hpp"
#include "game/systems.hpp"

#include <loam/core/solid_grid.hpp>
#include <loam/gfx/particles.hpp>

#include <algorithm>

namespace colony {

using namespace loam;

namespace {

/// A dragged lamp leaves this many cells to the next.
constexpr int lamp_spacing = 3;

/// By tool.
constexpr std::array<Cover, tools> built_by{Cover::none, Cover::road,  Cover::wall, Cover::lamp,
                                            Cover::hut,  Cover::store, Cover::none};

Cover cover_of(Tool tool) {
    return built_by.at(static_cast<std::size_t>(tool));
}

/// Half of what it cost.
int salvage_of(Cover cover) {
    const auto found = std::ranges::find(built_by, cover);
    return found == built_by.end() ? 0 : price_of(static_cast<Tool>(found - built_by.begin())) / 2;
}

bool has_lamp_near(IVec2 cell, const Land& land) {
    for (int y = -lamp_spacing; y <= lamp_spacing; ++y)
        for (int x = -lamp_spacing; x <= lamp_spacing; ++x)
            if (land.at(cell + IVec2{x, y}).cover == Cover::lamp) return true;
    return false;
}

struct BuildingSite {
    Land& land;
    Villages& villages;
    Stock& stock;
    Chronicle& chronicle;
    Cues& cues;
    EventWriter<PlotChanged>& changes;

    void set(IVec2 cell, Cover cover) const {
        land.plots[cell] = {land.plots[cell].ground, cover};
        changes.send({cell});
    }

    void add_beds(IVec2 corner, int beds) const {
        villages.all[villages.owner_of(corner).value()].beds += beds;
    }

    void clear(IVec2 cell) const {
        const Plot plot = land.plots[cell];
        stock.wood += salvage_of(plot.cover);
        if (!plot.is_building()) return set(cell, Cover::none);

        const IVec2 corner = cell - quarter_offset(plot.stock);
        if (plot.cover == Cover::hut) add_beds(corner, -beds_in_hut);
        for (int quarter = 0; quarter < 4; ++quarter)
            set(corner + quarter_offset(quarter), Cover::none);
    }

    void build(Tool tool, IVec2 cell) const {
        stock.wood -= price_of(tool);
        const int count = ++chronicle[static_cast<Deed>(tool)];
        if (tool < Tool::hut) return set(cell, cover_of(tool));

        land.raise(cover_of(tool), cell,
                   static_cast<std::uint8_t>(tool == Tool::hut ? count % 6 : 0));
        if (tool == Tool::hut) add_beds(cell, beds_in_hut);
        for (int quarter = 0; quarter < 4; ++quarter)
            changes.send({cell + quarter_offset(quarter)});
    }

    [[nodiscard]] bool use(Tool tool, IVec2 cell) const {
        if (!can_use(tool, cell, land, villages) || stock.wood < price_of(tool)) return false;
        if (tool == Tool::spade) {
            clear(cell);
        } else {
            build(tool, cell);
        }
        namespace heard = assets::sounds;
        constexpr std::array sounds{heard::tick,  heard::pave,  heard::stack, heard::stack,
                                    heard::raise, heard::raise, heard::clear};
        const float pitch = 0.9F + 0.05F * static_cast<float>((cell.x + 2 * cell.y) % 5);
        cues.play(sounds.at(static_cast<std::size_t>(tool)), {.pitch = pitch, .max_voices = 3});
        const bool is_large = land.plots[cell].is_building();
        cues.emit(Burst{.effect = assets::particles::dust,
                        .position = middle_of(cell) + (is_large ? Vec2{8, 16} : Vec2{}),
                        .count = is_large ? 30 : 5,
                        .speed = is_large ? 2.0F : 1.0F});
        return true;
    }
};

void choose_tool(Hand& hand, const Input& input, EventReader<ChooseTool> orders,
                 const Session& session, Cues& cues) {
    if (session.menu == Menu::title) return;
    for (const ChooseTool& order : orders) hand.tool = order.tool;
    const int before = static_cast<int>(hand.tool);
    int tool = before;
    for (int each = 0; each < tools; ++each)
        if (input[actions::choose.at(each)].pressed) tool = each;
    if (input[actions::next_tool].pressed) tool = (tool + 1) % tools;
    if (input[actions::previous_tool].pressed) tool = (tool + tools - 1) % tools;
    if (tool != before) cues.play(assets::sounds::tick);
    hand.tool = static_cast<Tool>(tool);
}

void use_tool(Hand& hand, const Input& input, Land& land, Villages& villages, Stock& stock,
              Chronicle& chronicle, Cues& cues, EventWriter<PlotChanged> changes) {
    const bool is_held = input[actions::use].held || input[actions::use_in_middle].held;
    if (!is_held || hand.tool == Tool::hand) return hand.stroke.reset();

    const BuildingSite site{land, villages, stock, chronicle, cues, changes};
    const IVec2 target = glm::clamp(cell_under(hand.tool, hand.aim), IVec2(-1), land.plots.size());
    if (!hand.stroke && !site.use(hand.tool, target) && stock.wood < price_of(hand.tool))
        cues.play(assets::sounds::refuse);

    // A quick drag skips no cell, and takes no slanting step through which a wall would leak.
    const IVec2 start = hand.stroke.value_or(target);
    const IVec2 whole = glm::abs(target - start);
    for (IVec2 cell = start; cell != target;) {
        const IVec2 done = glm::abs(cell - start);
        const int axis = (2 * done.x + 1) * whole.y < (2 * done.y + 1) * whole.x ? 0 : 1;
        cell[axis] += glm::sign(target[axis] - start[axis]);
        (void)site.use(hand.tool, cell);
    }
    hand.stroke = target;
}

void grant(EventReader<Grant> orders, Stock& stock) {
    static constexpr int most = 100'000'000;
    const auto add = [](int& held, int more) {
        held = std::clamp(held + std::clamp(more, -most, most), 0, most);
    };
    for (const Grant& order : orders) {
        add(stock.food, order.stock.food);
        add(stock.wood, order.stock.wood);
    }
}

}  // namespace

bool can_use(Tool tool, IVec2 cell, const Land& land, const Villages& villages) {
    if (!land.plots.contains(cell)) return false;
    const Plot plot = land.plots[cell];
    switch (tool) {
    case Tool::hand: return false;
    case Tool::road: return plot.is_wild();
    case Tool::wall: return !plot.is_wet() && plot.cover <= Cover::road;
    case Tool::lamp: return !plot.is_wet() && plot.is_wild() && !has_lamp_near(cell, land);
    case Tool::hut:
    case Tool::store: return land.has_room_at(cell) && villages.owner_of(cell).has_value();
    case Tool::spade: return !plot.is_wild() && plot.cover != Cover::hearth;
    }
    return false;
}

IVec2 cell_under(Tool tool, Vec2 point) {
    return cell_at(point / cell_side - (cover_of(tool) >= Cover::hut ? 0.5F : 0.0F));
}

void add_building(Scene& scene) {
    scene.add_system<choose_tool>().unscaled();
    scene.add_system<use_tool>().unscaled();
    scene.add_system<grant>().unscaled();
}

}  // namespace colony
