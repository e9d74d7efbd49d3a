// Buttons, toggles and sliders.

#include "widget_tree.hpp"

#include <algorithm>

namespace loam {

using namespace detail;

namespace {

class ButtonNode : public Node {
public:
    ButtonNode(WidgetTree& owner, WidgetOptions given)
        : Node(owner, std::move(given), "button", {Flow::Kind::row}) {}

    [[nodiscard]] bool takes_focus() const override { return true; }
    void activate() override {
        tree.give_feedback(UiFeedback::pressed);
        tree.notify(on_click);
    }

    Label caption;
    std::function<void()> on_click;
};

/// The part of a toggle that slides.
class SwitchNode : public Node {
public:
    SwitchNode(WidgetTree& owner, bool starts_on)
        : Node(owner, {.anchor = anchors::center}, "switch"), on(starts_on), travel_(on ? 1 : 0) {}

    bool on;

private:
    [[nodiscard]] VisualState visual_state() const override {
        return on ? VisualState::selected : VisualState::normal;
    }

    void paint_content(const Painter& painter) override {
        const float step = tree.frame_seconds / 0.1F;
        travel_ = std::clamp(travel_ + (on ? step : -step), 0.0F, 1.0F);
        const Theme::Style& knob = theme().style("knob");
        const Vec2 end(area.size.y / 2);
        const Vec2 middle = lerp(area.position + end, area.end() - end, travel_);
        painter.box(knob, Rect::from_center(middle, knob.least_size), visual_state());
    }

    float travel_;
};

class ToggleNode : public Node {
public:
    ToggleNode(WidgetTree& owner, WidgetOptions given, bool on)
        : Node(owner, std::move(given), "toggle", {Flow::Kind::row}) {
        add<SwitchNode>(on);
    }

    [[nodiscard]] bool takes_focus() const override { return true; }
    void activate() override {
        on() = !on();
        tree.give_feedback(UiFeedback::pressed);
        tree.notify(on_change, on());
    }

    [[nodiscard]] bool& on() {
        require(!children().empty(), "a toggle cannot be cleared; remove it instead");
        return as<SwitchNode>(*children().front()).on;
    }

    std::function<void(bool)> on_change;
};

class SliderNode : public Node {
public:
    SliderNode(WidgetTree& owner, WidgetOptions given, SliderRange range)
        : Node(owner, std::move(given), "slider"), range_(range) {}

    [[nodiscard]] bool takes_focus() const override { return true; }
    // A finger may only be starting to scroll the page.
    void press(const Press& press) override {
        if (!press.touch) drag(press.position);
    }
    void click(const Press& press) override { drag(press.position); }

    void drag(Vec2 position) override {
        const Rect way = knob_path();
        change(lerp(range_.least, range_.most,
                    (position.x - way.position.x) / std::max(way.size.x, 1.0F)));
    }

    bool steer(IVec2 direction) override {
        const float step = range_.step > 0 ? range_.step : (range_.most - range_.least) / 20;
        if (direction.x != 0) change(value + step * static_cast<float>(direction.x));
        return direction.x != 0;
    }

    [[nodiscard]] float allowed(float wanted) const {
        if (range_.step > 0)
            wanted = range_.least + glm::round((wanted - range_.least) / range_.step) * range_.step;
        return wanted > range_.least ? std::min(wanted, range_.most) : range_.least;
    }

    float value = 0;
    std::function<void(float)> on_change;

private:
    void change(float wanted) {
        if (std::exchange(value, allowed(wanted)) == allowed(wanted)) return;
        tree.give_feedback(UiFeedback::moved);
        tree.notify(on_change, value);
    }

    [[nodiscard]] Rect knob_path() const {
        const float knob = theme().style("knob").least_size.x;
        return Rect::from_center(inside().center(), {inside().size.x - knob, 0});
    }

    void paint_content(const Painter& painter) override {
        const Theme::Style& track = theme().style("track");
        const Theme::Style& knob = theme().style("knob");
        const Rect way = knob_path();
        const Vec2 middle =
            lerp(way.position, way.end(), (value - range_.least) / (range_.most - range_.least));

        Rect bar = Rect::from_center(way.center(), {inside().size.x, track.least_size.y});
        painter.box(track, bar);
        bar.size.x = middle.x - bar.position.x;
        painter.box(theme().style("bar"), bar);
        painter.box(knob, Rect::from_center(theme().snap(middle), knob.least_size), visual_state());
    }

    SliderRange range_;
};

}  // namespace

PushButton Widget::button(std::string_view text, WidgetOptions options) const {
    options.justify = 0.5F;
    auto& added = node().add<ButtonNode>(std::move(options));
    PushButton button(added.weak_from_this());
    added.caption = button.label(text, {.grow = 1});
    added.caption.set_visible(!text.empty());
    return button;
}

void PushButton::set_text(std::string_view text) const {
    const Label& caption = as<ButtonNode>(node()).caption;
    caption.set_text(text);
    caption.set_visible(!text.empty());
}

PushButton PushButton::on_click(std::function<void()> callback) const {
    as<ButtonNode>(node()).on_click = std::move(callback);
    return *this;
}

Toggle Widget::toggle(std::string_view text, bool on, WidgetOptions options) const {
    Toggle toggle(node().add<ToggleNode>(std::move(options), on).weak_from_this());
    if (!text.empty()) toggle.label(text, {.grow = 1});
    return toggle;
}

void Toggle::set_on(bool on) const {
    as<ToggleNode>(node()).on() = on;
}

bool Toggle::on() const {
    return as<ToggleNode>(node()).on();
}

Toggle Toggle::on_change(std::function<void(bool)> callback) const {
    as<ToggleNode>(node()).on_change = std::move(callback);
    return *this;
}

Slider Widget::slider(float value, SliderRange range, WidgetOptions options) const {
    require(range.least < range.most && range.step >= 0,
            "a slider cannot go from {} to {} in steps of {}", range.least, range.most, range.step);
    Slider slider(node().add<SliderNode>(std::move(options), range).weak_from_this());
    slider.set_value(value);
    return slider;
}

void Slider::set_value(float value) const {
    auto& slider = as<SliderNode>(node());
    if (slider.tree.pressed.lock().get() != &slider) slider.value = slider.allowed(value);
}

float Slider::value() const {
    return as<SliderNode>(node()).value;
}

Slider Slider::on_change(std::function<void(float)> callback) const {
    as<SliderNode>(node()).on_change = std::move(callback);
    return *this;
}

}  // namespace loam
