#pragma once

#include "game/journey.hpp"
#include "sokoban.hpp"
#include "support/programs.hpp"

#include <loam/app/app.hpp>
#include <loam/ui/ui.hpp>

namespace sokoban {

/// The whole game in an offscreen window, and a player's hands.
class Sitting {
public:
    explicit Sitting(const loam::test::TemporaryFolder& home, const loam::test::Words& flags = {},
                     loam::WindowOptions window = {.size = {400, 300}});

    /// Long enough for a wipe, or for the card of a win.
    void settle();
    /// Draws only the last of these ticks.
    void wait(int ticks = 1);
    void send(const loam::DeviceEvent& event);
    void tap(std::initializer_list<loam::Key> keys);
    void tap(std::initializer_list<loam::PadButton> buttons);
    /// In window points.
    void drag(loam::Vec2 from, loam::Vec2 to, bool touch);
    void click(std::string_view widget, bool touch = false);
    [[nodiscard]] loam::Vec2 place_of(loam::IVec2 cell);

    [[nodiscard]] loam::Ui& ui() { return *app.simulation().services().find<loam::Ui>(); }
    [[nodiscard]] std::string text(std::string_view label);
    [[nodiscard]] std::string_view scene() { return app.simulation().scenes().current(); }
    [[nodiscard]] const GameState& game() { return app.simulation().world().resource<GameState>(); }

    CommandLine command_line;
    loam::App app;
};

}  // namespace sokoban
