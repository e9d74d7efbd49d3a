#pragma once

#include <loam/input/actions.hpp>

#include <algorithm>

namespace loam::detail {

/// Keeps the buttons that were down at a load from the game, until they are released. The loaded
/// state has not seen them go down, so a quick-load key would load again in every tick.
class SpentButtons {
public:
    void after_load() { just_loaded_ = true; }

    void take_out(InputFrame& frame, std::span<const Action> actions) {
        const auto is_button = [&](const ActionValue& held) {
            return std::ranges::any_of(actions, [&](const Action& action) {
                return action.kind() == Action::Kind::button && action.id() == held.action;
            });
        };
        if (std::exchange(just_loaded_, false)) spent_ = frame.actions;
        std::erase_if(spent_, [&](const ActionValue& held) {
            return !is_button(held) || std::ranges::count(frame.actions, held) == 0;
        });
        for (const ActionValue& held : spent_) std::erase(frame.actions, held);
    }

private:
    bool just_loaded_ = false;
    std::vector<ActionValue> spent_;
};

}  // namespace loam::detail
