// It is a plugin, since its button for rewinding must stay down while the state goes back.

#include "actions.hpp"
#include "look.hpp"
#include "scenes/scenes.hpp"
#include "view/view.hpp"

namespace playground {
namespace {

/// An area of the window that holds an action down.
struct Pad {
    Rect area;
    std::string_view label;
    std::string_view key;
    ButtonId action;
    bool lit = false;
};

class Toolbar final : public Plugin {
public:
    explicit Toolbar(App& app) : app_(app) {}

    bool handle(const DeviceEvent& event) override {
        if (app_.flags().bot || !app_.flags().replay.empty()) return false;
        if (std::holds_alternative<FocusChanged>(event)) held_.reset();
        const auto* const click = std::get_if<MouseButtonChanged>(&event);
        if (click == nullptr || click->button != MouseButton::left) return false;
        held_.reset();
        if (!click->down) return false;
        each_pad([&](const Pad& pad) {
            if (pad.area.grown(gap / 2).contains(click->position)) held_ = pad.action;
        });
        keep_holding();
        return held_.has_value();
    }

    void after_tick() override { keep_holding(); }
    void after_seek() override { keep_holding(); }

    void draw(const Draw& pen, float /*seconds*/) override {
        window_ = pen.visible().size;
        each_pad([&](const Pad& pad) { draw_pad(pen, pad); });

        // Beside the lower buttons if there is room, and else above them.
        const float room = window_.x - 4 * margin - (driving() ? 4.0F : 2.0F) * (widest + gap);
        const bool beside = room > 280;
        pen.text("Drag any body. Click the air, or right-click, for a blast.\n"
                 "Wreck it all, then hold Rewind.",
                 {margin + 4, window_.y - margin - (beside ? 0 : height + gap)},
                 {.size = beside ? 15.0F : 12.0F,
                  .color = rgb(0xd5d0f0),
                  .anchor = {0, 1},
                  .wrap_width = beside ? room : window_.x - 2 * margin,
                  .outline = palette::ink});
    }

private:
    static constexpr float margin = 12;
    static constexpr float gap = 6;
    static constexpr float height = 40;
    static constexpr float widest = 136;

    [[nodiscard]] bool driving() const { return current_scene() == "car"; }
    [[nodiscard]] std::string_view current_scene() const {
        return app_.simulation().scenes().current();
    }

    void keep_holding() {
        if (held_) app_.next_input().hold(*held_);
    }

    void each_pad(FunctionRef<void(const Pad&)> visit) const {
        const auto pitch_of = [&](float count) {
            return std::min(widest + gap, (window_.x - 2 * margin + gap) / count);
        };
        float pitch = pitch_of(exhibits.size());
        Rect area{{(window_.x + gap - pitch * exhibits.size()) / 2, margin}, {pitch - gap, height}};
        const auto add = [&](std::string_view label, std::string_view key, ButtonId action,
                             bool lit) {
            visit({area, label, key, action, lit || (held_ && held_->id == action.id)});
            area.position.x += pitch;
        };
        for (std::size_t i = 0; i < exhibits.size(); ++i)
            add(exhibits[i].title, std::string_view("12345").substr(i, 1), exhibits[i].button,
                exhibits[i].name == current_scene());

        const float count = driving() ? 4 : 2;
        pitch = pitch_of(count);
        area = {window_ - Vec2{margin - gap + pitch * count, margin + height},
                {pitch - gap, height}};
        if (driving()) {
            add("Reverse", "A", actions::reverse, false);
            add("Drive", "D", actions::forward, false);
        }
        add("Fire", "Space", actions::fire, false);
        add("Rewind", "R", actions::rewind, app_.rewinding());
    }

    static void draw_pad(const Draw& pen, const Pad& pad) {
        const Color ink = pad.lit ? palette::ink : palette::cream;
        pen.rect(pad.area, pad.lit ? palette::yellow : rgb(0x413c70).faded(0.9F),
                 {.corner_radius = 10});
        const bool roomy = pad.area.size.x > 115;
        TextStyle style{.size = roomy ? 16.0F : 13.0F, .color = ink, .anchor = {0.5F, 0.5F}};
        const Vec2 center = pad.area.center();
        if (!roomy) {
            pen.text(pad.label, center, style);
            return;
        }
        const Vec2 inset{pad.area.size.x / 2 - 14, 0};
        style.anchor.x = 0;
        pen.text(pad.label, center - inset, style);
        pen.text(pad.key, center + inset,
                 {.size = 13, .color = ink.faded(0.65F), .anchor = {1, 0.5F}, .bold = true});
    }

    App& app_;
    Vec2 window_{};  // As it was last drawn.
    std::optional<ButtonId> held_;
};

}  // namespace

PluginMaker toolbar() {
    return [](App& app, Launch& /*launch*/) { return std::make_unique<Toolbar>(app); };
}

}  // namespace playground
