#pragma once

// Playing a whole game by its keys, in an offscreen window.

#include <loam/app/app.hpp>
#include <loam/ui/ui.hpp>

namespace loam::test {

/// Gives each key a frame in which it is down, and one after.
inline void tap_keys(App& app, std::initializer_list<Key> keys) {
    for (const Key key : keys)
        for (const bool down : {true, false}) {
            app.handle(KeyChanged{key, down});
            app.frame(1.001 / ticks_per_second);
        }
}

/// Activates the widget of that name, as a player with a keyboard would.
inline void choose_widget(App& app, std::string_view name) {
    app.simulation().services().find<Ui>()->find(name).focus();
    tap_keys(app, {Key::enter});
}

}  // namespace loam::test
