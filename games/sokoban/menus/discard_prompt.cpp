#include "menus/discard_prompt.hpp"

#include "game/actions.hpp"
#include "game/journey.hpp"
#include "game/state.hpp"

#include <loam/app/app.hpp>
#include <loam/input/bindings.hpp>
#include <loam/ui/ui.hpp>

#include <algorithm>

namespace sokoban {

using namespace loam;

namespace {

/// A stick or a trigger works an action before it is pushed as firmly as `pushed_control` wants.
std::optional<Control> control_of(DeviceEvent event) {
    if (auto* axis = std::get_if<PadAxisMoved>(&event)) axis->value *= 2;
    return pushed_control(event);
}

class DiscardPromptPlugin : public Plugin {
public:
    DiscardPromptPlugin(App& app, Launch& launch) : app_(app) {
        launch.simulation.provide(prompt_);
    }

    // Behind the menus, which keep every key while a dialog is open.
    [[nodiscard]] float depth() const override { return -2; }

    bool handle(const DeviceEvent& event) override {
        if (app_.flags().bot || !app_.flags().replay.empty()) return false;
        const std::optional<Control> control = control_of(event);
        if (!control || !prompt_.is_needed()) return false;

        const auto works = [&](const Action& action) {
            return std::ranges::count(app_.input().bindings().controls(action), *control) > 0;
        };
        const auto& game = std::as_const(app_.simulation()).world().resource<GameState>();
        if (works(actions::restart))
            ask_to_send("Restart", Restart{});
        else if (works(actions::next))
            ask_to_send("Leave", PlayLevel{game.level_after(1)});
        else if (works(actions::previous))
            ask_to_send("Leave", PlayLevel{game.level_after(-1)});
        else
            return false;
        return true;
    }

private:
    template <class Command>
    void ask_to_send(std::string_view verb, Command command) {
        prompt_.ask(verb, [this, command] { app_.next_input().send(command); });
    }

    App& app_;
    const DiscardPrompt prompt_{app_};
};

}  // namespace

bool has_moves_to_lose(const World& world) {
    // The gardener behind the title makes moves too, but only a level has a Record.
    if (world.find_resource<Record>() == nullptr) return false;
    const auto& game = world.resource<GameState>();
    return game.moves() > 0 && !game.solved;
}

bool DiscardPrompt::is_needed() const {
    const Simulation& simulation = app_->simulation();
    return has_moves_to_lose(simulation.world()) && !simulation.scenes().switching();
}

void DiscardPrompt::ask(std::string_view verb, const std::function<void()>& action) const {
    if (!is_needed()) return action();
    app_->simulation().services().find<Ui>()->confirm(
        {format_text("{} this level?", verb), "Your moves so far will be lost.", verb}, action);
}

std::function<void()> DiscardPrompt::before(std::string_view verb,
                                            std::function<void()> action) const {
    return [*this, verb, action = std::move(action)] { ask(verb, action); };
}

PluginMaker discard_prompt() {
    return
        [](App& app, Launch& launch) { return std::make_unique<DiscardPromptPlugin>(app, launch); };
}

}  // namespace sokoban
