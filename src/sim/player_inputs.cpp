#include "apply_edits.hpp"

#include <loam/sim/detail/input_log.hpp>
#include <loam/sim/player_inputs.hpp>
#include <loam/sim/requests.hpp>

#include <algorithm>

namespace loam {

PlayerInputs::PlayerInputs(int players, int reach, EditFilter allows_edit, std::uint64_t first_tick)
    : present_(first_tick), allows_edit_(std::move(allows_edit)) {
    require(players >= 1, "a game needs a player at least, not {}", players);
    players_.resize(players, {std::vector<Slot>(std::max(reach, 0) + 1), first_tick});
}

bool PlayerInputs::accepts(int player, AnyRef command) const {
    if (detail::is_edit(command)) return allows_edit_ && allows_edit_(player, command);
    return !is_request(command);
}

Result<> PlayerInputs::set_input(int player, std::uint64_t tick, const InputFrame& input) {
    if (player < 0 || player >= std::ssize(players_))
        return fail("there is no player {}; expected 0 to {}", player, players_.size() - 1);
    Player& sender = players_[player];
    if (sender.has(tick)) return {};
    const std::uint64_t end =
        std::min(first_wrong_tick_.value_or(present_), confirmed_ticks()) + sender.ring.size() - 1;
    if (tick >= end)
        return fail("player {} has input for tick {}; expected one before {}", player, tick, end);

    Slot& slot = sender.at(tick);
    if (tick < present_ && !detail::only_repeats(input, slot.input.actions, slot.input.pointer))
        first_wrong_tick_ = std::min(first_wrong_tick_.value_or(tick), tick);
    slot.given_for = tick;
    slot.input.repeat(input);
    for (const AnyRef command : input.commands)
        if (accepts(player, command)) slot.input.send_as(player, command);
    while (sender.at(sender.awaited).given_for == sender.awaited) ++sender.awaited;
    return {};
}

std::uint64_t PlayerInputs::awaited_tick(int player) const {
    require(player >= 0 && player < std::ssize(players_), "there is no player {}", player);
    return players_[player].awaited;
}

std::uint64_t PlayerInputs::confirmed_ticks() const {
    return std::ranges::min_element(players_, {}, &Player::awaited)->awaited;
}

const InputFrame& PlayerInputs::frame_of(std::uint64_t tick) {
    frame_.clear();
    for (int number = 0; number < std::ssize(players_); ++number) {
        Player& player = players_[number];
        InputFrame& input = player.at(tick).input;
        if (!player.has(tick)) input.repeat(player.at(tick + player.ring.size() - 1).input);
        for (const ActionValue& action : input.actions)
            frame_.set({action.action, number, action.value});
        frame_.set_pointer(input.pointer, number);
        frame_.commands.append(input.commands);
    }
    return frame_;
}

}  // namespace loam
