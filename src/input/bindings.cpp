#include <loam/input/bindings.hpp>

#include <algorithm>

namespace loam {
namespace {

std::vector<Part> parts_of(Action::Kind kind) {
    if (kind == Action::Kind::button) return {Part::press};
    if (kind == Action::Kind::axis) return {Part::negative, Part::positive};
    return {Part::left, Part::right, Part::up, Part::down};
}

bool belongs_to(const Action::Default& given, int player) {
    if (given.player != Action::Default::any_player) return given.player == player;
    return player == 0 || given.control.on_pad();
}

}  // namespace

std::string Binding::name() const {
    constexpr std::array endings{"", ".negative", ".positive", ".left", ".right", ".up", ".down"};
    return std::string(action) + endings.at(static_cast<std::size_t>(part));
}

Bindings::Bindings(std::span<const Action> actions, int players) : players_(players) {
    require(players >= 1 && players <= pad_slots, "a game has 1 to {} players, not {}", pad_slots,
            players);
    for (const Action& action : actions)
        require(std::ranges::count(actions, action.name(), &Action::name) == 1,
                "two actions are called '{}'; give each a name of its own", action.name());

    for (int player = 0; player < players; ++player) {
        for (const Action& action : actions) {
            for (const Part part : parts_of(action.kind())) {
                Binding binding{.action = action.name(), .part = part, .player = player};
                for (const Action::Default& given : action.defaults())
                    if (given.part == part && belongs_to(given, player))
                        binding.controls.push_back(given.control);
                defaults_.push_back(std::move(binding));
            }
        }
    }
    reset();
}

std::size_t Bindings::index_of(const Action& action, Part part, int player) const {
    for (std::size_t index = 0; index < bindings_.size(); ++index) {
        const Binding& binding = bindings_[index];
        if (binding.action == action.name() && binding.part == part && binding.player == player)
            return index;
    }
    panic("player {} has no binding '{}'; list the action in the game's `actions`, and name a part "
          "that its kind has",
          player, Binding{action.name(), part}.name());
}

std::vector<Control>& Bindings::controls(const Action& action, Part part, int player) {
    return bindings_[index_of(action, part, player)].controls;
}

const std::vector<Control>& Bindings::controls(const Action& action, Part part, int player) const {
    return bindings_[index_of(action, part, player)].controls;
}

std::vector<Control>& Bindings::controls(std::size_t index) {
    require(index < bindings_.size(), "there is no binding {} among {}", index, bindings_.size());
    return bindings_[index].controls;
}

void Bindings::set_dead_zone(float dead_zone) {
    require(dead_zone >= 0 && dead_zone <= max_dead_zone, "a dead zone goes from 0 to {}, not {}",
            max_dead_zone, dead_zone);
    dead_zone_ = dead_zone;
}

void Bindings::reset() {
    bindings_ = defaults_;
    dead_zone_ = default_dead_zone;
}

}  // namespace loam
