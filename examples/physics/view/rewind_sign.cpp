#include "look.hpp"
#include "view/view.hpp"

namespace playground {
namespace {

class RewindSign final : public Plugin {
public:
    explicit RewindSign(const App& app) : app_(app) {}

    void draw(const Draw& pen, float seconds) override {
        strength_ = app_.rewinding() ? 1 : std::max(strength_ - 6 * seconds, 0.0F);
        if (strength_ == 0) return;
        wound_ = glm::fract(wound_ + seconds * 0.6F);
        const Rect window = pen.visible();
        pen.rect(window, palette::blue.faded(0.16F * strength_));
        for (const float offset : {0.1F, 0.14F, 0.47F, 0.8F, 0.82F})
            pen.rect({{0, (1 - glm::fract(wound_ + offset)) * window.size.y},
                      {window.size.x, 2 + 8 * offset}},
                     palette::cream.faded(0.1F * strength_));

        const Vec2 center{window.center().x, 96};
        const Color ink = palette::cream.faded(strength_);
        pen.rect(Rect::from_center(center, {160, 48}), palette::ink.faded(0.85F * strength_),
                 {.corner_radius = 24});
        for (const float x : {-62.0F, -45.0F}) {
            const Vec2 tip = center + Vec2{x, 0};
            pen.triangle(tip, tip + Vec2{17, -11}, tip + Vec2{17, 11}, ink);
        }
        const float left = static_cast<float>(app_.history()->ticks_of_play()) * Time::dt;
        pen.text(ShortText("{:.1f} s", left), center + Vec2{60, 0},
                 {.size = 22, .color = ink, .anchor = {1, 0.5F}, .bold = true});
    }

private:
    const App& app_;
    float strength_ = 0;
    float wound_ = 0;
};

}  // namespace

PluginMaker rewind_sign() {
    return [](App& app, Launch& /*launch*/) { return std::make_unique<RewindSign>(app); };
}

}  // namespace playground
