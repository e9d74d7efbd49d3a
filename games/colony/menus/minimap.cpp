#include "menus/minimap.hpp"

#include "game/state.hpp"
#include "view/overview.hpp"
#include "view/palette.hpp"

#include <loam/menus/menus.hpp>

namespace colony {

using namespace loam;

namespace {

class MinimapPointer : public Plugin {
public:
    explicit MinimapPointer(App& app) : app_(app) {}

    /// Just in front of the widgets.
    [[nodiscard]] float depth() const override { return -0.5F; }

    bool handle(const DeviceEvent& event) override {
        const std::optional<Rect> map = area();
        if (!map || app_.flags().bot) {
            is_held_ = false;
            return false;
        }
        if (const auto* button = std::get_if<MouseButtonChanged>(&event)) {
            is_held_ = button->down && button->button == MouseButton::left &&
                       map->contains(button->position);
            if (is_held_) look_at(button->position, *map);
            return is_held_;
        }
        if (const auto* moved = std::get_if<PointerMoved>(&event); moved != nullptr && is_held_)
            look_at(moved->position, *map);
        return false;
    }

    void draw(const Draw& pen, float /*seconds*/) override {
        const std::optional<Rect> map = area();
        if (!map) return;
        const Vec2 scale = map->size / world().resource<Land>().extent();
        const std::vector<Village>& villages = world().resource<Villages>().all;
        for (std::size_t village = 0; village < villages.size(); ++village) {
            const Vec2 place = map->position + villages[village].middle() * scale;
            pen.circle(place, 4, palette::ink);
            pen.circle(place, 2.8F, palette::dyes.at(village % palette::dyes.size())[1]);
        }
        const Rect seen = pen.view().visible();
        pen.rect(map->intersection(
                     Rect{map->position + seen.position * scale, seen.size * scale}.grown(1)),
                 palette::cream, {.outline = 1.5F});
    }

private:
    [[nodiscard]] const World& world() const { return app_.simulation().world(); }

    /// Nothing while a menu hides or covers it.
    [[nodiscard]] std::optional<Rect> area() const {
        const Widget map = app_.simulation().services().find<Ui>()->find("minimap");
        if (!map || world().resource<Session>().menu != Menu::none) return {};
        return map.area();
    }

    void look_at(Vec2 point, Rect map) const {
        app_.next_input().send(
            LookAt{(point - map.position) / map.size * world().resource<Land>().extent()});
    }

    App& app_;
    bool is_held_ = false;
};

}  // namespace

void build_minimap(const Widget& parent, float side) {
    const Widget frame =
        parent.column({.style = "frame", .anchor = anchors::bottom_right, .gap = 5});
    frame.canvas([](const Draw& pen, Rect area) { pen.image(Overview::minimap, area); },
                 {.name = "minimap", .width = side, .height = side});
    const Widget buttons = frame.row({.gap = 5});
    buttons.button("−", {.name = "zoom out", .style = "tool", .tooltip = "Zoom out", .grow = 1})
        .sends(Zoom{-1});
    buttons.button("+", {.name = "zoom in", .style = "tool", .tooltip = "Zoom in", .grow = 1})
        .sends(Zoom{1});
}

PluginMaker minimap_pointer() {
    return [](App& app, Launch& /*launch*/) { return std::make_unique<MinimapPointer>(app); };
}

}  // namespace colony
