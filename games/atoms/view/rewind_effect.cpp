#include "view/rewind_effect.hpp"

#include <loam/loam.hpp>

namespace atoms {

using namespace loam;

namespace {

class RewindEffect final : public Plugin {
public:
    explicit RewindEffect(App& app) : app_(app) {}

    void draw(const Draw& pen, float seconds) override {
        strength_ = glm::clamp(strength_ + (app_.rewinding() ? 8.0F : -6.0F) * seconds, 0.0F, 1.0F);
        if (strength_ == 0) return;
        wound_ = glm::fract(wound_ + seconds * 0.6F);
        const Rect window = pen.visible();
        pen.rect(window, rgb(0x4060c0).faded(0.18F * strength_));
        draw_streaks(pen, window);
        draw_sign(pen, {window.center().x, 44});
    }

private:
    void draw_streaks(const Draw& pen, Rect window) const {
        for (const float offset : {0.0F, 0.04F, 0.37F, 0.7F, 0.72F}) {
            const float y = (1 - glm::fract(wound_ + offset)) * window.size.y;
            pen.rect({{0, y}, {window.size.x, 2 + 8 * offset}},
                     colors::white.faded(0.1F * strength_));
        }
    }

    /// Two arrows, and how much of the past is left.
    void draw_sign(const Draw& pen, Vec2 center) const {
        const Color ink = colors::white.faded(strength_);
        pen.rect({center - Vec2{76, 24}, {152, 48}}, rgb(0x14162a).faded(0.8F * strength_),
                 {.corner_radius = 8});
        for (const float x : {-60.0F, -42.0F}) {
            const Vec2 tip = center + Vec2{x, 0};
            pen.triangle(tip, tip + Vec2{18, -12}, tip + Vec2{18, 12}, ink);
        }
        const std::uint64_t left = app_.history()->ticks_of_play();
        pen.text(ShortText("{:.1f} s", static_cast<float>(left) * Time::dt), center + Vec2{62, 0},
                 {.size = 22, .color = ink, .anchor = {1, 0.5F}});
    }

    App& app_;
    float strength_ = 0;
    float wound_ = 0;
};

}  // namespace

PluginMaker rewind_effect() {
    return [](App& app, Launch& /*launch*/) { return std::make_unique<RewindEffect>(app); };
}

}  // namespace atoms
