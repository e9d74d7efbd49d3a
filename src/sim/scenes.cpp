#include <loam/sim/scenes.hpp>
#include <loam/sim/time.hpp>

#include <cmath>

namespace loam {

void Scenes::request(std::string_view scene, AnyRef argument, const Transition& transition) {
    require(in_tick_, "only a tick can switch scenes; send it a command in the InputFrame");
    require(transition.seconds >= 0 && transition.seconds <= 3600,
            "a transition cannot take {} seconds", transition.seconds);

    const bool in_transition = flow_.covered > 0 || (flow_.switching && flow_.cover_ticks > 0);
    if (!in_transition) {
        flow_.transition = transition;
        flow_.cover_ticks = static_cast<int>(std::lround(transition.seconds * ticks_per_second));
    }
    flow_.switching = true;
    flow_.next_scene = scene;
    next_argument_ = Any(argument);
}

bool Scenes::advance() {
    // The swap comes a tick after full cover, so that no blend of two ticks shows the new scene
    // early.
    flow_.covered_before = flow_.covered;
    if (flow_.switching && flow_.covered >= flow_.cover_ticks) return true;
    if (flow_.switching) {
        ++flow_.covered;
    } else if (flow_.covered > 0) {
        --flow_.covered;
    }
    return false;
}

void Scenes::arrive() {
    flow_.scene = std::exchange(flow_.next_scene, {});
    argument_ = std::exchange(next_argument_, {});
    flow_.switching = false;
    ++flow_.scenes_started;
}

float Scenes::coverage(float alpha) const {
    if (flow_.cover_ticks == 0) return 0;
    return lerp(static_cast<float>(flow_.covered_before), static_cast<float>(flow_.covered),
                alpha) /
           static_cast<float>(flow_.cover_ticks);
}

}  // namespace loam
