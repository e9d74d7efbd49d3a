#pragma once

#include "hands.hpp"

#include <gtest/gtest.h>

namespace loam::test {

/// Saves by a game's pause menu, plays on, and loads by it. Returns the slot's caption.
inline std::string save_and_load_by_the_menu(App& app) {
    app.step(30);
    tap_keys(app, {Key::escape});
    choose_widget(app, "save");
    const std::uint64_t step = app.simulation().world().resource<Time>().step;
    tap_keys(app, {Key::enter, Key::escape, Key::escape});
    app.step(30);
    tap_keys(app, {Key::escape});
    EXPECT_GT(app.simulation().world().resource<Time>().step, step);

    const Ui& ui = *app.simulation().services().find<Ui>();
    choose_widget(app, "load");
    EXPECT_TRUE(ui.find("picture of slot-1"));
    std::string caption = ui.find<Label>("caption of slot-1").text();
    tap_keys(app, {Key::enter});
    choose_widget(app, "yes");
    EXPECT_EQ(app.simulation().world().resource<Time>().step, step);
    EXPECT_TRUE(ui.find("pause"));
    return caption;
}

}  // namespace loam::test
