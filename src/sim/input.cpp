#include "action_list.hpp"

#include <loam/sim/input.hpp>
#include <loam/sim/time.hpp>

#include <algorithm>

namespace loam {

void describe(Describer& describer, Input& input) {
    describer.field("actions", input.actions_);
    describer.field("pointer", input.pointer_);
}

const Input::Action* Input::find(std::uint64_t id, std::string_view name, int player) const {
    if (bound_ && !name.empty()) bound_->check(id, name);
    const auto found = std::ranges::find_if(
        actions_, [&](const Action& action) { return action.id == id && action.player == player; });
    return found != actions_.end() ? &*found : nullptr;
}

Vec2 Input::value(std::uint64_t id, std::string_view name, int player) const {
    const Action* const action = find(id, name, player);
    return action != nullptr ? action->value : Vec2{};
}

ButtonState Input::get(ButtonId button, int player) const {
    const Action* const action = find(button.id, button.name, player);
    if (action == nullptr) return {};
    return {.held = action->value != Vec2{},
            .pressed = action->presses > 0,
            .released = action->releases > 0};
}

bool Input::take_press(ButtonId button, float seconds, int player) {
    auto* const action = const_cast<Action*>(find(button.id, button.name, player));
    // Half a step of slack, so that 0.1 s is six steps however it rounds.
    if (action == nullptr || action->steps_since_press == Action::never ||
        static_cast<float>(action->steps_since_press) > seconds * ticks_per_second + 0.5F)
        return false;
    action->steps_since_press = Action::never;
    return true;
}

void Input::take_in(const InputFrame& frame) {
    const auto key = [](const Action& action) { return std::pair(action.id, action.player); };
    for (const ActionValue& given : frame.actions)
        if (find(given.action, {}, given.player) == nullptr)
            actions_.insert(
                std::ranges::lower_bound(actions_, std::pair(given.action, given.player), {}, key),
                {.id = given.action, .player = given.player});

    for (Action& action : actions_) {
        const auto given =
            std::ranges::find(frame.actions, key(action), [](const ActionValue& each) {
                return std::pair(each.action, each.player);
            });
        const Vec2 value = given != frame.actions.end() ? given->value : Vec2{};
        const bool was_down = std::exchange(action.value, value) != Vec2{};
        const bool is_down = value != Vec2{};
        if (was_down && !is_down) ++action.releases;
        if (is_down && !was_down) {
            ++action.presses;
            action.steps_since_press = 0;
        }
    }
    pointer_ = frame.pointer;
}

void Input::finish_step() {
    for (Action& action : actions_) {
        action.presses = std::max(action.presses - 1, 0);
        action.releases = std::max(action.releases - 1, 0);
        action.seen_down = action.value != Vec2{};
        action.steps_since_press = std::min(action.steps_since_press + 1, Action::never);
    }
}

// The game still hears the release of a button that it saw go down before the pause.
void Input::drop_presses() {
    for (Action& action : actions_) {
        action.presses = 0;
        action.releases = std::min(action.releases, action.seen_down ? 1 : 0);
        action.steps_since_press = Action::never;
    }
}

}  // namespace loam
