#pragma once

#include "game_process.hpp"
#include "held_controls.hpp"

#include <loam/assets/assets.hpp>
#include <loam/ecs/world.hpp>
#include <loam/gfx/renderer.hpp>

namespace loam::watch {

/// The window that outlasts the game's processes. It shows the last picture that any of them drew.
class Stage {
public:
    [[nodiscard]] static Result<std::unique_ptr<Stage>> open(const WindowOptions& options);
    explicit Stage(Window window);

    /// Does what the message asks of the window, if anything.
    void serve(const live::ToWatcher& message, GameProcess& game);
    /// Passes on what the devices did. `game` is null while none has asked for the window. It
    /// returns whether the user tried to close that.
    bool forward_events(GameProcess* game);
    /// Draws the game's picture, and then whatever `overlay` does, in points.
    void show(FunctionRef<void(const Draw& pen, Handle<Font> code_font)> overlay);

private:
    [[nodiscard]] live::WindowState state() const;
    void welcome(GameProcess& game, const WindowOptions& options);
    void take_picture(GameProcess& game, IVec2 pixels);

    Window window_;
    Assets assets_{""};
    std::optional<Renderer> renderer_;
    World backdrop_;
    HeldControls held_;
    live::WindowState told_;
    IVec2 picture_size_{};
};

}  // namespace loam::watch
