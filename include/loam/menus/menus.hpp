#pragma once

// Gives each scene of a game a Ui. Link loam::menus, and say `.plugins = {menus()}`:
//
//     void build_title(Ui& ui) { ui.root().button("Play").sends(Play{}).focus(); }
//     void title(Scene& scene) { add_ui<build_title>(scene); }
//
// Any draw system can then take `Ui&`, to keep widgets in step with the state, and
// `const Bindings&`, to tell which action an event would have been.

#include <loam/app/plugin.hpp>
#include <loam/menus/settings_page.hpp>
#include <loam/menus/slots_page.hpp>
#include <loam/sim/scene.hpp>
#include <loam/ui/ui.hpp>

namespace loam {

struct Sound;

/// For each UiFeedback, on the effects bus. A null handle is silence.
struct MenuSounds {
    Handle<Sound> moved{};
    Handle<Sound> pressed{};
};

[[nodiscard]] PluginMaker menus(const UiOptions& options = {}, MenuSounds sounds = {});

namespace detail {
inline bool ui_is_new(const Ui& ui) {
    return ui.is_new();
}
}  // namespace detail

/// `Build` is a draw system that runs once, before the others: in the scene's first frame, and in
/// the first after a restore or a load. Its callbacks must keep no reference into the state.
template <auto Build>
SystemOptions add_ui(Scene& scene) {
    const SystemOptions system = scene.add_system<Build>();
    return system.in(SystemPhase::menus).run_if<detail::ui_is_new>();
}

}  // namespace loam
