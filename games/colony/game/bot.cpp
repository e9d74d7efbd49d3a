// A bot that tours the villages and builds in each, with the player's keys and pointer.

#include "game/actions.hpp"
#include "game/systems.hpp"

#include <algorithm>

namespace colony {

using namespace loam;

namespace {

/// Places are in cells: x away from the hearth along the village's busiest way out, and y across.
struct Chore {
    Tool tool{};
    Vec2 from{};
    Vec2 to{};
    int zoom_level = 0;
    int ticks = 0;  ///< Of dragging from one to the other, or with the hand of watching.
};

constexpr auto chores = std::to_array<Chore>({
    {Tool::hand, {0, 0}, {0, 0}, 9, 60},
    {Tool::wall, {25, -7}, {25, 7}, 8, 70},
    {Tool::road, {22, 9}, {38, 9}, 8, 70},
    {Tool::lamp, {23, 11}, {38, 11}, 8, 40},
    {Tool::store, {29, 6}, {30, 5}, 8, 20},
    {Tool::hut, {26, 13}, {31, 13}, 8, 30},
    {Tool::hand, {25, 8}, {25, 8}, 10, 300},
    {Tool::spade, {25, -1}, {25, 1}, 9, 30},
    {Tool::hand, {12, 0}, {12, 0}, 5, 200},
    {Tool::hand, {0, 0}, {0, 0}, 1, 160},
});

IVec2 busiest_way_out(std::size_t village, Vec2 hearth,
                      Query<const Transform, const Settler> settlers) {
    constexpr std::array<IVec2, 4> ways{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    std::array<int, 4> counts{};
    for (const auto [transform, settler] : settlers)
        for (std::size_t way = 0; way < ways.size() && settler.village == village; ++way)
            if (distance(transform.position, hearth + Vec2(ways[way]) * (25 * cell_side)) <
                7 * cell_side)
                ++counts[way];
    return ways.at(std::ranges::max_element(counts) - counts.begin());
}

struct Bot {
    std::uint32_t done = 0;  ///< Chores, in all villages.
    int ticks = 0;           ///< At this one, since the camera got there.
    IVec2 way_out{};

    void play(BotInput& input, Query<const Transform, const Settler> settlers,
              Single<const Camera> camera, const Villages& villages, const Viewpoint& view,
              const Hand& hand, const Session& session, const Time& time) {
        if (session.menu != Menu::none) input.send(SetMenu{});
        const std::size_t village = done / chores.size() % villages.all.size();
        const Chore& chore = chores.at(done % chores.size());
        const Vec2 hearth = middle_of(villages.all[village].hearth);
        if (way_out == IVec2{}) way_out = busiest_way_out(village, hearth, settlers);
        const auto place = [&](Vec2 cells) {
            return hearth +
                   (Vec2(way_out) * cells.x + Vec2{-way_out.y, way_out.x} * cells.y) * cell_side;
        };

        if (hand.tool != chore.tool)
            input.hold(actions::choose.at(static_cast<std::size_t>(chore.tool)));
        if (ticks == 0 && !approach(place((chore.from + chore.to) / 2.0F), chore.zoom_level,
                                    *camera, view, time, input))
            return;

        const float progress = static_cast<float>(ticks) / static_cast<float>(chore.ticks);
        input.pointer = place(lerp(chore.from, chore.to, progress));
        if (chore.tool != Tool::hand) {
            // The first tick lets go, or the drag would go on from the chore before.
            if (ticks > 0) input.hold(actions::use);
        } else if (chore.zoom_level > 9) {
            watch_somebody(settlers, input);
        }
        if (ticks++ < chore.ticks) return;
        ticks = 0;
        if (chore.tool == Tool::hand) input.send(Deselect{});
        if (++done % chores.size() == 0) way_out = {};
    }

    /// True once the view is there. It travels a long way from above.
    static bool approach(Vec2 target, int level, const Camera& camera, const Viewpoint& view,
                         const Time& time, BotInput& input) {
        const Vec2 points = (target - camera.position) * camera.zoom;
        const bool is_near = length(points) < 120 || view.level < 3;
        input.pointer = target;
        input.set(actions::pan, points / std::max(length(points), 240.0F) * 0.7F);
        if (time.tick % 10 == 0 && view.level != level && (is_near || view.level > level))
            input.hold(view.level < level ? actions::zoom_in : actions::zoom_out);
        // The camera stops short of the land's edge, so it does not wait for ever to be nearer.
        return view.level == level && (is_near || time.tick % 300 == 0);
    }

    void watch_somebody(Query<const Transform, const Settler> settlers, BotInput& input) const {
        if (ticks == 4) input.hold(actions::follow);
        if (ticks > 2) return;
        const Vec2 around = input.pointer;
        float nearest = 12 * cell_side;
        for (const auto [transform, settler] : settlers)
            if (const float gap = distance(transform.position, around); gap < nearest) {
                nearest = gap;
                input.pointer = transform.position;
            }
        if (ticks == 1) input.hold(actions::use);
    }
};

}  // namespace

void add_bot(Scene& scene) {
    scene.set_bot(Bot{});
}

}  // namespace colony
